"""The API. Each route calls the application's method of the same name.

FastAPI makes the OpenAPI document from these routes. Those that it leaves out serve the page, and may change.
"""

from fastapi import APIRouter

from stoher.server.routes import analysis, devices, files, health, household, live, seats, tables

ROUTERS: list[APIRouter] = [
    tables.router,
    live.router,
    seats.router,
    files.router,
    analysis.router,
    household.router,
    devices.router,
    health.router,
]
