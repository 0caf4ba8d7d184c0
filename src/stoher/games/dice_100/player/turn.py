"""The best way to play a turn, when it is known what each ending is worth. Points are counted in fifties."""

from collections import defaultdict
from functools import lru_cache
from math import ceil

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.ai.probability.estimates import Values
from stoher.ai.probability.throws import throws_of
from stoher.games.dice_100.rules import UNIT
from stoher.games.dice_100.scoring import Scoring


def throwing(scoring: Scoring, banked: Values, lost: float, wiped: float, least: int = 0) -> Values:
    """The value of throwing, by the sum at stake and the number of dice.

    `banked` has the value of banking each sum. The last must be banked, and stands for all higher ones.
    A throw that does not score is worth `lost`, or `wiped` if it was of all the dice.
    """
    values, allowed = np.zeros((len(banked), scoring.dice + 1)), banked.copy()
    allowed[:least] = -1
    play_turn(values, allowed, float(lost), float(wiped), *kinds_of_throw(scoring))
    return values


@lru_cache(maxsize=16)
def kinds_of_throw(scoring: Scoring) -> tuple[Values, NDArray[np.int64]]:
    """For each kind: its chance, its number of dice, and the most that 1, 2, … of them score."""
    kinds: defaultdict[tuple[int, ...], float] = defaultdict(float)
    for dice in range(1, scoring.dice + 1):
        for throw, chance in throws_of(dice).items():
            kind = [dice] + [0] * scoring.dice
            for kept, gain in scoring.ways(throw).items():
                kind[len(kept)] = max(kind[len(kept)], ceil(gain / UNIT))
            kinds[tuple(kind)] += chance
    return np.array(list(kinds.values())), np.array(list(kinds), np.int64)


@lean_kernel
def play_turn(
    values: Values, banked: Values, lost: float, wiped: float, odds: Values, kinds: NDArray[np.int64]
) -> None:
    last, all_dice = len(banked) - 1, kinds.shape[1] - 1
    for stake in range(last, -1, -1):
        for dice in range(all_dice + 1):
            values[stake, dice] = 0
        for kind in range(len(kinds) if stake < last else 0):
            dice, best = kinds[kind, 0], -np.inf
            for kept in range(1, dice + 1):
                if kinds[kind, kept] > 0:
                    reached = min(stake + kinds[kind, kept], last)
                    rest = dice - kept if kept < dice else all_dice
                    best = max(best, banked[reached], values[reached, rest])
            if best == -np.inf:
                best = wiped if dice == all_dice else lost
            values[stake, dice] += odds[kind] * best
