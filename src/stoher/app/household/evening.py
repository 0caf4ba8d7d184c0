"""A games evening: who plays, and a programme. Its standing comes from the games' own results."""

import secrets
from collections.abc import Sequence

from stoher.app import limits
from stoher.app.errors import Conflict, NotFound
from stoher.app.household import data, kinds, wording
from stoher.app.household.facts import Fact, edited
from stoher.app.household.home import Home
from stoher.app.household.people import People
from stoher.app.household.wording import is_won_by_a_team
from stoher.app.names import unique_names
from stoher.app.seating import HUMAN, OPEN, checked_player
from stoher.engine import Refusal, Text
from stoher.engine.names import checked_names
from stoher.registry import find_game

_FOR_A_WIN, _FOR_A_SHARE = 2, 1
_SEATS = range(2, 13)
_LONGEST_MINUTES = 24 * 60


async def current(home: Home) -> Fact:
    """If a merge has brought a second evening, the one that was begun later comes first."""
    for fact in await home.listed("evening", 1):
        return fact
    raise NotFound(Text("No evening is under way."))


def with_games(fact: Fact, games: Sequence[kinds.EveningGame], now: int) -> Fact:
    return edited(fact.key, fact.value | {"games": list(games)}, now, [fact])


async def shown(home: Home, people: People) -> data.Evening | None:
    try:
        evening: kinds.Evening = (await current(home)).value
    except NotFound:
        return None
    seats, games = evening["seats"], await progress(home, evening)
    speaker = wording.speaker_among(seats, people, home.language)
    return data.Evening(
        seats=[seat["player"] for seat in seats],
        names=[speaker.name(seat) for seat in range(len(seats))],
        minutes=evening["minutes"],
        no_stakes=evening["no_stakes"],
        games=games,
        standing=[
            sum(game["points"][seat] for game in games if game["points"]) for seat in range(len(seats))
        ],
    )


async def progress(home: Home, evening: kinds.Evening) -> list[data.EveningGame]:
    """A game whose table is gone, or was never played at, can be begun again."""
    games = []
    for planned in evening["games"]:
        fact = await home.game(planned["table"]) if planned["table"] else None
        if not fact:
            table, points = None, planned["points"]
        elif fact.is_gone or fact.value["status"] == "unplayed":
            table, points = None, None
        else:
            table, points = fact.id, points_in(fact.value)
        fits = points and len(points) == len(evening["seats"])
        games.append(data.EveningGame(game=planned["game"], table=table, points=points if fits else None))
    return games


def planned(
    people: People, seats: Sequence[str], names: Sequence[str | None], minutes: int, no_stakes: bool, now: int
) -> Fact:
    """With no games yet."""
    if len(seats) not in _SEATS or OPEN in seats:
        raise Refusal(Text("An evening is for 2 to 12 players. The computer can be one of them."))
    if not 0 < minutes <= _LONGEST_MINUTES:
        raise Refusal(Text("An evening lasts from a minute to a day."))
    seated = []
    for player, name in zip(seats, unique_names(checked_names(names, len(seats))), strict=True):
        person = people.find_or_add(name) if name and player == HUMAN else None
        seated.append(kinds.EveningSeat(player=player, name=name, person=person.id if person else None))
    evening = kinds.Evening(begun=now, seats=seated, minutes=minutes, no_stakes=no_stakes, games=[])
    return Fact(f"evening:{secrets.token_hex(8)}", now, evening)


async def with_programme(home: Home, fact: Fact, games: Sequence[str]) -> Fact:
    """A game that stays on the programme keeps its table. One that has been played cannot be dropped."""
    evening: kinds.Evening = fact.value
    games = [find_game(game).id for game in games]
    if len(set(games)) != len(games) or len(games) > limits.EVENING_GAMES:
        raise Refusal(Text("A programme has each game once."))
    if any(game["points"] and game["game"] not in games for game in await progress(home, evening)):
        raise Conflict(Text("A game that has been played stays on the programme."))
    kept = {game["game"]: game for game in evening["games"]}
    programme = [kept.get(game) or _new_game(game, evening["seats"]) for game in games]
    return with_games(fact, programme, home.now)


def _new_game(game_id: str, seats: Sequence[kinds.EveningSeat]) -> kinds.EveningGame:
    rules = find_game(game_id)
    rules.checked_players(len(seats), rules.needed_for_players().get(len(seats), {}))
    for seat in seats:
        checked_player(seat["player"], rules)
    return kinds.EveningGame(game=rules.id, table=None, points=None)


def points_in(game: kinds.Game) -> list[int] | None:
    """At dice, no winner means that all have lost. On a board it is a draw."""
    if game["status"] != "over":
        return None
    scoring = [player["has_won"] for player in game["players"]]
    if not any(scoring) and game["kind"] != "dice":
        scoring = [True] * len(scoring)
    is_shared = sum(scoring) > 1 and not is_won_by_a_team(game)
    return [scores * (_FOR_A_SHARE if is_shared else _FOR_A_WIN) for scores in scoring]
