"""The computer players.

A game's player is `advise` in the module named after the game, or else after a part that it is built on.

A player is given the table as everybody sees it, never the match, so it cannot see a die before it is thrown.
"""

import importlib.util
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from stoher.bots.advice import LEVELS, Advice, Level
from stoher.engine import Choice, Game, Refusal, Text, quoted

__all__ = ["LEVELS", "STAND_IN", "Advice", "Level", "accepts_draw", "advise", "checked_level"]

# The level that plays on for somebody who resigned.
STAND_IN: Level = "medium"

Adviser = Callable[[Any, Choice, Level, Random], Advice]


def checked_level(level: object) -> Level:
    for known in LEVELS:
        if level == known:
            return known
    raise Refusal(
        Text(
            "There is no level {name}. The levels are: {levels}.",
            name=quoted(level),
            levels=", ".join(LEVELS),
        )
    )


def advise(game: Game, choice: Choice, level: Level, random: Random) -> Advice:
    if len(choice.actions) == 1:
        return Advice(choice.actions[0], Text("There is nothing else to do."))
    return _adviser(type(game))(game, choice, level, random)


def accepts_draw(game: Game, seat: int) -> bool:
    return game.leaders() != [seat]


@cache
def _adviser(game: type[Game]) -> Adviser:
    names = (f"{__name__}.{name}" for kind in game.__mro__ for name in reversed(kind.__module__.split(".")))
    adviser: Adviser = importlib.import_module(next(filter(importlib.util.find_spec, names))).advise
    return adviser
