"""Which of the tables that a browser remembers are worth carrying on with."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from stoher.server.api import Body
from stoher.server.company import HUMAN, OPEN
from stoher.server.reader import TheRoom
from stoher.server.store import Beginning

router = APIRouter(include_in_schema=False)

MOST_TABLES = 200
# A game that has come this far is under way, whoever has played it. No more of its log is read.
FIRST_STEPS = 100


class Remembered(Body):
    tables: list[Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]] = Field(max_length=MOST_TABLES)


@router.post("/api/unfinished")
async def unfinished(body: Remembered, room: TheRoom) -> dict[str, list[str]]:
    found = await room.store.beginnings(body.tables, FIRST_STEPS)
    return {"under_way": [table for table in body.tables if table in found and _under_way(found[table])]}


def _under_way(table: Beginning) -> bool:
    """Somebody has played, or friends are invited and may come at any time."""
    if table.has_guests or OPEN in table.seats or len(table.movers) == FIRST_STEPS:
        return True
    return any(player == HUMAN and seat in table.movers for seat, player in enumerate(table.seats))
