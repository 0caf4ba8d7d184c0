"""The yardstick for `load.py`: a FastAPI route that commits one row and pushes it, and does nothing else.

Rows that queue up share a commit. With one sync each, a common disk could not keep up with the load at all.
"""

import asyncio
import sqlite3
import sys
import threading
from collections import defaultdict
from concurrent.futures import Future
from queue import SimpleQueue

from fastapi import FastAPI, Response, WebSocket
from pydantic import BaseModel

from stoher.server import launch

app = FastAPI()
sockets: defaultdict[str, list[WebSocket]] = defaultdict(list)
rows: SimpleQueue[tuple[tuple[str, int, str], Future[None]]] = SimpleQueue()


class Action(BaseModel):
    seq: int
    action: str


def state(seq: int) -> str:
    return f'{{"seq": {seq}, "to_move": {seq % 2}, "actions": ["roll"]}}'


@app.post("/api/tables/{table_id}/actions")
async def act(table_id: str, body: Action) -> Response:
    committed: Future[None] = Future()
    rows.put(((table_id, body.seq + 1, body.action), committed))
    await asyncio.wrap_future(committed)
    for socket in sockets[table_id]:
        await socket.send_text(state(body.seq + 1))
    return Response(state(body.seq + 1))


@app.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    sockets[table_id].append(socket)
    await socket.send_text(state(0))
    await socket.receive()


def write(path: str) -> None:
    database = sqlite3.connect(path)
    database.executescript(
        """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
           CREATE TABLE entries (table_id, seq, action, PRIMARY KEY (table_id, seq))"""
    )
    while True:
        queued = [rows.get(), *(rows.get() for _ in range(rows.qsize()))]
        with database:
            database.executemany("INSERT INTO entries VALUES (?, ?, ?)", [row for row, _ in queued])
        for _, committed in queued:
            committed.set_result(None)


if __name__ == "__main__":
    threading.Thread(target=write, args=[sys.argv[1]], daemon=True).start()
    with launch.listen(0) as listener:
        print("{}:{}".format(*listener.getsockname()), flush=True)
        launch.run(app, listener)
