"""The WebSocket that pushes each new state of a table."""

import asyncio
import zlib
from contextlib import ExitStack, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from stoher.engine import Refusal
from stoher.server.audience import Listener
from stoher.server.errors import Denied, NotFound
from stoher.server.reader import SUBPROTOCOL, reader_of, room_of
from stoher.server.table import Table

router = APIRouter(prefix="/api/tables")

# A socket that is turned away closes with this, plus the status that a request would have had.
CLOSED = 4000
# Characters. A puzzle's state, with every move listed, may have 50,000.
LONG_MESSAGE = 4000


@router.websocket("/{table_id}/live")
async def live(socket: WebSocket, table_id: str, presence: bool = False, deflate: bool = False) -> None:
    """With `presence`, it also says who is connected: at each change, and in answer to any message.

    With `deflate`, a long message is sent compressed, as binary.
    """
    room, reader = await room_of(socket), await reader_of(socket)
    listener = Listener(reader.screen, reader.language, presence)
    await socket.accept(SUBPROTOCOL if SUBPROTOCOL in socket.scope.get("subprotocols", []) else None)
    with ExitStack() as stay, suppress(WebSocketDisconnect):

        async def enter(table: Table) -> None:
            await room.welcome(table, reader.screen)
            stay.enter_context(room.audience.including(listener, table))

        try:
            await room.change(table_id, enter)
            stay.callback(asyncio.create_task(_send_all(listener, socket, deflate)).cancel)
            while (await socket.receive())["type"] != "websocket.disconnect":
                room.allowances.requests.take(reader.client)
                listener.post_presence(room.audience.presence(table_id))
        except Refusal as refusal:
            await socket.close(CLOSED + (refusal.status if isinstance(refusal, Denied) else 422))


async def _send_all(listener: Listener, socket: WebSocket, deflate: bool) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Either one means that the other end has gone.
        while message := await listener.next_message():
            if deflate and len(message) > LONG_MESSAGE:
                await socket.send_bytes(zlib.compress(message.encode()))
            else:
                await socket.send_text(message)
            del message  # Thousands of sockets would each keep a state while they wait.
        await socket.close(CLOSED + NotFound.status)
