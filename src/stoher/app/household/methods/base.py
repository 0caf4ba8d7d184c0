"""The parts that all groups of the household's methods share."""

from functools import partial

from stoher.app.caller import Caller
from stoher.app.household import data
from stoher.app.household.home import Home
from stoher.app.household.links import Links
from stoher.app.household.overview import overview
from stoher.app.protocols import Clock, Runner, Store
from stoher.app.table_service import TableService


class Methods:
    def __init__(
        self, store: Store, runner: Runner, clock: Clock, tables: TableService, links: Links
    ) -> None:
        self._home = partial(Home, store, clock)
        self._runner = runner
        self._tables = tables
        self._links = links

    async def get_overview(self, caller: Caller) -> data.Overview:
        return await overview(self._home(caller))
