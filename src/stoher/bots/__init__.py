"""The computer players.

A game's player is the module named after the game, or else after a part that it is built on. It has a
function `advise`, and may have `prepare`. For Review it has `turn` or `weigh`, and may have the other
functions that this module passes on to it.

A player is given the table as everybody sees it, never the match, so it cannot see a die before it is thrown.
"""

import importlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, cast

from stoher.bots import preparation, stockfish
from stoher.bots.advice import LEVELS, Advice, Level
from stoher.bots.storage import source
from stoher.engine import Choice, Game, Refusal, Text, quoted
from stoher.games.turns import RoundTheTable

if TYPE_CHECKING:
    from stoher.bots.reckoning.solitaire import Solitaire
    from stoher.bots.turns import Turn

__all__ = [
    "LABELS",
    "LEVELS",
    "STAND_IN",
    "Advice",
    "Level",
    "accepts_draw",
    "advise",
    "chances",
    "checked_level",
    "checked_opponent",
    "fault",
    "is_in_equity",
    "is_searched",
    "is_solved",
    "make_ready",
    "might_advise",
    "needs_thought",
    "note",
    "opponents",
    "points_won",
    "prepare_in_background",
    "readiness",
    "solitaire_of",
    "turn",
    "understudy",
    "weigh",
    "weigh_quickly",
]

# The level that plays on for somebody who resigned.
STAND_IN: Level = "medium"
# Here a beginner never searches, so a child's first game need not wait for the compiler.
_EASY_WITHOUT_KERNELS = ("chess", "draughts", "morris")

LABELS = {
    "easy": Text("Computer: easy"),
    "medium": Text("Computer: medium"),
    "hard": Text("Computer: hard"),
    "best": Text("Computer: best"),
}


def opponents(rules: type[Game]) -> dict[str, Text]:
    """The computer players that can take a seat at this game, with their labels."""
    has_stockfish = rules.id == "chess" and stockfish.find()
    return LABELS | ({stockfish.NAME: Text("Computer: Stockfish")} if has_stockfish else {})


def checked_opponent(name: object, known: Collection[str]) -> str:
    if isinstance(name, str) and name in known:
        return name
    raise Refusal(
        Text(
            "There is no level {name}. The levels are: {levels}.", name=quoted(name), levels=", ".join(known)
        )
    )


def checked_level(level: object) -> Level:
    return cast(Level, checked_opponent(level, LEVELS))


def needs_thought(game: Game, choice: Choice, opponent: str) -> bool:
    # The solver of peg solitaire has something to say even of a forced jump.
    return len(choice.actions) > 1 or (game.id, opponent) == ("peg-solitaire", "best")


def advise(game: Game, choice: Choice, opponent: str, random: Random) -> Advice:
    if not needs_thought(game, choice, opponent):
        return Advice(choice.actions[0], Text("There is nothing else to do."))
    if opponent == stockfish.NAME and game.id == "chess":
        if program := stockfish.find():
            return stockfish.advise(game, program)
        opponent = "best"  # It has been removed since the game began.
    advice: Advice = _player(type(game)).advise(game, choice, checked_level(opponent), random)
    return advice


def weigh(game: Game, choice: Choice) -> Mapping[str, float] | None:
    """The mover's chance of winning after each legal action, a draw counting half, if we can tell.

    In a game that `is_in_equity`, it is the points to expect.
    """
    judge = getattr(_player(type(game)), "weigh", None)
    return judge(game, choice) if judge and not _is_opening(game) else None


def weigh_quickly(game: Game, choice: Choice) -> Mapping[str, float] | None:
    """A rougher `weigh`, where that is too slow to go through a whole game."""
    judge = getattr(_player(type(game)), "weigh_quickly", None)
    return judge(game, choice) if judge and not _is_opening(game) else weigh(game, choice)


def is_in_equity(game: Game) -> bool:
    """Whether it matters by how much the game is won."""
    judge = getattr(_player(type(game)), "is_in_equity", None)
    return bool(judge and judge(game))


def points_won(game: Game, winners: Collection[int]) -> Sequence[float]:
    """What each seat has won or lost, at the end of a game that `is_in_equity`."""
    points: Sequence[float] = _player(type(game)).points_won(game, winners)
    return points


def is_searched(rules: type[Game]) -> bool:
    return hasattr(_player(rules), "turn")


def turn(game: Game) -> "Turn[Any]":
    """The present position of a game that `is_searched`."""
    found: Turn[Any] = _player(type(game)).turn(game)
    return found


def might_advise(game: Game, choice: Choice, action: str) -> bool:
    """Whether `best` could give this action on another day, where whim or the clock has a say."""
    judge = getattr(_player(type(game)), "might_advise", None)
    return bool(judge and judge(game, choice, action))


def fault(game: Game, played: str, better: str) -> Text | None:
    """What an action allows or misses, beside a better one."""
    judge = getattr(_player(type(game)), "fault", None)
    return judge(game, played, better) if judge else None


def chances(game: Game, choice: Choice) -> Sequence[float] | None:
    """Each seat's chance of winning before this choice is made, a draw counting half, if we can tell."""
    judge = getattr(_player(type(game)), "chances", None)
    return judge(game, choice) if judge and not _is_opening(game) else None


def is_solved(game: Game) -> bool:
    """Whether `weigh` is exact, for two players who both play best from there on."""
    judge = getattr(_player(type(game)), "is_solved", None)
    return bool(judge and judge(game))


def solitaire_of(game: Game) -> "Solitaire[Any, Any] | None":
    """The solution of a game in which each player fills a sheet alone."""
    solver = getattr(_player(type(game)), "solitaire_of", None)
    return solver(game) if solver else None


def note(rules: type[Game]) -> Text | None:
    """What people should know about this game's player on this computer."""
    # Most have nothing to say, and are slow to import.
    return _player(rules).note() if (name := _module(rules)) and "def note(" in source(name) else None


def accepts_draw(game: Game, seat: int) -> bool:
    return game.leaders() != [seat]


def objection_to_concession(game: Game, computers: Iterable[int], size: str) -> Text | None:
    """There is none if the computers in these seats are content to win the present game by so much."""
    if all(_player(type(game)).accepts_concession(game, seat, size) for seat in computers):
        return None
    return Text("The computer hopes to win more than that, and plays on.")


def prepare_in_background(games: Iterable[type[Game]]) -> None:
    """Start compiling and solving whatever is not yet in the cache, and return at once."""
    preparation.start(filter(None, map(_module, games)))


def readiness(rules: type[Game]) -> float:
    """How far the compiling and solving for this game has got, from 0 to 1."""
    return preparation.progress(name) if (name := _module(rules)) else 1.0


def make_ready(rules: type[Game]) -> None:
    """Wait until this game's player can reply at once. Without this, its first reply does the work."""
    if name := _module(rules):
        preparation.finish(name)


def understudy(rules: type[Game], opponent: str) -> str | None:
    """Who can play for this opponent until the game is ready. The lower levels at dice need no table."""
    if rules.kind == "dice":
        return "hard" if opponent == "best" else opponent
    return opponent if opponent == "easy" and rules.id in _EASY_WITHOUT_KERNELS else None


def _is_opening(game: Game) -> bool:
    return isinstance(game, RoundTheTable) and game.opening is not None


def _player(rules: type[Game]) -> Any:
    name = _module(rules)
    return importlib.import_module(name) if name else None


@cache
def _module(rules: type[Game]) -> str:
    names = (f"{__name__}.{name}" for kind in rules.__mro__ for name in reversed(kind.__module__.split(".")))
    return next(filter(source, names), "")  # A board game without choices has no player.
