"""The terminal's household, in one SQLite file. `stoher.app.protocols.FactStore` says what is promised."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from stoher.app.errors import Unavailable
from stoher.app.household.facts import Fact, HouseholdId, News
from stoher.engine import Text

FORMAT = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS facts (key TEXT PRIMARY KEY, stamp TEXT NOT NULL, text TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS listings (key TEXT, name TEXT, rank INTEGER NOT NULL, PRIMARY KEY (key, name));
CREATE INDEX IF NOT EXISTS listings_in_order ON listings (name, rank DESC, key);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_KEEP_THE_GREATER = """
INSERT INTO facts VALUES (?, ?, ?)
ON CONFLICT (key) DO UPDATE SET stamp = excluded.stamp, text = excluded.text WHERE stamp < excluded.stamp
"""
_LIST = "SELECT text FROM listings JOIN facts USING (key) WHERE name = ? ORDER BY rank DESC, key LIMIT ?"


class FolderFacts:
    """A folder has one household, so it pays no heed to which is asked for."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "household.sqlite"

    async def put_facts(self, news: News) -> None:
        if not (facts := [fact for each in news.values() for fact in each]):
            return
        with self._connected(to_write=True) as database:
            for fact in facts:
                if database.execute(_KEEP_THE_GREATER, (fact.key, fact.stamp, fact.text)).rowcount:
                    database.execute("DELETE FROM listings WHERE key = ?", [fact.key])
                    places = [(fact.key, *place) for place in fact.listings.items()]
                    database.executemany("INSERT INTO listings VALUES (?, ?, ?)", places)

    async def get_facts(self, household: HouseholdId, keys: Sequence[str] | None = None) -> list[Fact]:
        with self._connected() as database:
            if keys is None:
                return _facts(database.execute("SELECT text FROM facts"))
            one = "SELECT text FROM facts WHERE key = ?"
            return [fact for key in keys for fact in _facts(database.execute(one, [key]))]

    async def list_facts(self, household: HouseholdId, name: str, most: int | None = None) -> list[Fact]:
        with self._connected() as database:
            return _facts(database.execute(_LIST, (name, -1 if most is None else most)))

    async def lists_in_use(self, household: HouseholdId, names: Sequence[str]) -> set[str]:
        with self._connected() as database:
            return {name for name in names if database.execute(_LIST, (name, 1)).fetchone()}

    @contextmanager
    def _connected(self, to_write: bool = False) -> Iterator[sqlite3.Connection]:
        """In one transaction. Reading makes no file."""
        try:
            if to_write:
                self.file.parent.mkdir(parents=True, exist_ok=True)
            place = self.file if to_write or self.file.exists() else ":memory:"
            with closing(sqlite3.connect(place)) as database, database:
                [version] = database.execute("PRAGMA user_version").fetchone()
                if version > FORMAT:
                    raise Unavailable(
                        Text("{path} was written by a newer version of stoher.", path=self.file)
                    )
                if not version:
                    database.executescript(_SCHEMA)
                yield database
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            reason = Text("The family cannot be kept in {path} ({cause}).", path=self.file, cause=cause)
            raise Unavailable(reason) from error


def _facts(rows: sqlite3.Cursor) -> list[Fact]:
    return [Fact.from_text(text) for (text,) in rows]
