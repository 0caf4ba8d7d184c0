"""Actions as picks from a fixed list.

An action at dice is one pick. A board has too many moves to list, so a move is picked place by place.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

import chess

from stoher.engine import Game
from stoher.games.board import chinese_checkers, morris, peg_solitaire
from stoher.games.board.backgammon import Backgammon
from stoher.games.board.chess import Chess
from stoher.games.board.draughts import Draughts
from stoher.games.turns import RoundTheTable

# Ends a move that could also go on.
DONE = "done"

_PLACE = re.compile(r"[a-z]\d+|\d+|[a-z]+")


def places(game: Game) -> list[str]:
    match game:
        case Chess():
            return list(chess.SQUARE_NAMES)
        case Draughts():
            return list(game.names.values())
        case Backgammon():
            return ["off", *map(str, range(1, 25)), "bar"]
        case morris.Morris():
            return list(morris.POINTS)
        case chinese_checkers.ChineseCheckers():
            return list(chinese_checkers.HOLES)
        case peg_solitaire.PegSolitaire():
            return list(peg_solitaire.HOLES)
    return []


def every_pick(game: Game) -> list[str]:
    match game:
        case Chess():
            return [*places(game), *"qrbn"]
        case Backgammon():
            return [*places(game), *game.every_action(), DONE]
        case chinese_checkers.ChineseCheckers():
            return [*places(game), chinese_checkers.PASS]
        case Draughts():
            return [*places(game), DONE]
        case RoundTheTable():
            return game.every_action()
    return places(game)


def picks_of(game: Game, action: str) -> tuple[str, ...]:
    if isinstance(game, RoundTheTable):
        return tuple(_pairs_of_points(action)) if "/" in action else (action,)
    return tuple(_PLACE.findall(action.replace("x", "-")))


def next_picks(ways: Iterable[Sequence[str]], begun: Sequence[str]) -> set[str]:
    depth = len(begun)
    return {way[depth] if len(way) > depth else DONE for way in ways if way[:depth] == begun}


def _pairs_of_points(play: str) -> Iterable[str]:
    """13/10*/8 is 13, 10, 10, 8, and 8/5(2) is 8, 5, 8, 5."""
    for journey in play.replace("*", "").split():
        way, _, men = journey.rstrip(")").partition("(")
        for step in [*pairwise(way.split("/"))] * int(men or 1):
            yield from step
