"""The application's store in the terminal. An unfinished game is also kept as a file, for `--resume`.

That file is the game's record, with more fields: who plays each seat, whether with real dice, and the id that
the household knows the game by.
"""

import json
import uuid
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

import platformdirs

from stoher import formats
from stoher.app.errors import Unavailable
from stoher.app.files import record_of
from stoher.app.household.facts import NO_NEWS, Fact, HouseholdId, News
from stoher.app.memory_store import MemoryStore
from stoher.app.table import Table
from stoher.engine import Game, Refusal, Text, record
from stoher.terminal.folder_facts import FolderFacts

T = TypeVar("T")


class Settings(NamedTuple):
    seats: list[str] | None = None
    real_dice: bool = False
    table: str | None = None


class FolderStore(MemoryStore):
    """A folder that cannot be written does not stop a game. The two failures then say what is wrong."""

    keeps_tables = False

    def __init__(self, data: Path | None = None, *, needs_the_household: bool = False) -> None:
        super().__init__()
        self.data = data
        self.folder = (data or platformdirs.user_data_path("stoher", appauthor=False)) / "unfinished"
        self.household_failure: Text | None = None
        self._household = FolderFacts(self.folder.parent)
        self._needs_the_household = needs_the_household
        self.file: Path | None = None  # Of the game being played.
        self.failure: Text | None = None

    def latest(self, game: type[Game] | None) -> Path:
        with suppress(OSError, ValueError):
            files = self.folder.glob(f"{game.id if game else '*'}.*.json")
            return max(files, key=lambda file: file.stat().st_mtime_ns)
        raise Refusal(Text("There is no such unfinished game in {folder}.", folder=self.folder))

    def resume(self, file: Path) -> Settings:
        """How the game in a file was being played. If the file is in our folder, it is kept up to date."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            fields = json.loads(file.read_bytes()) if file.suffix == ".json" else {}
            settings = Settings(list(fields["seats"]), fields["real_dice"] is True, fields.get("table"))
            self.file = file if file.resolve().parent == self.folder.resolve() else None
            return settings
        return Settings()

    def resume_table(self, table_id: str) -> None:
        """If one of the household's games has a file here, that file is kept up to date."""
        if not any(self.resume(file).table == table_id for file in self.folder.glob("*.json")):
            self.file = None

    async def add(self, table: Table, news: News = NO_NEWS) -> None:
        await super().add(table, news)
        await self._update_file(table)

    async def append(self, table: Table, news: News = NO_NEWS) -> None:
        await super().append(table, news)
        await self._update_file(table)

    async def put_facts(self, news: News) -> None:
        await self._or_else(self._household.put_facts(news), None)

    async def get_facts(self, household: HouseholdId, keys: Sequence[str] | None = None) -> list[Fact]:
        return await self._or_else(self._household.get_facts(household, keys), [])

    async def list_facts(self, household: HouseholdId, name: str, most: int | None = None) -> list[Fact]:
        return await self._or_else(self._household.list_facts(household, name, most), [])

    async def lists_in_use(self, household: HouseholdId, names: Sequence[str]) -> set[str]:
        return await self._or_else(self._household.lists_in_use(household, names), set())

    async def _or_else(self, work: Awaitable[T], nothing: T) -> T:
        try:
            return await work
        except Unavailable as refusal:
            if self._needs_the_household:
                raise
            self.household_failure = refusal.reason
            return nothing

    async def _update_file(self, table: Table) -> None:
        """A game that is over, or that nobody has played in, is not worth keeping."""
        match, people = table.match, table.seating.people
        match.notes = await self.notes_of(table.id)
        self.failure = None
        try:
            if match.outcome is None and any(step.seat in people for step in match.log):
                self._write(table)
            elif self.file:
                self.file.unlink(missing_ok=True)
                self.file = None
        except OSError as error:
            self.failure = Text(
                "The game cannot be kept in {folder} ({cause}).", folder=self.folder, cause=error.strerror
            )

    def _write(self, table: Table) -> None:
        name = f"{table.set_up.game}.{datetime.now():%Y-%m-%d}.{uuid.uuid4().hex[:6]}.json"
        file = self.file or self.folder / name
        settings = Settings(list(table.seating.seats), table.set_up.real_dice, table.id_in_household)
        self.folder.mkdir(parents=True, exist_ok=True)
        formats.write_whole(file, record.dumps(record_of(table) | settings._asdict()))
        self.file = file
