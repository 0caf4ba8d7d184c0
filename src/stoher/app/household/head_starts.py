"""The steps that each person is given. A step is worth much the same in any game, so one serves all."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from stoher.app.household import data, kinds, small_children
from stoher.app.household.facts import Fact, edited
from stoher.app.household.home import Home
from stoher.app.household.people import People
from stoher.app.household.results import RUN, Part, parts_in
from stoher.app.household.seats import credited_to
from stoher.app.table import Table
from stoher.engine import HeadStart, Refusal, Text

_LATEST_GAMES = 30  # A run is looked for among these.


async def remembered(home: Home, people: People) -> dict[str, int]:
    """By the id of each person, or "nameless", that was ever given any."""
    oldest_first = sorted(await home.listed("head-start"), key=lambda fact: fact.stamp)
    return {
        owner: fact.value["steps"] for fact in oldest_first if (owner := _owner(fact.value["person"], people))
    }


async def give(home: Home, people: People, person_id: str, steps: int) -> None:
    if type(steps) is not int or not 0 <= steps <= HeadStart.MOST:
        raise Refusal(Text("A head start has 0 to {most} steps.", most=HeadStart.MOST))
    ids = [person_id] if person_id == kinds.NAMELESS else people.require(person_id).ids
    earlier = await home.get_many(f"head-start:{each}" for each in ids)
    value = kinds.StepsGiven(person=ids[0], steps=steps)
    await home.put([edited(f"head-start:{ids[0]}", value, home.now, earlier.values())])


async def keep(home: Home, table: Table) -> None:
    """What a new table gives its people becomes theirs."""
    people = await home.people()
    known = await remembered(home, people)
    for seat, owner in enumerate(_owners(table, people)):
        if owner and known.get(owner, 0) != (steps := table.match.game.steps_ahead(seat)):
            await give(home, people, owner, steps)


async def as_remembered(home: Home, table: Table) -> Table:
    """A table that nobody has played at, with its people's steps. Any other seat keeps what it has."""
    people, game = await home.people(), table.match.game
    known = await remembered(home, people)
    steps = [
        known.get(owner or "", game.steps_ahead(seat)) for seat, owner in enumerate(_owners(table, people))
    ]
    if steps and steps != list(map(game.steps_ahead, game.seats)):
        with suppress(Refusal):  # A position of their own may leave no room for it.
            options = table.match.rules.checked_options(
                {**table.match.options, "head_start": steps}, game.players
            )
            return Table(replace(table.set_up, options=options), table.seating)
    return table


async def suggested(home: Home, people: People, game: Fact) -> data.SuggestedSteps | None:
    """A small child comes first, then taking a step away, then whoever has some, and then the longest run."""
    known, offers = await remembered(home, people), []
    children = await small_children.among(home, people)
    for part in parts_in(game, people):
        owner, ids = (part.person.id, part.person.ids) if part.person else (kinds.NAMELESS, [kinds.NAMELESS])
        latest = await home.finished(None, ids, _LATEST_GAMES)
        run = _run(part, (each for fact in latest for each in parts_in(fact, people)))
        steps, is_a_child = part.steps_ahead + (-1 if part.has_won else 1), part.person in children
        is_telling = len(run) >= RUN and (part.has_won or is_a_child or _is_more_than_bad_luck(run))
        if is_telling and 0 <= steps <= HeadStart.MOST and steps != known.get(owner, 0):
            urgency = is_a_child, part.has_won, part.steps_ahead > 0, len(run)
            offers.append((urgency, data.SuggestedSteps(seat=part.seat, person=owner, steps=steps)))
    return max(offers, key=lambda offer: offer[0])[1] if offers else None


def _is_more_than_bad_luck(losses: Sequence[Part]) -> bool:
    """Whether it is as rare as `RUN` losses between two. Among five, most people lose most games."""
    return math.prod(1 - 1 / len(part.game["players"]) for part in losses) <= 0.5**RUN


def _run(last: Part, newest_first: Iterable[Part]) -> Sequence[Part]:
    """The person's latest games, of any kind, that had the same result and as many steps."""

    def is_alike(part: Part) -> bool:
        is_decided = any(each["has_won"] for each in part.game["players"])
        return is_decided and (part.has_won, part.steps_ahead) == (last.has_won, last.steps_ahead)

    own = [part for part in newest_first if part.person is last.person and len(part.game["players"]) > 1]
    return list(takewhile(is_alike, own)) if own and own[0].fact.key == last.fact.key else []


def _owners(table: Table, people: People) -> list[str | None]:
    """For each seat. There are none where no head start can be given."""
    if table.match.players == 1 or not table.match.rules.declared_head_start():
        return []
    return [_owner(credited_to(table.seating, seat), people) for seat in table.match.game.seats]


def _owner(person_id: str | None, people: People) -> str | None:
    if person := people.with_id(person_id):
        return person.id
    return person_id if person_id == kinds.NAMELESS else None
