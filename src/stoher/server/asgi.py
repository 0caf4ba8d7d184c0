"""Putting the server together: the application, its routes, and the middleware before them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from importlib import metadata
from typing import Any

from fastapi import FastAPI
from pydantic import ConfigDict, TypeAdapter
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from stoher.app import Application
from stoher.app.data import State
from stoher.app.protocols import Clock
from stoher.server import assets, errors, pages, routes
from stoher.server.devices import Devices
from stoher.server.guards.middleware import Guard
from stoher.server.guards.rate_limits import RateLimits
from stoher.server.guards.site import Site
from stoher.server.routes.common import TABLE
from stoher.server.runner import ThreadRunner
from stoher.server.storage.peers import Peers
from stoher.server.storage.store import SqlStore


def create_server(store: SqlStore, site: Site, clock: Clock) -> FastAPI:
    """It closes the store when it stops."""
    rate_limits = RateLimits()
    application = Application(store, ThreadRunner(rate_limits.thinking_seconds), clock)
    peers = Peers(store.peer_channel, application, clock) if store.peer_channel else None

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(store):
            async with application, peers or nullcontext():
                yield

    server = _Server(
        title="stoher",
        version=metadata.version("stoher"),
        description=f"A WebSocket at {TABLE}/live pushes each new State.",
        lifespan=lifespan,
        # FastAPI's own documentation pages would load their scripts from another site.
        docs_url=None,
        redoc_url=None,
    )
    server.state.application = application
    server.state.devices = Devices(store, application, clock)
    server.state.rate_limits = rate_limits
    server.state.site = site
    server.state.store = store
    for router in routes.ROUTERS:
        server.router.routes += router.routes  # `include_router` would add a level to every request.
    for module in (pages, assets):
        server.include_router(module.router)
    server.add_middleware(_GZipForGet, compresslevel=6)
    server.add_middleware(Guard, site, rate_limits.requests)
    server.add_middleware(ProxyHeadersMiddleware, list(site.proxies))
    for kind in errors.HANDLED:
        server.add_exception_handler(kind, errors.error_response)
    return server


class _Server(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """With the docstrings of a state's fields. Reading those for every route would slow the start."""
        document = super().openapi()
        described = TypeAdapter(list[State], config=ConfigDict(use_attribute_docstrings=True))
        schemas = described.json_schema(ref_template="#/components/schemas/{model}")["$defs"]
        document["components"]["schemas"] |= schemas
        return document


class _GZipForGet(GZipMiddleware):
    """The answer to an action is small, and compressing it would delay the next one."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope.get("method") == "GET" else self.app)(scope, receive, send)
