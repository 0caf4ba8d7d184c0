"""The part of a store that keeps households, for as long as the process lasts."""

from collections import defaultdict
from collections.abc import Sequence

from stoher.app.household.facts import Fact, HouseholdId, News


class MemoryFacts:
    def __init__(self) -> None:
        self._facts: defaultdict[HouseholdId, dict[str, Fact]] = defaultdict(dict)

    async def put_facts(self, news: News) -> None:
        for household, facts in news.items():
            kept = self._facts[household]
            for fact in facts:
                if fact.key not in kept or kept[fact.key].stamp < fact.stamp:
                    kept[fact.key] = Fact.from_text(fact.text)

    async def get_facts(self, household: HouseholdId, keys: Sequence[str] | None = None) -> list[Fact]:
        kept = self._facts[household]
        return [kept[key] for key in (kept if keys is None else keys) if key in kept]

    async def list_facts(self, household: HouseholdId, name: str, most: int | None = None) -> list[Fact]:
        listed = [fact for fact in self._facts[household].values() if name in fact.listings]
        return sorted(listed, key=lambda fact: (-fact.listings[name], fact.key))[:most]

    async def lists_in_use(self, household: HouseholdId, names: Sequence[str]) -> set[str]:
        return {name for fact in self._facts[household].values() for name in fact.listings} & set(names)
