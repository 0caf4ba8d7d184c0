"""The family's results at the daily games."""

from collections.abc import Iterable
from datetime import date

from stoher.app.household import data, kinds
from stoher.app.household.facts import Fact, is_played_out
from stoher.app.household.home import Home
from stoher.app.household.people import People
from stoher.app.table import Table
from stoher.engine import Refusal, Text, quoted
from stoher.registry import description_of


def results_in(games: Iterable[Fact], people: People) -> list[data.DailyResult]:
    """The latest day first. Whoever plays a day again knows its dice, so only their first time counts."""
    first: dict[tuple[str, str, str], data.DailyResult] = {}
    for fact in sorted(games, key=lambda fact: (fact.value["time"], fact.key)):
        game: kinds.Game = fact.value
        if game["day"] and is_played_out(game):
            player = game["players"][0]
            person = people.with_id(player["person"])
            result = data.DailyResult(
                id=fact.id,
                game=game["game"],
                day=game["day"],
                name=person.name if person else player["name"] or "",
                score=player["score"],
                marks=game["marks"],
            )
            first.setdefault((result["day"], result["game"], result["name"]), result)
    return sorted(first.values(), key=lambda result: (result["day"], result["game"]), reverse=True)


async def mark_a_second_try(home: Home, table: Table) -> None:
    """At a new table. Whoever has finished or given up a day's game has seen its answer, or its dice."""
    if description_of(table.match.rules).is_daily:
        person = (await home.people()).with_id(table.seating.person_at(0))
        games = await home.finished(table.set_up.game, person.ids if person else [kinds.NAMELESS])
        if any(fact.value["day"] == table.match.options["date"] for fact in games):
            table.load_seating(table.seating.with_mark("second-try"))


def with_streaks(results: list[data.DailyResult], today: str) -> data.Days:
    """A day that is made up later counts, so a missed one need not end a streak."""
    if not kinds.is_day(today):
        raise Refusal(Text("A day is written like 2027-03-14, not {value}.", value=quoted(today)))
    lengths: dict[int, int] = {}  # Of the streak that ends on each day.
    for day in sorted({date.fromisoformat(result["day"]).toordinal() for result in results}):
        lengths[day] = lengths.get(day - 1, 0) + 1
    now = date.fromisoformat(today).toordinal()
    streak = lengths.get(now) or lengths.get(now - 1, 0)
    return data.Days(results=results, streak=streak, longest_streak=max(lengths.values(), default=0))
