"""The people of a household.

A game names its players by id. Each change to a person is a fact of its own, and these are gone through in
the order of time. Two ids that ever have one name at the same time are one person from then on. That is how
two households that each know an Eva come to have one, and how a double is joined.
"""

import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from stoher.app import limits
from stoher.app.errors import Conflict, NotFound
from stoher.app.household import data, kinds
from stoher.app.household.facts import Fact
from stoher.app.names import normalized
from stoher.engine import Refusal, Text
from stoher.engine.names import checked_names


@dataclass(eq=False)
class Person:
    ids: list[str]  # The oldest first.
    name: str = ""
    colour: int = 0
    is_removed: bool = False
    former_names: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.ids[0]

    def shown(self) -> data.Person:
        return data.Person(id=self.id, name=self.name, colour=self.colour)


def person_fact(person_id: str, name: str, colour: int, time: int, is_removed: bool = False) -> Fact:
    change = kinds.PersonChange(person=person_id, name=name, colour=colour, is_removed=is_removed)
    return Fact(f"person:{person_id}:{time}", time, change)


class People:
    """Each change takes effect here at once, and is added to `changes`, which are then to be stored."""

    def __init__(self, facts: Iterable[Fact], now: int) -> None:
        self.changes: list[Fact] = []
        self._time = now  # For the next change.
        self._by_id: dict[str, Person] = {}  # In the order in which they came. The removed are here too.
        self._by_name: dict[str, Person] = {}
        for fact in sorted(facts, key=lambda fact: (fact.version, fact.key)):
            self._apply(fact)

    @property
    def everybody(self) -> list[Person]:
        return [person for person in dict.fromkeys(self._by_id.values()) if not person.is_removed]

    def called(self, name: str) -> Person | None:
        return self._by_name.get(normalized(name))

    def with_id(self, person_id: str | None) -> Person | None:
        """`None` for somebody who was removed, or who belongs to another household."""
        person = self._by_id.get(person_id or "")
        return person if person and not person.is_removed else None

    def require(self, person_id: str) -> Person:
        if person := self.with_id(person_id):
            return person
        raise NotFound(Text("That person is no longer in the family."))

    def outdated_names(self) -> dict[str, str]:
        """For each name that nobody has any more, the present one. It is empty for somebody removed."""
        names = {name: "" for person in self._removed() for name in [*person.former_names, person.name]}
        names |= {former: person.name for person in self.everybody for former in person.former_names}
        return {old: new for old, new in names.items() if not self.called(old)}

    def add(self, name: str) -> Person:
        """Somebody who was removed comes back, with their results."""
        name = self._free(name)
        if len(self._by_name) >= limits.PEOPLE:
            raise Refusal(Text("A family may have at most {most} people.", most=limits.PEOPLE))
        if namesakes := [person for person in self._removed() if normalized(person.name) == normalized(name)]:
            self._record(namesakes[-1].id, name, namesakes[-1].colour)
        else:
            self._record(secrets.token_hex(8), name, self._least_worn_colour())
        return self._by_name[normalized(name)]

    def find_or_add(self, name: str) -> Person | None:
        """In a family that is full, the player stays a visitor."""
        return self.called(name) or (self.add(name) if len(self._by_name) < limits.PEOPLE else None)

    def change(self, person: Person, name: str, colour: int) -> None:
        if colour not in range(kinds.COLOURS):
            raise Refusal(Text("A colour is a number from 0 to {last}.", last=kinds.COLOURS - 1))
        self._record(person.id, self._free(name, person), colour)

    def join(self, person: Person, double: Person) -> None:
        self._record(double.id, person.name, person.colour)

    def remove(self, person: Person) -> None:
        self._record(person.id, person.name, person.colour, is_removed=True)

    def _removed(self) -> list[Person]:
        return [person for person in self._by_id.values() if person.is_removed]

    def _least_worn_colour(self, wished: int = 0) -> int:
        wearers = Counter(person.colour for person in self.everybody)
        return min([wished, *range(kinds.COLOURS)], key=wearers.__getitem__)

    def _fitted_in(self, newcomer: kinds.PersonChange, time: int) -> kinds.PersonChange:
        """Somebody from another household changes nobody's spelling, and takes nobody's colour."""
        if namesake := self.called(newcomer["name"]):
            return newcomer | {"name": namesake.name, "colour": namesake.colour}
        # The people of version 0.1.0 have places instead of times, and keep the colours that they chose.
        is_taken_over = time < limits.PEOPLE
        return (
            newcomer if is_taken_over else newcomer | {"colour": self._least_worn_colour(newcomer["colour"])}
        )

    def _free(self, typed: str, owner: Person | None = None) -> str:
        [name] = checked_names([typed], 1)
        if not name:
            raise Refusal(Text("Type a name."))
        if self.called(name) not in (None, owner):
            raise Conflict(Text("Somebody else has that name."))
        return name

    def _record(self, person_id: str, name: str, colour: int, is_removed: bool = False) -> None:
        self.changes.append(person_fact(person_id, name, colour, self._time, is_removed))
        self._apply(self.changes[-1])

    def _apply(self, fact: Fact) -> None:
        change: kinds.PersonChange = fact.value
        self._time = max(self._time, fact.version + 1)  # Another device's clock may run ahead of ours.
        if change["person"] not in self._by_id:
            change = self._fitted_in(change, fact.version)
        person = self._by_id.setdefault(change["person"], Person([change["person"]]))
        if self.called(person.name) is person:
            del self._by_name[normalized(person.name)]
        if person.name not in ("", change["name"]):
            person.former_names.append(person.name)
        person.name, person.colour, person.is_removed = change["name"], change["colour"], change["is_removed"]
        if person.is_removed:
            return
        if namesake := self.called(person.name):
            person.ids = [each for each, owner in self._by_id.items() if owner in (person, namesake)]
            person.former_names += namesake.former_names
            self._by_id |= dict.fromkeys(person.ids, person)
        self._by_name[normalized(person.name)] = person
