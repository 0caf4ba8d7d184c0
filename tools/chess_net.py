"""Teaching the chess net, in floating point: it learns by how much the evaluation's terms miss each value."""

import math
from typing import NamedTuple, TypeAlias

import numba
import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import kernel
from stoher.ai.kernels.lane_intrinsics import FULL
from stoher.ai.search.bits import each
from stoher.games.chess.player.engine import ENGINE
from stoher.games.chess.player.evaluation import FULL_PHASE, phase
from stoher.games.chess.player.net import ENDING, FINENESS, MIDDLEGAME, ROWS, START, WIDTH, rows_for
from stoher.games.chess.player.position import Position

Floats: TypeAlias = NDArray[np.float32]
Integers: TypeAlias = NDArray[np.int64]

BATCH = 4096
FASTEST = 0.004
DECAY = 0.1


class Lessons(NamedTuple):
    positions: Integers
    targets: Floats  # Chances of winning.
    by_terms: Floats  # What the terms make of each position, as the logarithm of the odds.


@kernel
def position_in(parts: Integers) -> Position:
    own, enemy, pawns, knights, diagonal, straight, kings, castling = parts[:8]
    return Position(own, enemy, pawns, knights, diagonal, straight, kings, castling, 0, 0, 0)


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def judged(table: Floats, lessons: Lessons, numbers: Integers, slopes: Floats) -> Floats:
    """The net's part in the logarithm of the odds, for each of these. It adds up the error's slopes."""
    found, rows = np.empty(len(numbers), np.float32), np.empty((33, 2), np.uint32)
    seen, blame = np.empty((2, WIDTH), np.float32), np.empty(WIDTH, np.float32)
    zero, one, rows[0] = np.float32(0), np.float32(1), START
    for index, number in enumerate(numbers):
        position, used = position_in(lessons.positions[number]), 1
        for square in each(position.own | position.enemy):
            rows[used, 0], rows[used, 1] = rows_for(position, square)
            used += 1
        early = np.float32(phase(position) / FULL_PHASE)
        late, value, seen[:] = one - early, zero, zero
        for side in range(2):
            for piece in range(used):
                for lane in range(WIDTH):
                    seen[side, lane] += table[rows[piece, side], lane]
            for lane in range(WIDTH):
                level = seen[side, lane] = min(max(seen[side, lane], zero), one)
                value += level**2 * (
                    early * table[MIDDLEGAME + side, lane] + late * table[ENDING + side, lane]
                )
        found[index], chance = value, 1 / (1 + math.exp(-value - lessons.by_terms[number]))
        slope = np.float32((chance - lessons.targets[number]) * chance * (1 - chance))
        for side in range(2):
            for lane in range(WIDTH):
                level = seen[side, lane]
                weight = early * table[MIDDLEGAME + side, lane] + late * table[ENDING + side, lane]
                blame[lane] = slope * (level + level) * weight if level < one else zero
                slopes[MIDDLEGAME + side, lane] += slope * level**2 * early
                slopes[ENDING + side, lane] += slope * level**2 * late
            for piece in range(used):
                sums = slopes[rows[piece, side]]
                for lane in range(WIDTH):
                    sums[lane] += blame[lane]
    return found


class Pupil:
    """A net, learning by AdamW."""

    def __init__(self, random: np.random.Generator) -> None:
        self._table = random.normal(0, 0.05, (ROWS, WIDTH)).astype(np.float32)
        self._table[START] = 0.2
        self._drift, self._spread = np.zeros((2, ROWS, WIDTH), np.float32)

    def judge(self, lessons: Lessons, numbers: Integers) -> Floats:
        return np.asarray(judged(self._table, lessons, numbers, np.zeros_like(self._table)))

    def learn(self, lessons: Lessons, numbers: Integers, pace: float, final_pace: float) -> None:
        """The pace is a share of the fastest."""
        batches = np.array_split(numbers, len(numbers) // BATCH)
        for batch, share in zip(batches, np.linspace(pace, final_pace, len(batches)).tolist(), strict=True):
            slopes = np.zeros_like(self._table)
            judged(self._table, lessons, batch, slopes)
            self._drift += 0.1 * (slopes - self._drift)
            self._spread += 0.005 * (slopes**2 - self._spread)
            self._table -= share * FASTEST * (self._drift / (self._spread**0.5 + 1e-6) + DECAY * self._table)

    def rounded(self) -> NDArray[np.int16]:
        scales = np.full((ROWS, 1), float(FULL))
        scales[MIDDLEGAME:] = FINENESS / ENGINE.steepness / (FULL * FULL / 256)
        return np.array(np.rint(self._table * scales), np.int16)
