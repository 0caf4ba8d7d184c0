"""One household, as one call reads and writes it."""

from collections.abc import Iterable, Sequence

from stoher.app.caller import Caller
from stoher.app.errors import Forbidden
from stoher.app.household import facts
from stoher.app.household.facts import Fact, milliseconds
from stoher.app.household.people import People
from stoher.app.protocols import Clock, FactStore
from stoher.engine import Text

NO_HOUSEHOLD = Text("This browser keeps no family. Allow cookies for this site, and reload.")
_LONGEST_CHAIN = 1000  # Of copies. A file could be made to hold a ring of them.


class Home:
    """The caller's household, at the time of the call."""

    def __init__(self, store: FactStore, clock: Clock, caller: Caller) -> None:
        if not caller.household:
            raise Forbidden(NO_HOUSEHOLD)
        self.id = caller.household
        self.language = caller.language
        self.now = milliseconds(clock.now())
        self._store = store

    async def put(self, new: Sequence[Fact]) -> None:
        if new:
            await self._store.put_facts({self.id: new})

    async def get(self, key: str) -> Fact | None:
        return next(iter(await self._store.get_facts(self.id, [key])), None)

    async def get_many(self, keys: Iterable[str]) -> dict[str, Fact]:
        """By id."""
        wanted = list(keys)
        return {fact.id: fact for fact in await self._store.get_facts(self.id, wanted)} if wanted else {}

    async def everything(self) -> list[Fact]:
        return await self._store.get_facts(self.id)

    async def listed(self, name: str, most: int | None = None) -> list[Fact]:
        return await self._store.list_facts(self.id, name, most)

    async def ticked(self, games: Sequence[str]) -> list[str]:
        in_use = await self._store.lists_in_use(self.id, [facts.ticked(game) for game in games])
        return [game for game in games if facts.ticked(game) in in_use]

    async def people(self) -> People:
        return People(await self.listed("person"), self.now)

    async def game(self, table_id: str) -> Fact | None:
        """The game that began at this table, wherever it went on. It may be gone."""
        fact = await self.get(f"game:{table_id}")
        for _ in range(_LONGEST_CHAIN):
            if not (fact and fact.is_gone and fact.value["continued_as"]):
                break
            fact = await self.get(f"game:{fact.value['continued_as']}")
        return fact

    async def finished(
        self, game: str | None = None, person_ids: Sequence[str | None] = (None,), most: int | None = None
    ) -> list[Fact]:
        """The newest first."""
        lists = [await self.listed(facts.finished(game, each), most) for each in person_ids]
        found = {fact.key: fact for each in lists for fact in each}
        return sorted(found.values(), key=lambda fact: (-fact.value["time"], fact.key))[:most]
