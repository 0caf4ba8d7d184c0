"""What the server's benchmarks share: a server as a process, a light HTTP client, and tables in mid-game."""

import asyncio
import os
import re
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from stoher.ai.preparation import ON_DEMAND
from stoher.app import tokens
from stoher.app.table import Table, new_table
from stoher.engine import Step
from stoher.registry import find_game
from stoher.server.storage import schema
from stoher.server.storage.store import SqlStore, table_row

HOST = "127.0.0.1"
# The two devices at every stocked table.
TOKENS = ("h" * 32, "g" * 32)
_STEP = ", ".join(Step._fields)
_COPY_ENTRIES = sa.text(
    f"INSERT INTO entries (table_id, seq, {_STEP})"
    f" SELECT :copy, seq, {_STEP} FROM entries WHERE table_id = :original"
)


class Server(NamedTuple):
    port: int
    process: subprocess.Popen[str]


@contextmanager
def started(*command: str) -> Iterator[Server]:
    """Python with these arguments, once it has named its address."""
    environment = os.environ | {ON_DEMAND: "1", "STOHER_DATABASE": ""}
    with subprocess.Popen(
        [sys.executable, *command], stdout=subprocess.PIPE, env=environment, text=True
    ) as process:
        try:
            assert process.stdout
            (port,) = re.findall(rf"{HOST}:(\d+)", process.stdout.readline())
            yield Server(int(port), process)
        finally:
            process.kill()


@contextmanager
def stoher(folder: Path) -> Iterator[Server]:
    with started("-m", "stoher", "serve", "--no-browser", "--port", "0", "--data", str(folder)) as server:
        yield server


class Http:
    """Keeps connections alive, and opens one more whenever all are busy. httpx is too slow for this."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def ask(self, path: str, token: str = "", body: object = None) -> Any:
        """Raises `ConnectionError` if the server goes away, and `RuntimeError` if it refuses."""
        content = b"" if body is None else orjson.dumps(body)
        head = (
            f"{'GET' if body is None else 'POST'} /api/tables{path} HTTP/1.1\r\nHost: {HOST}\r\n"
            f"Authorization: Bearer {token}\r\nAccept-Encoding: identity\r\nAccept-Language: cs,en;q=0.8\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        async with self._connection() as (reader, writer):
            writer.write(head.encode() + content)
            answer = await reader.readuntil(b"\r\n\r\n")
            (length,) = re.findall(rb"content-length: (\d+)", answer)
            told = await reader.readexactly(int(length))
        if not answer.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(answer.splitlines()[0] + b" " + told)
        return orjson.loads(told)

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[tuple[asyncio.StreamReader, asyncio.StreamWriter]]:
        while self._idle and self._idle[-1][0].at_eof():
            self._idle.pop()[1].close()
        connection = self._idle.pop() if self._idle else await asyncio.open_connection(HOST, self._port)
        try:
            yield connection
        except (OSError, asyncio.IncompleteReadError) as error:
            connection[1].close()
            raise ConnectionError from error
        self._idle.append(connection)


def in_mid_game(game: str, options: Mapping[str, object], moves: int, random: Random) -> Table:
    """Two people at two devices, after so many random actions."""
    while True:
        table = new_table(
            tokens.hashed(TOKENS[0]), find_game(game), ["human", "open"], options=options, names=["Eva", None]
        )
        table.change_seating(table.seating.with_guest(tokens.hashed(TOKENS[1]), "Babička"), now=0)
        while table.match.choice and table.seq < moves:
            table.play(random.choice(table.match.choice.actions))
        if table.match.choice:
            return table


def stock(folder: Path, models: Sequence[Table], count: int) -> list[str]:
    """Store so many copies of these tables, in rotation, and give their ids."""
    ids = [tokens.new_table_id() for _ in range(count)]
    with closing(SqlStore(folder)) as store, store.engine.begin() as connection:
        for index, table_id in enumerate(ids):
            model = models[index % len(models)]
            connection.execute(schema.tables.insert(), table_row(model) | {"id": table_id})
            if index >= len(models):
                connection.execute(_COPY_ENTRIES, {"copy": table_id, "original": ids[index % len(models)]})
                continue
            rows = [
                {"table_id": table_id, "seq": seq, **step._asdict()}
                for seq, step in enumerate(model.entries, 1)
            ]
            connection.execute(schema.entries.insert(), rows)
    return ids
