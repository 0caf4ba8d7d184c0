"""Tables on disk. A table is its set-up, its company, and an append-only log keyed by (table, seq).

Each write returns once it is on disk, or raises `Overtaken` if another writer came first.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, fields
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.dialects import postgresql, sqlite

from stoher.engine import Seat, Step, Text
from stoher.engine.dice import checked_faces
from stoher.engine.notes import Notes
from stoher.server import database, tokens
from stoher.server.company import Company, Screen
from stoher.server.errors import NotFound, Unavailable
from stoher.server.relay import Relay
from stoher.server.schema import codes, entries, notes, tables
from stoher.server.sqlite_file import DISK_FULL, SqliteFile
from stoher.server.table import SetUp, Table
from stoher.server.writer import Overtaken, Writer

T = TypeVar("T")
log = logging.getLogger(__name__)

_companies = TypeAdapter(Company)
_THIS_TABLE = tables.c.id == sa.bindparam("table")
_READ_TABLE = sa.select(*(column.label(column.key) for column in tables.c)).where(_THIS_TABLE)
_READ_ENTRIES = (
    sa.select(entries.c.seq, *entries.c[Step._fields])
    .where(entries.c.table_id == sa.bindparam("table"), entries.c.seq > sa.bindparam("after"))
    .order_by(entries.c.seq)
)
_UPDATE_TABLE = tables.update().where(_THIS_TABLE)


class Stored(NamedTuple):
    set_up: SetUp
    company: Company
    entries: list[Step]


class Code(NamedTuple):
    table_id: str
    seat: Seat | None


class Beginning(NamedTuple):
    seats: list[str]
    has_guests: bool
    movers: list[Seat]


class Store:
    def __init__(self, place: Path | str) -> None:
        """`place` is a folder or a database's URL."""
        self.engine = database.open_database(place)
        self.place = database.shown(self.engine.url)
        self._file = None if database.is_shared(self.engine.url) else SqliteFile(Path(self.place))
        self._writer = Writer(self.engine, self._file)
        self.relay = None if self._file else Relay(self.engine, self._writer)
        self._insert = postgresql.insert if self.relay else sqlite.insert
        # An entry goes in only if its seq is free, and the company is the one that allowed it.
        values = sa.select(*(sa.bindparam(column.key, type_=column.type) for column in entries.c))
        allowed = values.where(_THIS_TABLE, tables.c.version == sa.bindparam("version"))
        self._append = self._insert(entries).from_select(entries.c.keys(), allowed).on_conflict_do_nothing()

    async def add(self, table: Table) -> None:
        """A table made from a file has entries from the start."""
        rows = [
            {"table_id": table.id, "seq": seq, **entry._asdict()}
            for seq, entry in enumerate(table.entries, start=1)
        ]

        def work(connection: sa.Connection) -> None:
            connection.execute(tables.insert(), table_row(table))
            if rows:
                connection.execute(entries.insert(), rows)
            if kept := table.match.notes:
                connection.execute(notes.insert(), {"table_id": table.id, "notes": kept.as_json()})

        await self._write(table.id, work)

    async def append(self, table: Table, *, note_the_turn: bool) -> None:
        """Store the table's last entry. `note_the_turn` where it may have passed to or from the computer."""
        entry = {"table_id": table.id, "seq": table.seq, **table.entries[-1]._asdict()}
        condition = {"table": table.id, "version": table.company.version}
        turn = {"table": table.id, "computer_to_move": bool(table.computer_to_move)}

        def work(connection: sa.Connection) -> None:
            _require_a_row(connection, self._append, entry | condition)
            if note_the_turn:
                connection.execute(_UPDATE_TABLE, turn)
            self._tell_other_servers(connection, table.id)

        await self._write(table.id, work)

    async def reseat(
        self, table: Table, *, rematch: Table | None = None, voiding: Seat | None = None
    ) -> None:
        """Store the table's company, which is one version newer than the stored one.

        With it goes a new table, or the end of the codes that would move a seat.
        """
        row = {"table": table.id, "computer_to_move": bool(table.computer_to_move), **asdict(table.company)}
        unchanged = _UPDATE_TABLE.where(tables.c.version == table.company.version - 1)

        def work(connection: sa.Connection) -> None:
            _require_a_row(connection, unchanged, row)
            if rematch:
                connection.execute(tables.insert(), table_row(rematch))
            if voiding is not None:
                connection.execute(
                    codes.delete().where(codes.c.table_id == table.id, codes.c.seat == voiding)
                )
            self._tell_other_servers(connection, table.id)

        await self._write(table.id, work)

    async def delete(self, table_id: str) -> None:
        def work(connection: sa.Connection) -> None:
            connection.execute(tables.delete().where(tables.c.id == table_id))
            self._tell_other_servers(connection, table_id)

        try:
            await self._write(table_id, work)
        except Unavailable as refusal:
            if not (self._file and refusal.reason is DISK_FULL):
                raise
            self._file.release_reserve()
            await self._write(table_id, work)

    async def code_for(self, table_id: str, seat: Seat | None, lifetime: timedelta) -> str:
        """The same code for as long as it keeps being asked for."""
        now = datetime.now(UTC)
        ours = sa.and_(codes.c.table_id == table_id, codes.c.seat == seat)

        def work(connection: sa.Connection) -> str:
            connection.execute(codes.delete().where(codes.c.expires < now))
            connection.execute(codes.update().where(ours).values(expires=now + lifetime))
            while not (code := connection.scalar(sa.select(codes.c.code).where(ours))):
                row = {
                    "code": tokens.new_code(),
                    "table_id": table_id,
                    "seat": seat,
                    "expires": now + lifetime,
                }
                connection.execute(self._insert(codes).on_conflict_do_nothing(), row)
            return str(code)

        return await self._write(table_id, work)

    async def find_code(self, code: str) -> Code | None:
        valid = sa.and_(codes.c.code == code, codes.c.expires > datetime.now(UTC))
        query = sa.select(codes.c.table_id, codes.c.seat).where(valid)
        row = await self._read(lambda connection: connection.execute(query).first())
        return Code(*row) if row else None

    async def load(self, table_id: str, after: int = 0) -> Stored:
        """The table with its entries after a seq. What is damaged raises anything but a `Denied`."""

        def work(connection: sa.Connection) -> Stored:
            row = _found(connection, _READ_TABLE, table_id)._asdict()
            steps: list[Step] = []
            for seq, seat, action, dice, *marks in connection.execute(
                _READ_ENTRIES, {"table": table_id, "after": after}
            ):
                if seq != after + len(steps) + 1:
                    raise ValueError(f"The entry before {seq} is missing.")
                steps.append(Step(seat, action, checked_faces(dice), *marks))
            set_up = SetUp(**{field.name: row[field.name] for field in fields(SetUp)})
            return Stored(set_up, _companies.validate_python(row), steps)

        return await self._read(work)

    async def notes_of(self, table_id: str) -> Notes:
        query = sa.select(notes.c.notes).where(notes.c.table_id == table_id)
        return Notes.from_json(await self._read(lambda connection: connection.scalar(query)) or {})

    async def host_of(self, table_id: str) -> Screen:
        """This can be read even from a damaged table."""
        query = sa.select(tables.c.host).where(_THIS_TABLE)
        return str((await self._read(lambda connection: _found(connection, query, table_id)))[0])

    async def beginnings(self, table_ids: Sequence[str], steps: int) -> dict[str, Beginning]:
        """For those of these tables that exist, from their first `steps` entries."""
        early = sa.and_(entries.c.table_id == tables.c.id, entries.c.seq <= steps)
        query = (
            sa.select(tables.c.id, tables.c.seats, tables.c.guests, entries.c.seat)
            .outerjoin(entries, early)
            .where(tables.c.id.in_(table_ids))
        )
        found: dict[str, Beginning] = {}
        for table_id, seats, guests, seat in await self._read(lambda db: db.execute(query).all()):
            movers = found.setdefault(table_id, Beginning(seats, bool(guests), [])).movers
            movers += [] if seat is None else [seat]
        return found

    async def awaiting_the_computer(self) -> list[str]:
        query = sa.select(tables.c.id).where(tables.c.computer_to_move == sa.true())
        return await self._read(lambda connection: list(connection.scalars(query)))

    async def check(self) -> None:
        """Raises `Unavailable` unless games can be both read and saved."""
        await self._read(lambda connection: connection.execute(sa.select(tables.c.id).limit(1)).all())
        await self._write("", lambda connection: connection.execute(tables.delete().where(sa.false())))
        if self._file:
            self._file.require_room()

    def close(self) -> None:
        if self.relay:
            self.relay.close()
        self._writer.close()
        self.engine.dispose()
        if self._file:
            self._file.close()

    def _tell_other_servers(self, connection: sa.Connection, table_id: str) -> None:
        if self.relay:
            self.relay.changed(connection, table_id)

    async def _write(self, table_id: str, work: Callable[[sa.Connection], T]) -> T:
        return await _explained(self._writer.write(table_id, work))

    async def _read(self, work: Callable[[sa.Connection], T]) -> T:
        def connected() -> T:
            if self._file:
                self._file.require_in_place()
            with self.engine.connect() as connection:
                return work(connection)

        return await _explained(asyncio.to_thread(connected))


def table_row(table: Table) -> dict[str, object]:
    more = {"created": datetime.now(UTC), "computer_to_move": bool(table.computer_to_move)}
    return asdict(table.set_up) | asdict(table.company) | more


def _found(connection: sa.Connection, query: sa.Executable, table_id: str) -> sa.Row[*tuple[object, ...]]:
    if tokens.is_table_id(table_id) and (row := connection.execute(query, {"table": table_id}).first()):
        return row
    raise NotFound(Text("There is no such table. Its host may have deleted it, or the link is incomplete."))


def _require_a_row(connection: sa.Connection, statement: sa.Executable, values: dict[str, object]) -> None:
    if not connection.execute(statement, values, execution_options={"preserve_rowcount": True}).rowcount:
        raise Overtaken


async def _explained(work: Awaitable[T]) -> T:
    try:
        return await work
    except sa.exc.IntegrityError:
        raise Overtaken from None  # Another server has just deleted the table.
    except sa.exc.SQLAlchemyError as error:
        cause = getattr(error, "orig", error)
        log.error("The saved games cannot be read or written: %s", cause)
        raise Unavailable(_in_words(cause)) from error


def _in_words(cause: object) -> Text:
    """PostgreSQL's own message would tell a stranger the names of machines."""
    sqlite_name, sqlstate = getattr(cause, "sqlite_errorname", ""), getattr(cause, "sqlstate", "")
    if sqlite_name == "SQLITE_FULL" or sqlstate == "53100":
        return DISK_FULL
    if sqlite_name.startswith("SQLITE_READONLY") or sqlstate == "25006":
        return Text("The saved games are read-only, so nothing has changed.")
    if isinstance(cause, sqlite3.Error):
        return Text("The saved games cannot be reached, so nothing has changed ({cause}).", cause=str(cause))
    return Text("The database does not answer just now. Try again in a moment.")
