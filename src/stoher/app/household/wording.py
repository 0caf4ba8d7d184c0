"""The games of a household as a page lists them, with people's present names."""

from collections.abc import Sequence
from contextlib import suppress

from stoher import words
from stoher.app.household import data, kinds
from stoher.app.household.facts import Fact
from stoher.app.household.people import People
from stoher.app.state import speaker_for
from stoher.engine import Game, HeadStart, Match, Refusal, Speaker, Starter, Text
from stoher.registry import find_game
from stoher.words.snapshot import headline_for


def installed(game_id: str) -> type[Game] | None:
    """A file may bring results of a game from outside the box."""
    try:
        return find_game(game_id)
    except Refusal:
        return None


def title(game: kinds.Game, speaker: Speaker) -> str:
    game_id = game["game"]
    if game_id == kinds.ANY_GAME:
        return speaker.say(Text("Score pad"))
    return speaker.say(rules.name_with(game["options"])) if (rules := installed(game_id)) else game_id


def is_won_by_a_team(game: kinds.Game) -> bool:
    if sum(player["has_won"] for player in game["players"]) > 1 and (rules := installed(game["game"])):
        with suppress(Refusal):  # A score pad has options of its own.
            return Match(rules, len(game["players"]), game["options"]).game.has_teams
    return False


def speaker_among(
    seats: Sequence[kinds.Player | kinds.EveningSeat], people: People, language: str
) -> Speaker:
    names = [person.name if (person := people.with_id(seat["person"])) else seat["name"] for seat in seats]
    return speaker_for([seat["player"] for seat in seats], names, language)


def kept_game(fact: Fact, people: People, language: str) -> data.KeptGame:
    game: kinds.Game = fact.value
    players, speaker = game["players"], speaker_among(game["players"], people, language)
    winners = [seat for seat, player in enumerate(players) if player["has_won"]]
    head_starts = kinds.head_starts_in(game)
    headline = headline_for(
        game["kind"], len(players), winners, players[0]["has_resigned"], is_won_by_a_team(game)
    )
    return data.KeptGame(
        id=fact.id,
        game=game["game"],
        kind=game["kind"],
        title=title(game, speaker),
        day=game["day"],
        time=game["time"],
        players=[
            data.KeptPlayer(
                player=player["player"],
                name=speaker.name(seat),
                person=person.shown() if (person := people.with_id(player["person"])) else None,
                # Where the score counts losses, the minus shows that less is better.
                score=player["standing"] if player["standing"] == -player["score"] else player["score"],
                has_won=player["has_won"],
                head_start=head_starts[seat],
            )
            for seat, player in enumerate(players)
        ],
        result=speaker.say(headline) if game["status"] == "over" else None,
        marks=game["marks"],
    )


def record(fact: Fact, seat: int, language: str) -> data.Record:
    game: kinds.Game = fact.value
    speaker, rules = words.speaker(language), installed(game["game"])
    differences = [
        Text("{label}: {value}", label=option.label, value=option.show(value))
        for name, option in (rules.options() if rules else {}).items()
        if not isinstance(option, Starter | HeadStart)
        and (value := game["options"].get(name, option.default)) != option.default
        and option.allows(value, len(game["players"]))
    ]
    if "real-dice" in game["marks"]:
        differences.append(Text("Real dice"))
    return data.Record(
        id=fact.id,
        game=game["game"],
        title=title(game, speaker),
        rules=[speaker.say(difference) for difference in differences],
        score=game["players"][seat]["score"],
        measure=speaker.say((rules or Game).score_label),
        time=game["time"],
    )
