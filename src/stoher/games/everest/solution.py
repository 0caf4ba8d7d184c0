"""Everest alone, solved for the fewest turns. A position has a digit in base 3 for each number."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel, solved
from stoher.ai.kernels.packing import rounded
from stoher.ai.probability.estimates import Values
from stoher.ai.probability.throws import throws_of
from stoher.games.everest.rules import NUMBERS, sums

MEAN, SQUARE = 0, 1
_COUNT = len(NUMBERS)


def position(left: Counter[int]) -> int:
    return sum(int(count * 3 ** (number - 1)) for number, count in left.items())


@solved
def turns() -> NDArray[np.float32]:
    """For each position, the mean of the turns that are left, and of their square."""
    ways: list[tuple[int, int]] = []
    ends = []
    for throw in throws_of(3):
        crosses = [Counter(numbers) for numbers in sums(throw) if numbers[-1] in NUMBERS]
        ways += [(position(cross), _as_bits(cross)) for cross in crosses if max(cross.values()) <= 2]
        ends.append(len(ways))
    table = np.zeros((3**_COUNT, 2), dtype=np.float32)
    _solve(table, np.array(list(throws_of(3).values())), np.array(ways, np.int64), np.array(ends, np.int64))
    return rounded(table, 16)  # That is within a four-thousandth of a turn.


def _as_bits(cross: Counter[int]) -> int:
    """Two bits a number: whether one is needed, and whether two are."""
    return sum(((1 << count) - 1) << 2 * (number - 1) for number, count in cross.items())


@lean_kernel
def _solve(
    table: NDArray[np.float32], odds: Values, ways: NDArray[np.int64], ends: NDArray[np.int64]
) -> None:
    for here in range(1, len(table)):
        left, digits = 0, here
        for number in range(_COUNT):
            left |= ((1 << digits % 3) - 1) << 2 * number
            digits //= 3
        moving, mean, square, start = 0.0, 0.0, 0.0, 0
        for throw in range(len(odds)):
            best, fewest = -1, np.inf
            for way in range(start, ends[throw]):
                if not ways[way, 1] & ~left and table[here - ways[way, 0], MEAN] < fewest:
                    best = here - ways[way, 0]
                    fewest = table[best, MEAN]
            start = ends[throw]
            if best >= 0:
                moving += odds[throw]
                mean += odds[throw] * fewest
                square += odds[throw] * table[best, SQUARE]
        table[here, MEAN] = (1 + mean) / moving
        table[here, SQUARE] = (2 * table[here, MEAN] - 1 + square) / moving
