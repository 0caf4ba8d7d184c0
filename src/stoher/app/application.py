"""A method for each thing that a person does. They are written in `methods/`.

Each takes plain data, and returns one of the shapes in `data.py`. If it raises a `Refusal`, nothing has
changed. Where a method takes `seq`, that is the seq of the state which the caller was looking at, so a
request that is sent twice acts once.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Self

from stoher.app.analysis.service import AnalysisBoard
from stoher.app.household.service import Household
from stoher.app.methods.files import FileMethods
from stoher.app.methods.help import HelpMethods
from stoher.app.methods.playing import PlayingMethods
from stoher.app.methods.seats import SeatMethods
from stoher.app.methods.tables import TableMethods
from stoher.app.protocols import Clock, Runner, Store
from stoher.app.tasks import BackgroundTasks


class Application(TableMethods, PlayingMethods, HelpMethods, SeatMethods, FileMethods):
    """Use it in `async with`: the computer plays in the background until the block ends.

    Without `plays_for_computer` or `watches_flags`, it leaves that work to another host on the same store.
    """

    def __init__(
        self,
        store: Store,
        runner: Runner,
        clock: Clock,
        *,
        plays_for_computer: bool = True,
        watches_flags: bool = True,
    ) -> None:
        super().__init__(store, runner, clock)
        self._tasks = BackgroundTasks()
        self.household = Household(store, runner, clock, self.tables, self._links)
        self.analysis = AnalysisBoard(store, runner, clock, self.tables, self._reviews)
        if plays_for_computer:
            self.tables.observers.append(self._computer.observe)
        if watches_flags:
            self.tables.observers.append(self.timekeeper.observe)
            self.subscriptions.on_player_leaving = self.timekeeper.notice_leaving

    async def __aenter__(self) -> Self:
        self._tasks.start(self.tables.take_up_waiting_tables())
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._tasks.cancel()
        await self._computer.stop()
        await self.timekeeper.stop()

    def method(self, name: str) -> Callable[..., Awaitable[Any]]:
        """One of its own or of its services', for a host that is told which by name."""
        owner = next((each for each in (self.household, self.analysis) if hasattr(each, name)), self)
        found: Callable[..., Awaitable[Any]] = getattr(owner, name)
        return found
