"""The simplest store. It lasts as long as the process does."""

from dataclasses import dataclass

from stoher.app import tokens
from stoher.app.errors import NO_SUCH_TABLE, NotFound, WriteConflict
from stoher.app.household.facts import NO_NEWS, News
from stoher.app.household.memory_facts import MemoryFacts
from stoher.app.memory_codes import MemoryCodes
from stoher.app.playing_time import Pulse
from stoher.app.protocols import CodeTarget, StoredTable
from stoher.app.seating import Seating
from stoher.app.table import SetUp, Table
from stoher.engine import Seat, Step
from stoher.engine.notes import Notes


@dataclass
class _Row:
    set_up: SetUp
    seating: Seating
    entries: list[Step]
    notes: Notes
    goes_on_by_itself: bool


class MemoryStore(MemoryCodes, MemoryFacts):
    keeps_tables = True

    def __init__(self) -> None:
        MemoryCodes.__init__(self)
        MemoryFacts.__init__(self)
        self._rows: dict[str, _Row] = {}
        self._pulse = Pulse()

    async def add(self, table: Table, news: News = NO_NEWS) -> None:
        await self.put_facts(news)
        self._rows[table.id] = _Row(
            table.set_up, table.seating, list(table.entries), table.match.notes, table.goes_on_by_itself
        )

    async def append(self, table: Table, news: News = NO_NEWS) -> None:
        row = self._row(table.id)
        if (len(row.entries) + 1, row.seating.version) != table.version:
            raise WriteConflict
        await self.put_facts(news)
        row.entries.append(table.entries[-1])
        row.goes_on_by_itself = table.goes_on_by_itself

    async def save_seating(
        self,
        table: Table,
        news: News = NO_NEWS,
        *,
        rematch: Table | None = None,
        revoke_codes: Seat | None = None,
    ) -> None:
        row = self._row(table.id)
        if row.seating.version + 1 != table.seating.version:
            raise WriteConflict
        await self.put_facts(news)
        row.seating, row.goes_on_by_itself = table.seating, table.goes_on_by_itself
        if rematch:
            await self.add(rematch)
        if revoke_codes is not None:
            self._revoke_code(CodeTarget(table.id, revoke_codes))

    async def delete(self, table_id: str, news: News = NO_NEWS) -> None:
        await self.put_facts(news)
        self._rows.pop(table_id, None)
        self._revoke_all_codes(table_id)

    async def load(self, table_id: str, after: int = 0) -> StoredTable:
        row = self._row(table_id)
        return StoredTable(row.set_up, row.seating, row.entries[after:])

    async def notes_of(self, table_id: str) -> Notes:
        return self._row(table_id).notes

    async def host_of(self, table_id: str) -> tokens.TokenHash:
        return self._row(table_id).seating.host

    async def going_on_by_themselves(self) -> list[str]:
        return [table_id for table_id, row in self._rows.items() if row.goes_on_by_itself]

    async def note_pulse(self, now: float) -> float:
        self._pulse = self._pulse.after(now)
        return self._pulse.lost

    def _row(self, table_id: str) -> _Row:
        if table_id not in self._rows:
            raise NotFound(NO_SUCH_TABLE)
        return self._rows[table_id]
