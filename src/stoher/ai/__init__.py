"""The computer players. Each game describes its own, and this package has the tools that they share."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import cast

from stoher.ai import ratings
from stoher.ai.advice import LEVELS, Advice, BotFault, Level
from stoher.ai.player import ANY, Opponent, Player
from stoher.ai.players import playouts
from stoher.engine import Game, Match, Refusal, Seat, Text, quoted
from stoher.parts.turns import RoundTheTable
from stoher.registry import description_of

__all__ = [
    "ANIMALS",
    "ANY",
    "LABELS",
    "LEVELS",
    "STAND_IN",
    "Advice",
    "Level",
    "Opponent",
    "Player",
    "accepts_draw",
    "advise",
    "chances",
    "checked_level",
    "checked_opponent",
    "fallback_level",
    "is_built_in",
    "is_opening",
    "legal_action",
    "needs_thought",
    "note",
    "objection_to_concession",
    "own_player",
    "player_at",
    "weigh",
]

# The level that plays on for somebody who resigned.
STAND_IN: Level = "medium"

# What a level is called at a table.
ANIMALS = {"easy": Text("Chick"), "medium": Text("Hare"), "hard": Text("Fox"), "best": Text("Owl")}
LABELS = {
    "easy": Text("Chick: easy"),
    "medium": Text("Hare: medium"),
    "hard": Text("Fox: hard"),
    "best": Text("Owl: best"),
}


def own_player(game: Game) -> Player | None:
    """The game's own player, if it has one that supports the options in force."""
    description = description_of(type(game))
    player = description.load(description.player)
    return player if player and player.can_play(game) else None


def player_at(match: Match) -> Player:
    return own_player(match.game) or playouts.player_for(match)


def is_built_in(opponent: object, rules: type[Game]) -> bool:
    """Whether it is a level or a rating, which the game's own player plays."""
    return opponent in (*LEVELS, *ratings.offered(rules))


def advise(match: Match, level: str, random: Random) -> Advice:
    choice = match.open_choice()
    if not needs_thought(match, level):
        return Advice(choice.actions[0], Text("There is nothing else to do."))
    player = player_at(match)
    if not (rating := level in ratings.offered(match.rules) and ratings.rating_of(level)):
        advice = player.advise(match.game, choice, checked_level(level), random)
    elif player.advise_at_rating:
        advice = player.advise_at_rating(match.game, choice, rating, random)
    else:  # The general player is standing in, and it has no ratings.
        advice = player.advise(match.game, choice, STAND_IN, random)
    return advice._replace(action=legal_action(match, level, advice.action))


def legal_action(match: Match, player: str, action: object) -> str:
    """What a computer player chose, in its standard spelling."""
    try:
        return match.checked_action(action)
    except Refusal as refusal:
        raise BotFault(
            Text("The bot {name} played illegally. {reason}", name=player, reason=refusal.reason)
        ) from None


def needs_thought(match: Match, opponent: str) -> bool:
    if len(match.open_choice().actions) > 1:
        return True
    return opponent == "best" and description_of(match.rules).explains_forced_moves


def weigh(match: Match, *, quickly: bool = False) -> Mapping[str, float] | None:
    """`Player.weigh` for the open choice. Nothing can be told while the opening throw lasts."""
    player = player_at(match)
    judge = (quickly and player.weigh_quickly) or player.weigh
    return None if is_opening(match.game) else judge(match.game, match.open_choice())


def chances(match: Match) -> Sequence[float] | None:
    """`Player.chances` for the open choice."""
    return None if is_opening(match.game) else player_at(match).chances(match.game, match.open_choice())


def is_opening(game: Game) -> bool:
    return isinstance(game, RoundTheTable) and game.opening is not None


def accepts_draw(game: Game, seat: Seat) -> bool:
    return game.leaders() != [seat]


def objection_to_concession(game: Game, computers: Iterable[Seat], size: str) -> Text | None:
    """There is none if the computers in these seats are content to win the present game by so much."""
    if all(
        not (player := own_player(game)) or player.accepts_concession(game, seat, size) for seat in computers
    ):
        return None
    return Text("The computer hopes to win more than that, and plays on.")


def note(rules: type[Game]) -> Text | None:
    """What people should know about this game's player on this computer."""
    description = description_of(rules)
    tell = description.load(description.player_note)
    return tell() if tell else None


def fallback_level(rules: type[Game], opponent: str) -> str | None:
    """Who can play for this opponent while the game's player is being prepared, if anybody can."""
    waiting = description_of(rules).prepared_levels
    if waiting and opponent in ratings.offered(rules):
        return None
    if opponent not in waiting:
        return opponent
    return "hard" if opponent == "best" and "hard" not in waiting else None


def checked_opponent(name: object, known: Collection[str]) -> str:
    if isinstance(name, str) and name in known:
        return name
    raise Refusal(
        Text(
            "There is no level {name}. The levels are: {levels}.",
            name=quoted(name),
            levels=ratings.listed(known),
        )
    )


def checked_level(level: object) -> Level:
    return cast(Level, checked_opponent(level, LEVELS))
