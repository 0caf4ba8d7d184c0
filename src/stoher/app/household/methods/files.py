"""Saving the whole household, and merging another into it."""

from datetime import date
from functools import partial

from stoher.app.caller import Caller
from stoher.app.data import SavedFile
from stoher.app.household import data, file, merging
from stoher.app.household.local_storage import LocalStorage
from stoher.app.household.methods.base import Methods
from stoher.app.household.overview import overview


class FileMethods(Methods):
    async def save_household(self, caller: Caller) -> SavedFile:
        """Everything, as one file."""
        home = self._home(caller)
        await self._links.store_unfinished_moves(home)
        text = await self._runner.run_briefly(partial(file.write, await home.everything()), caller.client)
        return SavedFile(name=f"stoher-{date.fromtimestamp(home.now / 1000)}.json", text=text)

    async def merge_household(self, caller: Caller, content: bytes, only_look: bool = False) -> data.Merged:
        """Add what a file from `save_household` holds. With `only_look`, say what that would add."""
        home = self._home(caller)
        theirs = await self._runner.run_briefly(partial(file.read, content), caller.client)
        compare = partial(merging.compare, await home.everything(), theirs)
        new, summary = await self._runner.run_briefly(compare, caller.client)
        if not only_look:
            await home.put(new)
        return summary

    async def take_over(self, caller: Caller, content: bytes) -> data.Overview:
        """Add what version 0.1.0 kept in a browser's local storage. Doing so twice changes nothing."""
        home = self._home(caller)
        storage = await self._runner.run_briefly(partial(LocalStorage, content), caller.client)
        await home.put(await self._runner.run_briefly(storage.facts, caller.client))
        people = await home.people()
        for table in storage.tables():
            await self._links.adopt(home, people, table)
        return await overview(home)
