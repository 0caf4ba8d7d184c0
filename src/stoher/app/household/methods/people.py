"""Changing the family's people, and what each of them is given."""

from stoher.app.caller import Caller
from stoher.app.household import data, head_starts, kinds, small_children
from stoher.app.household.home import Home
from stoher.app.household.methods.base import Methods
from stoher.app.household.overview import overview
from stoher.app.household.people import People
from stoher.app.household.seats import credited


class PeopleMethods(Methods):
    async def add_person(self, caller: Caller, name: str) -> data.Overview:
        home = self._home(caller)
        people = await home.people()
        people.add(name)
        return await self._save_people(home, people)

    async def change_person(self, caller: Caller, person: str, name: str, colour: int) -> data.Overview:
        home = self._home(caller)
        people = await home.people()
        people.change(people.require(person), name, colour)
        return await self._save_people(home, people)

    async def mark_small_child(self, caller: Caller, person: str, is_small_child: bool) -> data.Overview:
        home = self._home(caller)
        people = await home.people()
        await home.put([await small_children.mark(home, people.require(person), is_small_child)])
        return await overview(home)

    async def join_people(self, caller: Caller, person: str, double: str) -> data.Overview:
        """The two are one person, who keeps the name and colour of the first."""
        home = self._home(caller)
        people = await home.people()
        people.join(people.require(person), people.require(double))
        return await self._save_people(home, people)

    async def claim_games(self, caller: Caller, person: str) -> data.Overview:
        """The finished games that were played without a name become this person's."""
        home = self._home(caller)
        owner = (await home.people()).require(person)
        await home.put([credited(fact, owner) for fact in await home.finished(None, [kinds.NAMELESS])])
        return await overview(home)

    async def remove_person(self, caller: Caller, person: str) -> data.Overview:
        """Their games stay in the history. Adding the name again brings them back."""
        home = self._home(caller)
        people = await home.people()
        people.remove(people.require(person))
        return await self._save_people(home, people)

    async def give_head_start(self, caller: Caller, person: str, steps: int) -> data.Overview:
        """For their coming games. The person may be "nameless"."""
        home = self._home(caller)
        await head_starts.give(home, await home.people(), person, steps)
        return await overview(home)

    async def _save_people(self, home: Home, people: People) -> data.Overview:
        await home.put(people.changes)
        await self._links.rename_at_unfinished_tables(home)
        return await overview(home)
