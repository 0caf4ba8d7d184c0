"""Which of a household's people are small children, who cannot read yet."""

from stoher.app.household import kinds
from stoher.app.household.facts import Fact, edited
from stoher.app.household.home import Home
from stoher.app.household.people import People, Person

_KIND = "small-child"


async def among(home: Home, people: People) -> list[Person]:
    """Somebody who was joined with a double may have a mark under each id. The newest counts."""
    marks = sorted(await home.listed(_KIND), key=lambda fact: fact.stamp)
    is_small = {people.with_id(fact.value["person"]): fact.value["is_small_child"] for fact in marks}
    return [person for person in people.everybody if is_small.get(person)]


async def mark(home: Home, person: Person, is_small_child: bool) -> Fact:
    earlier = await home.get_many(f"{_KIND}:{each}" for each in person.ids)
    value = kinds.SmallChild(person=person.id, is_small_child=is_small_child)
    return edited(f"{_KIND}:{person.id}", value, home.now, earlier.values())
