"""Pig for two, solved. A position is the points that each player still needs, whatever the target."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel, solved
from stoher.ai.kernels.packing import rounded
from stoher.ai.probability.estimates import Values

LARGEST_NEED = 200
# Even with a last turn to come for the other player, nobody throws on this far past the target.
OVERSHOOT = 48
STARTER, LAST = 0, 1


@solved
def chances(equal_turns: bool) -> Values:
    """At the start of a turn: by the mover's place in the round, the mover's need, and the other's."""
    table = np.full((2, LARGEST_NEED + 1, LARGEST_NEED + 1), 0.5)
    size = LARGEST_NEED + OVERSHOOT
    _solve(table, last_turn(np.arange(size + 1)) * equal_turns, np.zeros((2, size)), np.zeros(size))
    return rounded(table, 28)


def last_turn(deficits: NDArray[np.int64]) -> Values:
    """The chance of getting ahead in one turn, from each deficit."""
    return _last_turns().take(deficits, mode="clip")


@lean_kernel
def play_turn(values: Values, banked: Values, lost: float) -> float:
    """Fill in the value of each sum at stake, given the values of banking it and of throwing a 1."""
    for stake in range(len(banked) - 1, -1, -1):
        values[stake] = banked[stake]
        if stake + 6 < len(banked):
            thrown = lost
            for face in range(6, 1, -1):
                thrown += values[stake + face]
            values[stake] = max(thrown * (1 / 6), banked[stake] if stake else 0.0)
    return float(values[0])


@lean_kernel
def _solve(table: Values, caught: Values, banked: Values, values: Values) -> None:
    for first in range(1, LARGEST_NEED + 1):
        for second in range(1, LARGEST_NEED + 1):
            for stake in range(1, first + OVERSHOOT):
                short = first - stake
                banked[STARTER, stake] = 1 - (
                    table[LAST, second, short] if short > 0 else caught[second - short]
                )
            for stake in range(1, second + 7):
                banked[LAST, stake] = 1 - table[STARTER, first, second - stake] if stake < second else 1.0
            # A 1 passes the die and changes nothing, so each player's chance rests on the other's.
            chance, before, reply = table[STARTER, first, second - 1], -1.0, 0.0
            while abs(chance - before) > 1e-11:
                reply, before = play_turn(values, banked[LAST, : second + 7], 1 - chance), chance
                chance = play_turn(values, banked[STARTER, : first + OVERSHOOT], 1 - reply)
            table[STARTER, first, second], table[LAST, second, first] = chance, reply


@cache
def _last_turns() -> Values:
    chances = [5 / 6]  # Having drawn level, one throws again, and five faces win.
    for deficit in range(1, 2 * LARGEST_NEED):
        chances.append(sum(chances[deficit - face] if face <= deficit else 1 for face in range(2, 7)) / 6)
    return np.array(chances)
