"""The family's results at the daily games."""

from collections.abc import Iterable
from datetime import date

from stoher.app.household import data, kinds
from stoher.app.household.facts import Fact, is_played_out
from stoher.engine import Refusal, Text, quoted


def results_in(games: Iterable[Fact]) -> list[data.DailyResult]:
    """The latest day first. Whoever plays a day again knows its dice, so only the first time counts."""
    first: dict[tuple[str, str], data.DailyResult] = {}
    for fact in sorted(games, key=lambda fact: (fact.value["time"], fact.key)):
        game: kinds.Game = fact.value
        if game["day"] and is_played_out(game):
            score = game["players"][0]["score"]
            result = data.DailyResult(
                id=fact.id, game=game["game"], day=game["day"], score=score, marks=game["marks"]
            )
            first.setdefault((game["day"], game["game"]), result)
    return [first[key] for key in sorted(first, reverse=True)]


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
