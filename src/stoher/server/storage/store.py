"""Tables in a database. `stoher.app.protocols.Store` says what each method promises."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlalchemy.dialects import postgresql, sqlite

from stoher.app import tokens
from stoher.app.errors import NO_SUCH_TABLE, NotFound, Unavailable, WriteConflict
from stoher.app.household.facts import NO_NEWS, Fact, HouseholdId, News
from stoher.app.playing_time import SILENCE_SECONDS, Pulse
from stoher.app.protocols import CodeTarget, StoredTable
from stoher.app.seating import Seating
from stoher.app.table import SetUp, Table, steps_undone_by
from stoher.engine import Seat, Step, Text
from stoher.engine.dice import checked_faces
from stoher.engine.notes import Notes
from stoher.engine.time_control import TimeControl
from stoher.server.storage import database, facts
from stoher.server.storage.peer_channel import PeerChannel
from stoher.server.storage.schema import codes, entries, notes, pulse, tables
from stoher.server.storage.sqlite_file import DISK_FULL, SqliteFile
from stoher.server.storage.writer import Writer

T = TypeVar("T")
log = logging.getLogger(__name__)

_SEATING = TypeAdapter(Seating)
# There is no column for a seed. Its owner would know the dice, so the API takes none.
_SET_UP_COLUMNS = ("id", "game", "revision", "options", "real_dice")
_THIS_TABLE = tables.c.id == sa.bindparam("table")
_READ_TABLE = sa.select(*(column.label(column.key) for column in tables.c)).where(_THIS_TABLE)
_READ_ENTRIES = (
    sa.select(entries.c.seq, *entries.c[Step._fields])
    .where(entries.c.table_id == sa.bindparam("table"), entries.c.seq > sa.bindparam("after"))
    .order_by(entries.c.seq)
)
_UPDATE_TABLE = tables.update().where(_THIS_TABLE)


class SqlStore:
    keeps_tables = True

    def __init__(self, place: Path | str) -> None:
        """`place` is a folder or a database's URL."""
        self.engine = database.open_database(place)
        self.location = database.location(self.engine.url)
        self._file = None if database.is_postgresql(self.engine.url) else SqliteFile(Path(self.location))
        self._writer = Writer(self.engine, self._file)
        self.peer_channel = None if self._file else PeerChannel(self.engine, self._writer)
        self._insert = sqlite.insert if self._file else postgresql.insert
        # A file has one server, so all the time before this one's first pulse was lost, however short.
        self._silence = 0 if self._file else SILENCE_SECONDS
        # An entry goes in only if its seq is free, and the seating is still the one that allowed it.
        values = sa.select(*(sa.bindparam(column.key, type_=column.type) for column in entries.c))
        allowed = values.where(_THIS_TABLE, tables.c.version == sa.bindparam("version"))
        self._append = self._insert(entries).from_select(entries.c.keys(), allowed).on_conflict_do_nothing()

    async def add(self, table: Table, news: News = NO_NEWS) -> None:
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
            facts.put(connection, news)

        await self.write(table.id, work)

    async def append(self, table: Table, news: News = NO_NEWS) -> None:
        entry = {"table_id": table.id, "seq": table.seq, **table.entries[-1]._asdict()}
        condition = {"table": table.id, "version": table.seating.version}
        turn = {"table": table.id, "goes_on_by_itself": table.goes_on_by_itself}
        update_turn = table.set_up.clock or _computer_may_take_part(table)

        def work(connection: sa.Connection) -> None:
            _require_a_row(connection, self._append, entry | condition)
            if update_turn:
                connection.execute(_UPDATE_TABLE, turn)
            facts.put(connection, news)
            self._tell_peers(connection, table.id)

        await self.write(table.id, work)

    async def save_seating(
        self,
        table: Table,
        news: News = NO_NEWS,
        *,
        rematch: Table | None = None,
        revoke_codes: Seat | None = None,
    ) -> None:
        row = {"table": table.id, "goes_on_by_itself": table.goes_on_by_itself, **asdict(table.seating)}
        unchanged = _UPDATE_TABLE.where(tables.c.version == table.seating.version - 1)

        def work(connection: sa.Connection) -> None:
            _require_a_row(connection, unchanged, row)
            if rematch:
                connection.execute(tables.insert(), table_row(rematch))
            if revoke_codes is not None:
                connection.execute(codes.delete().where(_codes_for(CodeTarget(table.id, revoke_codes))))
            facts.put(connection, news)
            self._tell_peers(connection, table.id)

        await self.write(table.id, work)

    async def delete(self, table_id: str, news: News = NO_NEWS) -> None:
        def work(connection: sa.Connection) -> None:
            connection.execute(tables.delete().where(tables.c.id == table_id))
            facts.put(connection, news)
            self._tell_peers(connection, table_id)

        try:
            await self.write(table_id, work)
        except Unavailable as refusal:
            if not (self._file and refusal.reason is DISK_FULL):
                raise
            self._file.release_reserve()
            await self.write(table_id, work)

    async def load(self, table_id: str, after: int = 0) -> StoredTable:
        def work(connection: sa.Connection) -> StoredTable:
            row = _row_of(connection, _READ_TABLE, table_id)._asdict()
            steps: list[Step] = []
            for seq, seat, action, dice, *marks in connection.execute(
                _READ_ENTRIES, {"table": table_id, "after": after}
            ):
                if seq != after + len(steps) + 1:
                    raise ValueError(f"The entry before {seq} is missing.")
                steps.append(Step(seat, action, checked_faces(dice), *marks))
            clock = row["clock"] and TimeControl.checked(row["clock"], len(row["seats"]))
            set_up = SetUp(**{column: row[column] for column in _SET_UP_COLUMNS}, clock=clock)
            return StoredTable(set_up, _SEATING.validate_python(row), steps)

        return await self.read(work)

    async def notes_of(self, table_id: str) -> Notes:
        query = sa.select(notes.c.notes).where(notes.c.table_id == table_id)
        return Notes.from_json(await self.read(lambda connection: connection.scalar(query)) or {})

    async def host_of(self, table_id: str) -> tokens.TokenHash:
        query = sa.select(tables.c.host).where(_THIS_TABLE)
        return str((await self.read(lambda connection: _row_of(connection, query, table_id)))[0])

    async def going_on_by_themselves(self) -> list[str]:
        query = sa.select(tables.c.id).where(tables.c.goes_on_by_itself == sa.true())
        return await self.read(lambda connection: list(connection.scalars(query)))

    async def note_pulse(self, now: float) -> float:
        def work(connection: sa.Connection) -> float:
            connection.execute(self._insert(pulse).on_conflict_do_nothing(), {"id": 1, **Pulse()._asdict()})
            stored = connection.execute(sa.select(pulse.c.last, pulse.c.lost).with_for_update()).one()
            newest = Pulse(*stored).after(now, self._silence)
            connection.execute(pulse.update(), newest._asdict())
            return newest.lost

        lost = await self.write("", work)
        self._silence = SILENCE_SECONDS
        return lost

    async def issue_code(self, target: CodeTarget, now: float, expires: float) -> str:
        expiry = {"expires": datetime.fromtimestamp(expires, UTC)}

        def work(connection: sa.Connection) -> str:
            connection.execute(codes.delete().where(codes.c.expires < datetime.fromtimestamp(now, UTC)))
            connection.execute(codes.update().where(_codes_for(target)).values(expiry))
            while not (code := connection.scalar(sa.select(codes.c.code).where(_codes_for(target)))):
                row = {"code": tokens.new_code(), **target._asdict(), **expiry}
                connection.execute(self._insert(codes).on_conflict_do_nothing(), row)
            return str(code)

        return await self.write(target.table_id, work)

    async def find_code(self, code: str, now: float) -> CodeTarget | None:
        valid = sa.and_(codes.c.code == code, codes.c.expires > datetime.fromtimestamp(now, UTC))
        query = sa.select(codes.c.table_id, codes.c.seat).where(valid)
        row = await self.read(lambda connection: connection.execute(query).first())
        return CodeTarget(*row) if row else None

    async def put_facts(self, news: News) -> None:
        await self.write("", partial(facts.put, news=news))

    async def get_facts(self, household: HouseholdId, keys: Sequence[str] | None = None) -> list[Fact]:
        return await self.read(partial(facts.get, household=household, keys=keys))

    async def list_facts(self, household: HouseholdId, name: str, most: int | None = None) -> list[Fact]:
        return await self.read(partial(facts.listed, household=household, name=name, most=most))

    async def lists_in_use(self, household: HouseholdId, names: Sequence[str]) -> set[str]:
        return await self.read(partial(facts.lists_in_use, household=household, names=names))

    async def check(self) -> None:
        """Raises `Unavailable` unless games can be both read and saved."""
        await self.read(lambda connection: connection.execute(sa.select(tables.c.id).limit(1)).all())
        await self.write("", lambda connection: connection.execute(tables.delete().where(sa.false())))
        if self._file:
            self._file.require_room()

    def close(self) -> None:
        if self.peer_channel:
            self.peer_channel.close()
        self._writer.close()
        self.engine.dispose()
        if self._file:
            self._file.close()

    def _tell_peers(self, connection: sa.Connection, table_id: str) -> None:
        if self.peer_channel:
            self.peer_channel.send_change(connection, table_id)

    async def write(self, table_id: str, work: Callable[[sa.Connection], T]) -> T:
        return await _translating_errors(self._writer.write(table_id, work))

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        def connected() -> T:
            if self._file:
                self._file.require_in_place()
            with self.engine.connect() as connection:
                return work(connection)

        return await _translating_errors(asyncio.to_thread(connected))


def table_row(table: Table) -> dict[str, object]:
    set_up = {column: getattr(table.set_up, column) for column in _SET_UP_COLUMNS}
    clock = table.set_up.clock
    more = {"created": datetime.now(UTC), "goes_on_by_itself": table.goes_on_by_itself}
    return set_up | {"clock": clock and clock.as_json()} | asdict(table.seating) | more


def _computer_may_take_part(table: Table) -> bool:
    """If not, the last entry did not pass the turn to or from it. An undo may take back a resignation."""
    seating = table.seating
    return bool(
        seating.computers or seating.away or table.match.resigned or steps_undone_by(table.entries[-1])
    )


def _codes_for(target: CodeTarget) -> sa.ColumnElement[bool]:
    return sa.and_(codes.c.table_id == target.table_id, codes.c.seat == target.seat)


def _row_of(connection: sa.Connection, query: sa.Executable, table_id: str) -> sa.Row[*tuple[object, ...]]:
    if tokens.is_table_id(table_id) and (row := connection.execute(query, {"table": table_id}).first()):
        return row
    raise NotFound(NO_SUCH_TABLE)


def _require_a_row(connection: sa.Connection, statement: sa.Executable, values: dict[str, object]) -> None:
    if not connection.execute(statement, values, execution_options={"preserve_rowcount": True}).rowcount:
        raise WriteConflict


async def _translating_errors(work: Awaitable[T]) -> T:
    try:
        return await work
    except sa.exc.IntegrityError:
        raise WriteConflict from None  # Another server has just deleted the table.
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
