"""What the box shows of a household."""

from collections import Counter
from collections.abc import Sequence

from stoher.app import limits
from stoher.app.household import data, days, evening, facts, head_starts, house_rules, small_children, wording
from stoher.app.household.facts import Fact
from stoher.app.household.home import Home
from stoher.app.household.people import People
from stoher.registry import all_games

_RECENT_GAMES = 60
_FAVOURITES = 6
_LATEST_DAILY_GAMES = 20


async def overview(home: Home) -> data.Overview:
    people, recent = await home.people(), await home.finished(most=_RECENT_GAMES)
    return data.Overview(
        people=[person.shown() for person in people.everybody],
        small_children=[person.id for person in await small_children.among(home, people)],
        outdated_names=people.outdated_names(),
        under_way=await _under_way(home, people, recent),
        ticked=await home.ticked([game.id for game in all_games()]),
        favourites=_favourites(recent),
        rules={fact.value["game"]: fact.value["options"] for fact in await home.listed("rules")},
        named_rules=dict(await house_rules.named(home)),
        head_starts=await head_starts.remembered(home, people),
        evening=await evening.shown(home, people),
        latest_days=days.results_in(await home.listed(facts.DAILY, _LATEST_DAILY_GAMES), people),
    )


async def _under_way(home: Home, people: People, recent: Sequence[Fact]) -> list[data.UnfinishedGame]:
    games = await home.listed(facts.UNDER_WAY, limits.UNFINISHED_LISTED)
    put_away = await home.get_many(f"put-away:{fact.id}" for fact in games)
    latest: dict[object, int] = {}
    for fact in [*games, *recent]:
        latest[_occasion(fact)] = max(latest.get(_occasion(fact), 0), fact.value["time"])
    return [
        data.UnfinishedGame(
            **wording.kept_game(fact, people, home.language),
            is_superseded=fact.value["time"] < latest[_occasion(fact)],
        )
        for fact in games
        if fact.id not in put_away or put_away[fact.id].value["time"] < fact.value["time"]
    ]


def _occasion(fact: Fact) -> object:
    players = fact.value["players"]
    return fact.value["game"], fact.value["day"], *(each["person"] or each["name"] for each in players)


def _favourites(recent: Sequence[Fact]) -> list[str]:
    """Nobody plays a solved puzzle again, and the daily games have their own place."""
    games = (fact.value for fact in recent)
    counts = Counter(game["game"] for game in games if game["kind"] != "matchsticks" and not game["day"])
    return [game for game, _ in counts.most_common(_FAVOURITES)]
