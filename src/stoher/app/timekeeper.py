"""Keeping time at the tables with clocks: charging moves, and letting flags fall."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from stoher import ai
from stoher.app import clocks
from stoher.app.errors import Unavailable, WriteConflict
from stoher.app.playing_time import PULSE_SECONDS, PlayingTime
from stoher.app.protocols import Clock
from stoher.app.subscriptions import Subscriptions
from stoher.app.table import Table
from stoher.app.table_service import TableService, retry_on_conflict
from stoher.app.tasks import BackgroundTasks
from stoher.engine import Refusal, Step, Text
from stoher.engine.time_control import TimeControl

NO_CLOCK = Text("This table has no clock.")
_AN_INSTANT = 0.001  # More than any error of rounding in a time.


class Timekeeper:
    """Several hosts may keep one table's time. The store then takes the flag from only one of them."""

    def __init__(
        self, clock: Clock, time: PlayingTime, tables: TableService, subscriptions: Subscriptions
    ) -> None:
        self._clock = clock
        self._time = time
        self._tables = tables
        self._subscriptions = subscriptions
        self._tasks = BackgroundTasks()
        self._flags: dict[str, float] = {}  # When each falls, by its table.
        self._is_watching = False

    async def stop(self) -> None:
        await self._tasks.cancel()

    def observe(self, table: Table) -> None:
        if (moment := self._flag_falls_at(table)) is None:
            self._flags.pop(table.id, None)
            return
        self._flags[table.id] = moment
        if not self._is_watching:
            self._is_watching = True
            self._tasks.start(self._watch_the_flags())

    def notice_leaving(self, table_id: str) -> None:
        table = self._tables.cache.get(table_id)
        if table_id in self._flags or (table and table.set_up.clock):
            self._tasks.start(self.pause_if_left(table_id))

    async def pause_if_left(self, table_id: str) -> None:
        """A game at one screen waits while that screen does not show it."""
        with suppress(Refusal):  # Nobody is there to be told.
            await self._pause_if_left(table_id)

    async def set_paused(self, table: Table, paused: bool) -> None:
        if paused != table.seating.paused:
            await self._tables.save_seating(table, replace(table.seating, paused=paused))

    async def call_flag(self, table: Table, thought: float | None = 0) -> bool:
        """Return whether it fell. Until a move comes with its `thought`, it has the whole allowance."""
        if not (times := table.times) or table.computer_to_move or not table.clock_is_running:
            return False
        now = self._time.now()
        if clocks.charge_for_a_person(table.time_used(now), thought) < times.for_the_turn:
            return False
        table.run_out_of_time()
        await self._tables.save(table, table.note_time(None, now))
        return True

    def before_a_move(self, table: Table, thought: float | None) -> Callable[[], Step]:
        """Read the mover's clock. Call the result once the move is made, to get the entry to store."""
        control, times, now = table.set_up.clock, table.times, self._time.now()
        if not (control and times) or (ai.is_opening(table.match.game) and not times.have_started):
            return lambda: table.entries[-1]
        if not table.clock_is_running:
            charge = table.time_used(now)
        elif table.computer_to_move:
            charge = clocks.charge_for_the_computer(thought or 0, times)
        else:
            charge = clocks.charge_for_a_person(table.time_used(now), thought)
        return partial(_press_the_clock, table, control, times, charge, now)

    def begin_afresh(self, table: Table) -> None:
        """After an undo or a concession, whoever is now to move has used no time."""
        if table.set_up.clock:
            table.note_time(None, self._time.now())

    @retry_on_conflict
    async def _pause_if_left(self, table_id: str) -> None:
        async with self._tables.open(table_id) as table:
            is_left = not self._subscriptions.presence(table_id)["present"]
            if is_left and not objection_to_a_pause(table) and not await self.call_flag(table):
                await self.set_paused(table, True)

    def _flag_falls_at(self, table: Table) -> float | None:
        if not (times := table.times) or table.computer_to_move or not table.clock_is_running:
            return None
        now = self._time.now()
        return now + times.for_the_turn + clocks.ALLOWANCE - table.time_used(now) + _AN_INSTANT

    async def _watch_the_flags(self) -> None:
        """A new flag is at least the allowance away, so this never needs waking."""
        try:
            while self._flags:
                try:
                    await self._time.catch_up()
                except Unavailable:
                    await self._clock.sleep(PULSE_SECONDS)
                    continue
                now = self._time.now()
                for table_id in [each for each, moment in self._flags.items() if moment <= now]:
                    self._flags[table_id] = now + PULSE_SECONDS  # To try again, if the store fails.
                    self._tasks.start(self._look_at(table_id))
                next_flag = min(self._flags.values(), default=now)
                await self._clock.sleep(
                    max(_AN_INSTANT, min(next_flag - now, self._time.until_the_next_pulse))
                )
        finally:
            self._is_watching = False

    async def _look_at(self, table_id: str) -> None:
        try:
            async with self._tables.open(table_id) as table:
                await self.call_flag(table)
        except (Unavailable, WriteConflict):
            pass
        except Refusal:  # It has been deleted, or is damaged.
            self._flags.pop(table_id, None)


def objection_to_a_pause(table: Table) -> Text | None:
    if not table.set_up.clock:
        return NO_CLOCK
    if table.match.outcome:
        return Text("The game is over.")
    return Text("Only a game at one screen can be paused.") if table.seating.shared else None


def time_to_think(table: Table) -> float:
    """For the computer's move."""
    control, times = table.set_up.clock, table.times
    return clocks.time_to_think(times, control) if control and times else math.inf


def _press_the_clock(
    table: Table, control: TimeControl, times: clocks.Times, charge: float, now: float
) -> Step:
    """The first turn of a game is free, and its end starts the clocks."""
    entry = table.entries[-1]
    assert entry.seat is not None
    goes_on, had = table.match.to_move == entry.seat, times.left[entry.seat]
    if not times.have_started:
        return entry if goes_on else table.note_time(had, now)
    left = max(0, times.for_the_turn - charge)
    return table.note_time(round(left if goes_on else min(left, had) + control.increment, 2), now)
