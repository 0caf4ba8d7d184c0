"""Thirty-six. `best` is exact for two. With more, it expects each rival to chase its total."""

from functools import cache
from typing import NamedTuple

import numpy as np

from stoher.ai.player import ANY, Player
from stoher.ai.players.up_to import adviser, is_solved
from stoher.ai.probability.estimates import Values
from stoher.engine import ROLL, Choice
from stoher.engine.dice import FACES
from stoher.games.thirty_six.rules import ThirtySix
from stoher.parts.keeping import STAND

GOAL = ThirtySix.goal
OUT = -1
CONTENT = GOAL - 3  # A rival who is not behind is expected to stand from here on.


class Rival(NamedTuple):
    total: int
    is_done: bool
    spares: int


def weigh(game: ThirtySix, choice: Choice) -> dict[str, float]:
    total = game.points[choice.seat]
    rivals = [
        Rival(_or_out(game.points[seat]), seat in game.done, game.spares[seat])
        for seat in game.seats
        if seat != choice.seat
    ]
    spares = game.spares[choice.seat]
    throwing, standing = (
        _duel(total, spares, rivals[0]) if len(rivals) == 1 else _in_a_crowd(total, spares, rivals)
    )
    return {ROLL: throwing, STAND: standing}


advise = adviser(weigh)


def _or_out(total: int) -> int:
    return total if total <= GOAL else OUT


@cache
def _duel(total: int, spares: int, rival: Rival) -> tuple[float, float]:
    """The mover's chance on throwing, and on standing."""

    def after(mine: int, left: int, stops: bool) -> float:
        if not rival.is_done:
            return 1 - max(_duel(rival.total, rival.spares, Rival(mine, stops, 0 if stops else left)))
        return (mine > rival.total) + (mine == rival.total) / 2 if stops else max(_duel(mine, left, rival))

    too_many = after(total, spares - 1, False) if spares else after(OUT, 0, True)
    throws = [after(total + face, spares, False) if total + face <= GOAL else too_many for face in FACES]
    return sum(throws) / 6, after(total, 0, True)


def _in_a_crowd(total: int, spares: int, rivals: list[Rival]) -> tuple[float, float]:
    highest = max(rival.total for rival in rivals)
    standing = {mine: _share(mine, rivals, max(mine, highest, CONTENT)) for mine in range(total, GOAL + 1)}
    too_many = dict.fromkeys(standing, 0.0)
    for _ in range(spares + 1):
        throwing: dict[int, float] = {}
        best: dict[int, float] = {}
        for mine in reversed(standing):
            throwing[mine] = sum(best.get(mine + face, too_many[mine]) for face in FACES) / 6
            best[mine] = max(throwing[mine], standing[mine])
        too_many = best  # With one more spare, such a throw only uses that up.
    return throwing[total], standing[total]


def _share(total: int, rivals: list[Rival], aim: int) -> float:
    """The share of the win to expect after standing on this total."""
    ties = np.ones(1)  # The chance that nobody has more, and that 0, 1, 2 … have as much.
    for theirs, is_done, spares in rivals:
        ends = _ends(theirs, theirs, 0) if is_done else _ends(theirs, aim, spares)
        ties = np.convolve(ties, [1 - ends[total:].sum(), ends[total]])
    return float(ties @ (1 / np.arange(1, len(ties) + 1)))


@cache
def _ends(total: int, aim: int, spares: int) -> Values:
    """The chance of standing on each total, for one who throws to the aim, and on while a spare is left."""
    if total >= (GOAL if spares else aim):
        return np.where(np.arange(GOAL + 1) == total, 1.0, 0.0)
    throws = [
        _ends(total, aim, spares - 1) if spares and total + face > GOAL else _ends(total + face, aim, spares)
        for face in FACES
    ]
    return np.asarray(np.mean(throws, axis=0))


PLAYER = Player(advise, supports={"head_start": ANY}, weigh=weigh, is_solved=is_solved)
