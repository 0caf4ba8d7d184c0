"""The booklet's game for two, solved. Points are counted in fifties.

A whole score can be lost, so each target needs its own table. For a high one the table has only some of the
scores, and those between are interpolated.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import from_the_cache, lean_kernel
from stoher.ai.probability.estimates import Values, from_duels
from stoher.games.dice_100.player.turn import kinds_of_throw, play_turn
from stoher.games.dice_100.scoring import BY_THE_BOOKLET

DICE = BY_THE_BOOKLET.dice
LARGEST_EXACT = 30
COARSE_SCORES = 16
COARSE_SWEEPS = 35
HORIZON = 60  # No turn is followed further than this.


def waiting(target: int, own: Values, rivals: tuple[int, ...]) -> Values:
    """The chance of winning from each of these scores, when the rivals throw next."""
    scores, table = chances(target)
    rows = [[np.interp(rival, scores, column) for column in table.T] for rival in rivals]
    return np.where(own >= target, 1, from_duels([1 - np.interp(own, scores, row) for row in rows]))


@lru_cache(maxsize=32)
def chances(target: int) -> tuple[Values, Values]:
    """The scores, and the chance at the start of a turn by the mover's score and the other's."""
    return _scores(target), from_the_cache(solve, (target,), __name__)


def _scores(target: int) -> Values:
    return np.linspace(0, target - 1, target if target <= LARGEST_EXACT else COARSE_SCORES)


def solve(target: int) -> Values:
    scores = _scores(target)
    table = 0.5 + (scores[:, None] - scores) / (2 * target)
    banked, values = np.zeros(HORIZON), np.zeros((HORIZON, DICE + 1))
    for _ in range(1000 if target <= LARGEST_EXACT else COARSE_SWEEPS):
        before = table.copy()
        _sweep(table, scores, target, banked, values, *kinds_of_throw(BY_THE_BOOKLET))
        if np.abs(table - before).max() < 1e-9:
            break
    return table


@lean_kernel
def _sweep(
    table: Values,
    scores: Values,
    target: int,
    banked: Values,
    values: Values,
    odds: Values,
    kinds: NDArray[np.int64],
) -> None:
    last = len(scores) - 1
    for own in range(last, -1, -1):
        size = min(int(target - scores[own]) + 2, HORIZON)
        for other in range(last, -1, -1):
            for stake in range(size):
                banked[stake] = 1
                if scores[own] + stake < target - 0.5:
                    place = min((scores[own] + stake) * last / max(target - 1, 1), last)
                    below = int(place)
                    rise = table[other, min(below + 1, last)] - table[other, below]
                    banked[stake] -= table[other, below] + (place - below) * rise
            play_turn(values, banked[:size], 1 - table[other, own], 1 - table[other, 0], odds, kinds)
            table[own, other] = values[0, DICE]
