"""The tables in play: loading them, storing each change before anybody hears of it, and the computer's turns.

What is in memory is only a cache. Each visit to a table first reads whatever the store has that is newer.
"""

import asyncio
import copy
import logging
from collections import OrderedDict, defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from random import Random
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy.exc import SQLAlchemyError

from stoher import bots
from stoher.engine import Choice, Game, Refusal, Step, Text
from stoher.server.errors import NotFound, Stale, Unavailable
from stoher.server.store import Overtaken, SetUp, Store
from stoher.server.table import Table

CACHED_TABLES = 500

T = TypeVar("T")
Watcher = Callable[[Table], None]
log = logging.getLogger(__name__)


class Room:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache: OrderedDict[str, Table] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._watchers: defaultdict[str, list[Watcher]] = defaultdict(list)
        self._computers: dict[str, asyncio.Task[None]] = {}

    async def add(self, set_up: SetUp) -> None:
        await self._on_disk(lambda: self._store.add(set_up))
        self._wake_computer(Table(set_up))

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[Table]:
        """The table as it stands, and the visitor's alone until the block ends."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            cached = self._cache.pop(table_id, None)
            table = await self._on_disk(lambda: self._up_to_date(table_id, cached))
            self._cache[table_id] = table
            if len(self._cache) > CACHED_TABLES:
                self._cache.popitem(last=False)
            self._wake_computer(table)
            yield table

    async def commit(self, table: Table, entry: Step) -> None:
        """Store the change just made during a visit. If that fails, the change is forgotten."""
        table_id = table.set_up.id
        self._cache.pop(table_id, None)
        await self._on_disk(lambda: self._store.append(table_id, table.seq, entry))
        self._cache[table_id] = table
        for watcher in self._watchers.get(table_id, ()):
            watcher(table)
        self._wake_computer(table)

    async def think(self, client: str | None, work: Callable[[], T]) -> T:
        """Do long work for a client off the event loop. Call it outside a visit, on a copy of the game."""
        return await asyncio.to_thread(work)

    @contextmanager
    def watching(self, table_id: str, watcher: Watcher) -> Iterator[None]:
        self._watchers[table_id].append(watcher)
        try:
            yield
        finally:
            self._watchers[table_id].remove(watcher)
            if not self._watchers[table_id]:
                del self._watchers[table_id]

    async def close(self) -> None:
        computers = list(self._computers.values())
        for computer in computers:
            computer.cancel()
        await asyncio.gather(*computers, return_exceptions=True)
        self._store.close()

    def _up_to_date(self, table_id: str, table: Table | None) -> Table:
        try:
            if table is None:
                if not (set_up := self._store.set_up(table_id)):
                    raise NotFound(
                        Text("There is no such table. It may belong to another computer’s saved games.")
                    )
                table = Table(set_up)
            for entry in self._store.entries_after(table_id, table.seq):
                table.replay(entry)
        except NotFound:
            raise
        except (ValueError, TypeError) as error:
            cause = error.reason if isinstance(error, Refusal) else ""
            raise Refusal(
                Text("This saved game is damaged, and cannot be opened. {cause}", cause=cause)
            ) from error
        return table

    async def _on_disk(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.to_thread(work)
        except Overtaken:
            raise Stale(Text("The game has moved on since then.")) from None
        except SQLAlchemyError as error:
            cause = str(getattr(error, "orig", error))
            log.error("The saved games cannot be read or written: %s", cause)
            raise Unavailable(
                Text("The saved games cannot be reached, so nothing has changed ({cause}).", cause=cause)
            ) from error

    def _wake_computer(self, table: Table) -> None:
        table_id = table.set_up.id
        if table.computer_to_move and table_id not in self._computers:
            self._computers[table_id] = asyncio.create_task(self._play_for_computer(table_id))

    async def _play_for_computer(self, table_id: str) -> None:
        try:
            while await self._computer_step(table_id):
                pass
        except Refusal as refusal:
            log.warning("The computer's move waits for the next visit to its table: %s", refusal)
        finally:
            del self._computers[table_id]

    async def _computer_step(self, table_id: str) -> bool:
        async with self.visit(table_id) as table:
            if not (level := table.computer_to_move):
                return False
            seq, thinking = table.seq, think(table, level)
        advice = await thinking
        async with self.visit(table_id) as table:
            if table.seq == seq:
                await self.commit(table, table.play(advice.action))
        return True


def think(table: Table, level: bots.Level) -> asyncio.Future[bots.Advice]:
    """Start thinking on a copy, in another thread, so that the table is free meanwhile."""
    game, choice = copy.deepcopy(table.match.game), table.match.open_choice()
    return asyncio.get_running_loop().run_in_executor(None, _advise, game, choice, level)


def _advise(game: Game, choice: Choice, level: bots.Level) -> bots.Advice:
    try:
        return bots.advise(game, choice, level, Random())
    except Exception:
        log.exception("The computer player of %s failed, and falls back on any legal action.", game.id)
        return bots.Advice(choice.actions[0], Text("The computer could not work this one out."))
