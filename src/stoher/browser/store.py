"""The store in the browser's IndexedDB. `stoher.app.protocols.Store` says what each method promises."""

import json
from collections.abc import Sequence
from typing import Any

from stoher.app.errors import NO_SUCH_TABLE, NotFound, Unavailable, WriteConflict
from stoher.app.household.facts import NO_NEWS, Fact, HouseholdId, News
from stoher.app.memory_codes import MemoryCodes
from stoher.app.playing_time import SILENCE_SECONDS
from stoher.app.protocols import CodeTarget, StoredTable
from stoher.app.table import Table
from stoher.app.tokens import TokenHash
from stoher.browser import rows
from stoher.browser.bridge import Database
from stoher.engine import Seat, Text
from stoher.engine.notes import NO_NOTES, Notes

_FAILURES = {
    "QuotaExceededError": Text("This device has no room to save the game. Free some space, and try again."),
    "VersionError": Text("A newer version of the box has been opened. Close this one, and open it again."),
}
_FORBIDDEN = Text(
    "This browser does not let the box save games. Allow it to keep data for this site, and try again."
)


class DeviceStore(MemoryCodes):
    """A device has one household, so it pays no heed to which is asked for."""

    keeps_tables = True

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database

    async def add(self, table: Table, news: News = NO_NEWS) -> None:
        entries = [rows.entry_row(table.id, seq, entry) for seq, entry in enumerate(table.entries, start=1)]
        notes = json.dumps(table.match.notes.as_json()) if table.match.notes else None
        await self._ask("add", rows.table_row(table), entries, notes, rows.fact_rows(news))

    async def append(self, table: Table, news: News = NO_NEWS) -> None:
        entry = rows.entry_row(table.id, table.seq, table.entries[-1])
        if not await self._ask(
            "append", entry, table.seating.version, rows.fact_rows(news), table.clock_is_running
        ):
            raise WriteConflict

    async def save_seating(
        self,
        table: Table,
        news: News = NO_NEWS,
        *,
        rematch: Table | None = None,
        revoke_codes: Seat | None = None,
    ) -> None:
        next_row = rematch and rows.table_row(rematch)
        if not await self._ask(
            "update", rows.table_row(table), next_row, rows.fact_rows(news), table.clock_is_running
        ):
            raise WriteConflict
        if revoke_codes is not None:
            self._revoke_code(CodeTarget(table.id, revoke_codes))

    async def delete(self, table_id: str, news: News = NO_NEWS) -> None:
        await self._ask("remove", table_id, rows.fact_rows(news))
        self._revoke_all_codes(table_id)

    async def load(self, table_id: str, after: int = 0) -> StoredTable:
        row, entries = await self._read(table_id, after)
        return StoredTable(rows.set_up_in(row), rows.seating_in(row), rows.entries_in(entries, after))

    async def notes_of(self, table_id: str) -> Notes:
        stored = await self._ask("notesOf", table_id)
        try:
            return Notes.from_json(json.loads(stored or "{}"))
        except rows.DAMAGE:  # The moves are worth saving without them.
            return NO_NOTES

    async def host_of(self, table_id: str) -> TokenHash:
        row, _ = await self._read(table_id, most=1)
        return rows.seating_in(row).host

    async def going_on_by_themselves(self) -> list[str]:
        """Only those with a running clock. The computer goes on when its table is opened."""
        return list(await self._ask("runningClocks"))

    async def note_pulse(self, now: float) -> float:
        return float(await self._ask("notePulse", now, SILENCE_SECONDS))

    async def put_facts(self, news: News) -> None:
        await self._ask("putFacts", rows.fact_rows(news))

    async def get_facts(self, household: HouseholdId, keys: Sequence[str] | None = None) -> list[Fact]:
        return [Fact.from_text(text) for text in await self._ask("getFacts", keys)]

    async def list_facts(self, household: HouseholdId, name: str, most: int | None = None) -> list[Fact]:
        return [Fact.from_text(text) for text in await self._ask("listFacts", name, most)]

    async def lists_in_use(self, household: HouseholdId, names: Sequence[str]) -> set[str]:
        return set(await self._ask("listsInUse", names))

    async def _read(
        self, table_id: str, after: int = 0, most: int | None = None
    ) -> tuple[rows.Row, list[rows.Row]]:
        row, entries = await self._ask("read", table_id, after, most)
        if not row:
            raise NotFound(NO_SUCH_TABLE)
        return row, entries

    async def _ask(self, request: str, *arguments: object) -> Any:
        answer = json.loads(await self._database.ask(request, json.dumps(arguments)))
        if "failure" in answer:
            raise Unavailable(_FAILURES.get(answer["failure"], _FORBIDDEN))
        return answer.get("result")
