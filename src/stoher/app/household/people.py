"""The people of a household.

A game names its players by id. Ids that have the same name are one person: that is how two households that
each know an Eva come to have one, and how a double is joined.
"""

import secrets
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from stoher.app import limits
from stoher.app.errors import Conflict, NotFound
from stoher.app.household import data, kinds
from stoher.app.household.facts import Fact, edited
from stoher.app.names import normalized
from stoher.engine import Refusal, Text
from stoher.engine.names import checked_names

_FORMER_NAMES_KEPT = 10


@dataclass(frozen=True, eq=False)
class Person:
    """`facts` has one for each of their ids, the first added first."""

    facts: Sequence[Fact]

    @property
    def id(self) -> str:
        return self.facts[0].id

    @property
    def ids(self) -> list[str]:
        return [fact.id for fact in self.facts]

    @property
    def name(self) -> str:
        return self._latest["name"]

    @property
    def colour(self) -> int:
        return self._latest["colour"]

    @property
    def former_names(self) -> list[str]:
        return [name for fact in self.facts for name in fact.value["former_names"]]

    @property
    def _latest(self) -> kinds.Person:
        latest: kinds.Person = max(self.facts, key=lambda fact: (fact.stamp, fact.key)).value
        return latest

    def shown(self) -> data.Person:
        return data.Person(id=self.id, name=self.name, colour=self.colour)


class People:
    """Each change takes effect here at once, and is added to `changes`, which are then to be stored."""

    def __init__(self, facts: Iterable[Fact], now: int) -> None:
        self.changes: list[Fact] = []
        self._facts = {fact.id: fact for fact in facts}
        self._now = now
        self._group()

    @property
    def everybody(self) -> list[Person]:
        return list(self._by_name.values())

    def called(self, name: str) -> Person | None:
        return self._by_name.get(normalized(name))

    def with_id(self, person_id: str | None) -> Person | None:
        """`None` for somebody who was removed, or who belongs to another household."""
        return self._by_id.get(person_id or "")

    def require(self, person_id: str) -> Person:
        if person := self.with_id(person_id):
            return person
        raise NotFound(Text("That person is no longer in the family."))

    def outdated_names(self) -> dict[str, str]:
        """For each name that nobody has any more, the present one. It is empty for somebody removed."""
        names = {fact.value["name"]: "" for group in self._removed.values() for fact in group}
        names |= {former: person.name for person in self.everybody for former in person.former_names}
        return {old: new for old, new in names.items() if not self.called(old)}

    def add(self, name: str) -> Person:
        """Somebody who was removed comes back, with their results."""
        name = self._free(name)
        if len(self._by_name) >= limits.PEOPLE:
            raise Refusal(Text("A family may have at most {most} people.", most=limits.PEOPLE))
        if removed := self._removed.get(normalized(name)):
            self._edit(removed, name=name, is_removed=False)
        else:
            wearers = Counter(person.colour for person in self.everybody)
            colour = min(range(kinds.COLOURS), key=lambda colour: wearers[colour])
            added = max([self._now, *(fact.value["added"] + 1 for fact in self._facts.values())])
            person = kinds.Person(name=name, former_names=[], colour=colour, added=added, is_removed=False)
            self._keep([edited(f"person:{secrets.token_hex(8)}", person, self._now)])
        return self._by_name[normalized(name)]

    def find_or_add(self, name: str) -> Person | None:
        """In a family that is full, the player stays a visitor."""
        return self.called(name) or (self.add(name) if len(self._by_name) < limits.PEOPLE else None)

    def change(self, person: Person, name: str, colour: int) -> None:
        if colour not in range(kinds.COLOURS):
            raise Refusal(Text("A colour is a number from 0 to {last}.", last=kinds.COLOURS - 1))
        self._edit(person.facts, name=self._free(name, person), colour=colour)

    def join(self, person: Person, double: Person) -> None:
        self._edit(double.facts, name=person.name, colour=person.colour)

    def remove(self, person: Person) -> None:
        self._edit(person.facts, is_removed=True)

    def _free(self, typed: str, owner: Person | None = None) -> str:
        [name] = checked_names([typed], 1)
        if not name:
            raise Refusal(Text("Type a name."))
        if self.called(name) not in (None, owner):
            raise Conflict(Text("Somebody else has that name."))
        return name

    def _edit(self, facts: Sequence[Fact], **changes: object) -> None:
        def changed(fact: Fact) -> Fact:
            was, now = fact.value, fact.value | changes
            former = dict.fromkeys(
                name for name in [*was["former_names"], was["name"]] if name != now["name"]
            )
            now["former_names"] = list(former)[-_FORMER_NAMES_KEPT:]
            return edited(fact.key, now, self._now, self._facts.values())

        self._keep([changed(fact) for fact in facts])

    def _keep(self, facts: Sequence[Fact]) -> None:
        self.changes += facts
        self._facts |= {fact.id: fact for fact in facts}
        self._group()

    def _group(self) -> None:
        present: defaultdict[str, list[Fact]] = defaultdict(list)
        self._removed: defaultdict[str, list[Fact]] = defaultdict(list)
        for fact in sorted(self._facts.values(), key=lambda fact: (fact.value["added"], fact.key)):
            groups = self._removed if fact.value["is_removed"] else present
            groups[normalized(fact.value["name"])].append(fact)
        self._by_name = {name: Person(facts) for name, facts in present.items()}
        self._by_id = {each: person for person in self.everybody for each in person.ids}
