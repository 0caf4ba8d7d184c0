"""Looking back at a finished game."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/tables")
