"""The parts and the steps that all groups of methods share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from stoher.app import data
from stoher.app.caller import Caller
from stoher.app.computer import Computer
from stoher.app.household.links import Links
from stoher.app.playing_time import PlayingTime
from stoher.app.protocols import Clock, Runner, Store
from stoher.app.reviews import Reviews
from stoher.app.seating import Seating
from stoher.app.state import States
from stoher.app.subscriptions import Subscriptions
from stoher.app.table import Table
from stoher.app.table_service import TableService
from stoher.app.timekeeper import Timekeeper
from stoher.engine import Step


class Methods:
    def __init__(self, store: Store, runner: Runner, clock: Clock) -> None:
        self._store = store
        self._runner = runner
        self._clock = clock
        time = PlayingTime(store, clock)
        self._states = States(time.now)
        self.subscriptions = Subscriptions(self._states)
        self.tables = TableService(store, runner, clock, time, self.subscriptions)
        self.timekeeper = Timekeeper(clock, time, self.tables, self.subscriptions)
        self._links = Links(store, runner, clock, self.tables, self.subscriptions)
        self._reviews = Reviews(runner)
        self._computer = Computer(runner, clock, self.tables, self.subscriptions, self.timekeeper)

    @asynccontextmanager
    async def _open(self, table_id: str, *, try_cached: bool = False) -> AsyncIterator[Table]:
        """Every request about a table comes through here, and has it locked until the block ends."""
        async with self.tables.open(table_id, try_cached=try_cached) as table:
            table.last_request = self._clock.now()
            yield table

    async def _add(self, caller: Caller, table: Table) -> None:
        table.billed_client, table.last_request = caller.client, self._clock.now()
        await self.tables.add(table)

    async def _save(self, caller: Caller, table: Table, change: Step | Seating) -> data.State:
        await self.tables.save(table, change)
        return self._states.of(caller, table)

    async def _note_return(self, caller: Caller, table: Table) -> None:
        """A caller who was away is back, and takes over from the computer."""
        await self.tables.save_seating(table, table.seating.with_return_of(caller.token_hash))
