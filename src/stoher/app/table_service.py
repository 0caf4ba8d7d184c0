"""Loading tables, and storing each change before anybody hears of it.

The tables in memory are only a cache. The store refuses a change that was made to an outdated table.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from stoher.app import limits
from stoher.app.errors import NotFound, Unavailable, WriteConflict
from stoher.app.household.facts import NO_NEWS, HouseholdId, News, joined
from stoher.app.household.recorder import Recorder
from stoher.app.playing_time import PlayingTime
from stoher.app.protocols import Clock, Runner, Store
from stoher.app.seating import Seating
from stoher.app.subscriptions import Subscriptions
from stoher.app.table import Table, steps_undone_by
from stoher.engine import Refusal, Seat, Step, Text

_RETRIES = 4

P = ParamSpec("P")
T = TypeVar("T")


def retry_on_conflict(change: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Start a change over, on the newer table, if another host has written to the store first."""

    @wraps(change)
    async def retrying(*args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(_RETRIES):
            with suppress(WriteConflict):
                return await change(*args, **kwargs)
        return await change(*args, **kwargs)

    return retrying


class TableService:
    def __init__(
        self, store: Store, runner: Runner, clock: Clock, time: PlayingTime, subscriptions: Subscriptions
    ) -> None:
        # Each is called with a table whenever it has been changed or read from the store.
        self.observers: list[Callable[[Table], None]] = [subscriptions.send_state]
        self.cache: TTLCache[str, Table] = TTLCache(
            limits.ENTRIES_IN_MEMORY, limits.IDLE_SECONDS, clock.now, _size_in_cache
        )
        self.recorder = Recorder(store, clock)
        self._store = store
        self._runner = runner
        self._time = time
        self._subscriptions = subscriptions
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def open(self, table_id: str, *, try_cached: bool = False) -> AsyncIterator[Table]:
        """The table as the store has it, locked until the block ends.

        `try_cached` saves a read, for a change that is under `retry_on_conflict`. If the cached table turns
        out to be outdated, the block ends in a `WriteConflict`.
        """
        async with self._lock(table_id):
            if not (try_cached and (table := self.cache.get(table_id))):
                yield await self._load(table_id)
                return
            await self._catch_up_with_time(table)
            version = table.version
            try:
                yield table
            except (Unavailable, WriteConflict):
                raise
            except Refusal:  # The newer table, if there is one, might have allowed it.
                if (await self._load(table_id)).version != version:
                    raise WriteConflict from None
                raise

    async def add(self, table: Table, more_news: News = NO_NEWS) -> None:
        news = await self.recorder.news_of_table(table)
        await self._store.add(table, joined(news, more_news))
        self.recorder.note_stored(table, news)
        self._publish(table)

    async def save(self, table: Table, change: Step | Seating) -> None:
        """Store the entry that was just played at an open table, or a new seating."""
        if isinstance(change, Seating):
            await self.save_seating(table, change)
            return
        with self._writing(table):
            news = await self.recorder.news_of_entry(table)
            await self._store.append(table, news)
            self.recorder.note_stored(table, news)

    async def save_seating(
        self,
        table: Table,
        seating: Seating,
        *,
        rematch: Table | None = None,
        revoke_codes: Seat | None = None,
        played_at: int | None = None,
    ) -> None:
        """`played_at` dates a game that its households are only now hearing of."""
        before = table.seating
        if seating == before and revoke_codes is None:
            return
        with self._writing(table):
            table.change_seating(seating, self._time.now())
            news = await self.recorder.news_of_seating(table, before, played_at)
            if rematch:
                news = joined(news, await self.recorder.news_of_table(rematch))
            await self._store.save_seating(table, news, rematch=rematch, revoke_codes=revoke_codes)
        if rematch:
            self._publish(rematch)

    async def delete(self, table_id: str, by: HouseholdId | None = None) -> None:
        async with self._lock(table_id):
            news = await self.recorder.news_of_deletion(table_id, by)
            await self._store.delete(table_id, news)
            self._forget(table_id)

    async def take_up_waiting_tables(self) -> None:
        """Those that go on by themselves, but whose host has stopped."""
        with suppress(Unavailable):
            await self.refresh(*await self._store.going_on_by_themselves())

    async def refresh(self, *table_ids: str) -> None:
        """Read tables that may have changed in the store, so that the observers hear of it."""
        for table_id in table_ids:
            with suppress(Refusal):  # Whoever next asks for the table will be told.
                async with self._lock(table_id):
                    await self._load(table_id)

    @contextmanager
    def _writing(self, table: Table) -> Iterator[None]:
        """The table is out of the cache until the write succeeds, so a change that fails is forgotten."""
        self.cache.pop(table.id, None)
        yield
        self._publish(table)

    def _publish(self, table: Table) -> None:
        self.cache[table.id] = table
        for observe in self.observers:
            observe(table)

    def _forget(self, table_id: str) -> None:
        self.cache.pop(table_id, None)
        self._subscriptions.close_all(table_id)

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _load(self, table_id: str) -> Table:
        try:
            table = await self._update_cached(table_id) or await self._replay(table_id)
        except NotFound:
            self._forget(table_id)
            raise
        except Unavailable:
            raise
        except Exception as error:
            self.cache.pop(table_id, None)
            cause = error.reason if isinstance(error, Refusal) else ""
            raise Refusal(
                Text("This saved game is damaged, and cannot be opened. {cause}", cause=cause)
            ) from error
        await self._catch_up_with_time(table)
        self._publish(table)
        return table

    async def _catch_up_with_time(self, table: Table) -> None:
        if table.set_up.clock and not table.match.outcome:
            with suppress(Unavailable):  # The clocks then stand still, and the game can still be seen.
                await self._time.catch_up()

    async def _update_cached(self, table_id: str) -> Table | None:
        """`None` if the table is not cached, or updating it would be too slow for the event loop."""
        if not (table := self.cache.get(table_id)):
            return None
        _, seating, entries = await self._store.load(table_id, after=table.seq)
        if len(entries) > limits.BACKLOG or any(map(steps_undone_by, entries)):
            return None
        table.load_seating(seating)
        for entry in entries:
            table.load_step(entry)
            self._subscriptions.send_state(table)
        return table

    async def _replay(self, table_id: str) -> Table:
        return await self._runner.run_briefly(partial(Table, *await self._store.load(table_id)), None)


def _size_in_cache(table: Table) -> int:
    """Its entries. The lower bound limits the number of tables, and the upper one lets any game fit."""
    least = limits.ENTRIES_IN_MEMORY // limits.TABLES_IN_MEMORY
    return min(max(table.seq, least), limits.ENTRIES_IN_MEMORY)
