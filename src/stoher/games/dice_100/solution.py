"""Dice 100 for two, solved. Points are counted in fifties.

A whole score can be lost, so each target needs its own table. For a high one the table has only some of the
scores, and those between are interpolated.
"""

from collections import defaultdict
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import from_the_cache, lean_kernel
from stoher.ai.probability.estimates import Values
from stoher.ai.probability.throws import throws_of
from stoher.games.dice_100.rules import DICE, ways_to_score

UNIT = 50
LARGEST_EXACT = 30
COARSE_SCORES = 16
COARSE_SWEEPS = 35
HORIZON = 60  # No turn is followed further than this.
BEST_THROW = 16  # Three sixes and two ones.


@lru_cache(maxsize=32)
def chances(target: int) -> tuple[Values, Values]:
    """The scores, and the chance at the start of a turn by the mover's score and the other's."""
    return _scores(target), from_the_cache(solve, (target,), __name__)


def _scores(target: int) -> Values:
    return np.linspace(0, target - 1, target if target <= LARGEST_EXACT else COARSE_SCORES)


def solve(target: int) -> Values:
    scores = _scores(target)
    table = 0.5 + (scores[:, None] - scores) / (2 * target)
    size = HORIZON + BEST_THROW
    for _ in range(1000 if target <= LARGEST_EXACT else COARSE_SWEEPS):
        before = table.copy()
        _sweep(table, scores, target, np.zeros(size), np.zeros((size, DICE + 1)), *_throws())
        if np.abs(table - before).max() < 1e-9:
            break
    return table


def throwing(banked: Values, lost: float, wiped: float) -> Values:
    """The value of throwing, by points at stake and dice to throw, given the value of banking each sum."""
    values = np.zeros((len(banked), DICE + 1))
    _play_turn(values, banked, lost, wiped, *_throws())
    return values


@cache
def _throws() -> tuple[Values, NDArray[np.int64]]:
    """For each kind of throw: its chance, its number of dice, and the most that 1, 2, … of them score."""
    kinds: defaultdict[tuple[int, ...], float] = defaultdict(float)
    for dice in range(1, DICE + 1):
        for throw, chance in throws_of(dice).items():
            kind = [dice] + [0] * DICE
            for kept, gain in ways_to_score(throw).items():
                kind[len(kept)] = max(kind[len(kept)], gain // UNIT)
            kinds[tuple(kind)] += chance
    return np.array(list(kinds.values())), np.array(list(kinds), np.int64)


@lean_kernel
def _play_turn(
    values: Values, banked: Values, lost: float, wiped: float, odds: Values, kinds: NDArray[np.int64]
) -> None:
    for stake in range(len(banked) - 1, -1, -1):
        for dice in range(DICE + 1):
            values[stake, dice] = 0
        for kind in range(len(kinds) if stake + BEST_THROW < len(banked) else 0):
            dice, best = kinds[kind, 0], -np.inf
            for kept in range(1, dice + 1):
                gain = kinds[kind, kept]
                if gain > 0:
                    rest = dice - kept if kept < dice else DICE
                    best = max(best, banked[stake + gain], values[stake + gain, rest])
            if best == -np.inf:
                best = wiped if dice == DICE else lost
            values[stake, dice] += odds[kind] * best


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
        size = min(int(target - scores[own]) + 1, HORIZON) + BEST_THROW
        for other in range(last, -1, -1):
            for stake in range(size):
                banked[stake] = 1
                if scores[own] + stake < target - 0.5:
                    place = min((scores[own] + stake) * last / max(target - 1, 1), last)
                    below = int(place)
                    rise = table[other, min(below + 1, last)] - table[other, below]
                    banked[stake] -= table[other, below] + (place - below) * rise
            _play_turn(values, banked[:size], 1 - table[other, own], 1 - table[other, 0], odds, kinds)
            table[own, other] = values[0, DICE]
