"""Train the chess net: `python -m tools.train_chess FILE [ROUNDS]`, with a file from `tools.label_chess`.

It learns in floating point, by AdamW, to give the chance of winning that each position's value stands for.
"""

import math
import sys
import zlib
from pathlib import Path
from typing import TypeAlias

import numba
import numpy as np
from numpy.typing import NDArray

from stoher.ai.search.bits import each
from stoher.games.chess.player import net
from stoher.games.chess.player.engine import ENGINE
from stoher.games.chess.player.evaluation import corrected, material
from stoher.games.chess.player.net import PLACINGS, ROWS, SCALE, WEIGHING, WIDTH
from stoher.games.chess.player.position import Position, passed

Floats: TypeAlias = NDArray[np.float32]
Integers: TypeAlias = NDArray[np.int64]

ROUNDS = 8
HELD_BACK = 100_000
BATCH = 8192
FASTEST = 0.003
DECAY = 0.03
STEEPNESS = ENGINE.steepness


@numba.njit  # type: ignore[untyped-decorator]
def position_in(lesson: Integers) -> Position:
    return Position(lesson[0], lesson[1], lesson[2], lesson[3], lesson[4], lesson[5], lesson[6], 0, 0, 0, 0)


@numba.njit  # type: ignore[untyped-decorator]
def are_usual(lessons: Integers) -> NDArray[np.bool_]:
    """Some endings follow rules of their own, and nothing should be learnt from them."""
    return np.array([corrected(position_in(lesson), lesson[-1]) == lesson[-1] for lesson in lessons])


@numba.njit  # type: ignore[untyped-decorator]
def chance(value: float) -> float:
    return 1 / (1 + math.exp(-STEEPNESS * value))


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def mean_error(table: Floats, lessons: Integers, slopes: Floats) -> float:
    """The mean squared error of the chances. Its slopes are added to `slopes`."""
    rows, errors, used = np.empty((2, 32), np.uint32), 0.0, 0
    seen, blame = np.empty((2, WIDTH), np.float32), np.empty(WIDTH, np.float32)
    zero, one = np.float32(0), np.float32(1)
    for lesson in lessons:
        position, result = position_in(lesson), zero
        last = net.weighing_row(position)
        for side, view in enumerate((position, passed(position))):
            sums, weights, quarter, used = seen[side], table[last + side], net.quarter(view), 0
            sums[:] = zero
            for square in each(view.own | view.enemy):
                rows[side, used] = net.row_for(view, square, quarter)
                used += 1
            for index in rows[side, :used]:
                for lane in range(WIDTH):
                    sums[lane] += table[index, lane]
            for lane in range(WIDTH):
                level = sums[lane] = min(max(sums[lane], zero), one)
                result += level * level * weights[lane]
        found = chance(material(position) + SCALE * result)
        error = found - chance(lesson[-1])
        errors, slope = errors + error**2, np.float32(error * found * (1 - found))
        for side in range(2):
            sums, weights, weights_slopes = seen[side], table[last + side], slopes[last + side]
            for lane in range(WIDTH):
                level = sums[lane]
                blame[lane] = slope * (level + level) * weights[lane] * np.float32(level < one)
                weights_slopes[lane] += slope * level * level
            for index in rows[side, :used]:
                for lane in range(WIDTH):
                    slopes[index, lane] += blame[lane]
    return errors / len(lessons)


@numba.njit(fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def descend(weights: Floats, slopes: Floats, drift: Floats, spread: Floats, pace: float) -> None:
    step, kept = np.float32(pace), np.float32(1 - pace * DECAY)
    for row in range(len(weights)):
        for lane in range(WIDTH):
            slope = slopes[row, lane] + np.float32(1e-12)  # Numbers very near to 0 are slow to work with.
            drift[row, lane] += np.float32(0.1) * (slope - drift[row, lane])
            spread[row, lane] += np.float32(0.005) * (slope * slope - spread[row, lane])
            change = step * drift[row, lane] / (np.sqrt(spread[row, lane]) + np.float32(1e-5))
            weights[row, lane] = kept * weights[row, lane] - change


class Pupil:
    """What holds wherever the king is goes into a shared part, which is added to both sets of rows."""

    def __init__(self, random: np.random.Generator) -> None:
        self._own, self._shared = np.zeros((ROWS, WIDTH), np.float32), np.zeros((PLACINGS, WIDTH), np.float32)
        self._own[WEIGHING:] = random.normal(0, 0.05, WIDTH) * np.resize([1, -1], (ROWS - WEIGHING))[:, None]
        self._shared[:] = random.normal(0.005, 0.04, self._shared.shape)
        self._own_moments = np.zeros((2, *self._own.shape), np.float32)
        self._shared_moments = np.zeros((2, *self._shared.shape), np.float32)

    def table(self) -> Floats:
        table = self._own.copy()
        table[:PLACINGS] += self._shared
        table[PLACINGS:WEIGHING] += self._shared
        return table.clip(-1, 1, out=table)

    def learn(self, lessons: Integers, pace: float) -> None:
        slopes = np.zeros_like(self._own)
        mean_error(self.table(), lessons, slopes)
        descend(self._own, slopes, *self._own_moments, pace)
        descend(self._shared, slopes[:PLACINGS] + slopes[PLACINGS:WEIGHING], *self._shared_moments, pace)


def write(table: Floats) -> None:
    rounded, source = np.rint(table * net.ONE).astype(np.int8), Path(net.__file__)
    np.save(net.FILE, rounded)
    code = source.read_text(encoding="utf-8").replace(net.CHECKSUM, f"{zlib.crc32(rounded.tobytes()):08x}")
    source.write_text(code, encoding="utf-8", newline="\n")


def main(path: Path, rounds: int) -> None:
    lessons, random = np.asarray(np.memmap(path, np.int64, "r")).reshape(-1, 8), np.random.default_rng(0)
    taught, held_back = np.split(np.flatnonzero(are_usual(lessons)), [-HELD_BACK])
    pupil, batches = Pupil(random), len(taught) // BATCH
    paces = np.linspace(FASTEST, 0, rounds * batches).reshape(rounds, batches)
    print(f"{len(taught)} positions")
    for paces_of_the_round in paces:
        for batch, pace in zip(
            np.array_split(random.permutation(taught), batches), paces_of_the_round, strict=True
        ):
            pupil.learn(lessons.take(batch, axis=0), pace)
        error = mean_error(pupil.table(), lessons[held_back], np.zeros((ROWS, WIDTH), np.float32))
        print(f"Mean squared error on the positions held back: {error:.5f}", flush=True)
    write(pupil.table())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else ROUNDS)
