"""What another household's facts would add to ours."""

from collections.abc import Sequence

from stoher.app.household import data
from stoher.app.household.facts import Fact, newest_of
from stoher.app.household.people import People


def compare(ours: Sequence[Fact], theirs: Sequence[Fact]) -> tuple[list[Fact], data.Merged]:
    """The facts to store, and an account of them."""
    stamps = {fact.key: fact.stamp for fact in ours}
    new = [fact for fact in theirs if fact.stamp > stamps.get(fact.key, "")]
    statuses = [fact.value["status"] for fact in theirs if _is_game(fact)]
    return new, data.Merged(
        people=_names(theirs),
        finished=statuses.count("over"),
        unfinished=statuses.count("under-way"),
        new_people=max(0, len(_names([*ours, *new])) - len(_names(ours))),
        new_games=sum(map(_is_game, new)),
        changes_anything=bool(new),
    )


def _is_game(fact: Fact) -> bool:
    return fact.kind == "game" and not fact.is_gone and fact.value["status"] != "unplayed"


def _names(facts: Sequence[Fact]) -> list[str]:
    people = People(newest_of(fact for fact in facts if fact.kind == "person"), now=0)
    return [person.name for person in people.everybody]
