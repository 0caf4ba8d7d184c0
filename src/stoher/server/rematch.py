"""The routes for playing again with the same company, and for declining to."""

from contextlib import suppress
from dataclasses import replace

from fastapi import APIRouter, Response

from stoher.engine import Refusal, Text
from stoher.server import tokens
from stoher.server.api import shown
from stoher.server.company import Company
from stoher.server.errors import NotFound, Stale
from stoher.server.reader import TheReader, TheRoom
from stoher.server.room import Room
from stoher.server.table import Table

router = APIRouter(prefix="/api/tables")


@router.post("/{table_id}/rematch")
async def rematch(table_id: str, room: TheRoom, reader: TheReader) -> dict[str, str]:
    """Whoever asks is led to the same new table, where the same tokens hold the same seats."""

    async def make(table: Table) -> str:
        table.admit(reader.token)
        if not table.match.outcome:
            raise Refusal(Text("Finish this game first."))
        if (earlier := table.company.rematch) and await _still_stands(room, earlier, table.company):
            return earlier
        room.allowances.tables.take(reader.client)
        again = Table(replace(table.set_up, id=tokens.new_table_id()), table.company.at_a_new_table())
        again.patron = reader.client
        await room.reseat(table, replace(table.company, rematch=again.id), rematch=again)
        return again.id

    return {"id": await room.change(table_id, make)}


@router.post("/{table_id}/decline-rematch")
async def decline(table_id: str, room: TheRoom, reader: TheReader) -> Response:
    """It is told at the next table, where those who asked are waiting. Coming there takes it back."""
    async with room.visit(table_id) as table:
        table.admit(reader.token)
        next_id, answer = table.company.rematch, shown(table, reader)
    if not next_id:
        raise Stale(Text("Nobody has asked for a rematch."))

    async def tell(again: Table) -> None:
        await room.reseat(again, again.company.declined_by(reader.screen))

    with suppress(NotFound):  # Its host has deleted it, so nobody is waiting.
        await room.change(next_id, tell)
    return answer


async def _still_stands(room: Room, table_id: str, company: Company) -> bool:
    """Friends must meet at one table, however late. Alone, one goes back only to a game still in play."""
    try:
        async with room.visit(table_id) as table:
            return company.shared or not table.match.outcome
    except NotFound:
        return False
