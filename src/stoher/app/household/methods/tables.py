"""Coming back to the family's tables, and putting them away."""

from dataclasses import replace

from stoher.app.caller import Caller
from stoher.app.errors import NO_SUCH_TABLE, NotFound
from stoher.app.household import data, facts, kinds, small_children
from stoher.app.household.methods.base import Methods
from stoher.app.household.overview import overview


class TableMethods(Methods):
    async def resume_game(self, caller: Caller, table_id: str) -> data.Resumed:
        """The table of one of the household's games, finished or not, and a token for its seats there.

        A game that came in a file gets a table of its own. That replaces the game once somebody plays at it.
        """
        return await self._links.resume(caller, table_id)

    async def find_seats(self, caller: Caller, table_id: str) -> data.FoundSeats:
        """For whoever comes by a table's address. With a seat still open, they may have come to take that."""
        return data.FoundSeats(token=await self._links.find_seats(caller, table_id))

    async def find_small_children(self, caller: Caller, table_id: str) -> data.ChildrensSeats:
        """Of the caller's seats. A child's device may not be in its family, so all at the table are asked."""
        async with self._tables.open(table_id) as table:
            seating = table.seating
        own, found = seating.seats_of(caller.token_hash), set()
        for household in set(seating.households.values()):
            home = self._home(replace(caller, household=household))
            people = await home.people()
            children = await small_children.among(home, people)
            found |= {seat for seat in own if people.called(seating.names[seat] or "") in children}
        return data.ChildrensSeats(seats=sorted(found))

    async def put_away(self, caller: Caller, table_id: str, is_away: bool = True) -> data.Overview:
        """An unfinished game is no longer offered, until somebody plays on at it."""
        home, key = self._home(caller), f"put-away:{table_id}"
        if not (game := await home.get(f"game:{table_id}")) or game.is_gone:
            raise NotFound(NO_SUCH_TABLE)
        value = kinds.PutAway(time=game.value["time"] if is_away else 0)
        await home.put([facts.edited(key, value, home.now, (await home.get_many([key])).values())])
        self._tables.recorder.record_the_next_move(home.id)
        return await overview(home)
