"""A clock that moves only when a test says so."""

import asyncio


class ManualClock:
    def __init__(self, now=1_800_000_000.0):
        self.time = now
        self._alarms = {}  # By the task that sleeps.

    def now(self):
        return self.time

    async def sleep(self, seconds):
        task, alarm = asyncio.current_task(), asyncio.Event()
        self._alarms[task] = self.time + seconds, alarm
        try:
            await alarm.wait()
        finally:
            self._alarms.pop(task, None)

    async def advance(self, seconds):
        """The host is awake throughout, so each sleeper wakes in its turn. To skip time, set `time`."""
        end = self.time + seconds
        while True:
            await self._until_the_timekeeper_rests()
            task = min(self._alarms, key=lambda each: self._alarms[each][0], default=None)
            if task is None or self._alarms[task][0] > end:
                self.time = end
                return
            moment, alarm = self._alarms.pop(task)
            self.time = max(self.time, moment)
            alarm.set()

    async def _until_the_timekeeper_rests(self):
        def is_at_work(task):
            name = task.get_coro().__qualname__
            return task not in self._alarms and name.startswith(("Timekeeper.", "TableService.", "Peers."))

        while any(map(is_at_work, asyncio.all_tasks())):
            await asyncio.sleep(0)
