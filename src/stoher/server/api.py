"""The routes under /api."""

import asyncio
from contextlib import ExitStack, suppress
from typing import Any

from fastapi import APIRouter, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ConfigDict

from stoher import words
from stoher.engine import Refusal, Text, View, record
from stoher.server.errors import NotFound
from stoher.server.reader import SUBPROTOCOL, TheReader, TheRoom
from stoher.server.room import think
from stoher.server.state import speaker_at, state
from stoher.server.table import Table, new_set_up

# A socket that falls this far behind loses its oldest states. The page fetches any that it missed.
BACKLOG = 64
POLICY_VIOLATION = 1008

router = APIRouter(prefix="/api/tables")


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: Any
    seats: list[str] | None = None
    options: dict[str, Any] | None = None
    names: list[str | None] | None = None
    real_dice: bool = False


class Seen(Body):
    seq: int


class Action(Seen):
    action: str
    dice: list[Any] | None = None


class Resignation(Body):
    seat: int


@router.post("")
async def create(body: NewTable, room: TheRoom) -> dict[str, str]:
    set_up, token = new_set_up(body.game, body.seats, body.options or {}, body.names, body.real_dice)
    await room.add(set_up)
    return {"id": set_up.id, "token": token}


@router.get("/{table_id}")
async def look(table_id: str, room: TheRoom, reader: TheReader, seq: int | None = None) -> View:
    async with room.visit(table_id) as table:
        if seq is None or seq == table.seq:
            return state(table, reader.token, reader.language)
        if not 0 <= seq < table.seq:
            raise NotFound(Text("This table’s seq goes from 0 to {last}.", last=table.seq))
    earlier = await asyncio.to_thread(Table, table.set_up, table.entries[:seq])
    return state(earlier, reader.token, reader.language)


@router.post("/{table_id}/actions")
async def act(table_id: str, body: Action, room: TheRoom, reader: TheReader) -> View:
    async with room.visit(table_id) as table:
        table.admit(reader.token, body.seq)
        table.require_a_person_to_move()
        await room.commit(table, table.play(body.action, body.dice))
        return state(table, reader.token, reader.language)


@router.post("/{table_id}/undo")
async def undo(table_id: str, body: Seen, room: TheRoom, reader: TheReader) -> View:
    async with room.visit(table_id) as table:
        table.admit(reader.token, body.seq)
        await room.commit(table, table.undo())
        return state(table, reader.token, reader.language)


@router.post("/{table_id}/resign")
async def resign(table_id: str, body: Resignation, room: TheRoom, reader: TheReader) -> View:
    async with room.visit(table_id) as table:
        table.admit(reader.token)
        await room.commit(table, table.resign(body.seat))
        return state(table, reader.token, reader.language)


@router.post("/{table_id}/draw")
async def draw(table_id: str, body: Seen, room: TheRoom, reader: TheReader) -> View:
    async with room.visit(table_id) as table:
        table.admit(reader.token, body.seq)
        await room.commit(table, table.offer_draw())
        return state(table, reader.token, reader.language)


@router.get("/{table_id}/hint")
async def hint(table_id: str, room: TheRoom, reader: TheReader) -> View:
    async with room.visit(table_id) as table:
        table.admit(reader.token)
        table.require_a_person_to_move()
        seq, thinking = table.seq, think(table, "best")
    advice = await thinking
    async with room.visit(table_id) as table:
        table.admit(reader.token, seq)
        told = {"seq": seq, "label": table.match.game.describe(advice.action), **advice._asdict()}
        worded: View = words.worded(told, speaker_at(table, reader.language))
        return worded


@router.get("/{table_id}/preview")
async def preview(table_id: str, action: str, room: TheRoom, reader: TheReader) -> View:
    """For the page: why an action is not allowed, or else how many dice it throws. Asking plays nothing."""
    async with room.visit(table_id) as table:
        table.admit(reader.token)
        try:
            return {"objection": None, "dice": table.match.dice_needed(action)}
        except Refusal as refusal:
            return {"objection": speaker_at(table, reader.language).say(refusal.reason), "dice": 0}


@router.get("/{table_id}/record")
async def download(table_id: str, room: TheRoom) -> Response:
    async with room.visit(table_id) as table:
        disposition = f'attachment; filename="{table.set_up.game}.json"'
        return Response(
            record.write(table.match),
            media_type="application/json",
            headers={"Content-Disposition": disposition},
        )


@router.websocket("/{table_id}/live")
async def live(socket: WebSocket, table_id: str, room: TheRoom, reader: TheReader) -> None:
    outbox: asyncio.Queue[View] = asyncio.Queue(BACKLOG)

    def post(table: Table) -> None:
        if outbox.full():
            outbox.get_nowait()
        outbox.put_nowait(state(table, reader.token, reader.language))

    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope.get("subprotocols", []) else None)
    with ExitStack() as subscription:
        try:
            async with room.visit(table_id) as table:
                post(table)
                subscription.enter_context(room.watching(table_id, post))
        except Refusal:
            await socket.close(POLICY_VIOLATION)
            return
        sending = asyncio.create_task(_send_all(outbox, socket))
        subscription.callback(sending.cancel)
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass


async def _send_all(outbox: asyncio.Queue[View], socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Either one means that the other end has gone.
        while True:
            await socket.send_json(await outbox.get())
