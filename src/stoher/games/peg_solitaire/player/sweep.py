"""One step of a breadth-first search: from some positions to all that are a jump further on.

A pagoda gives each hole a weight, such that no jump raises the pegs' total. So a position whose total is
below the goal's is lost. `python -m tools.find_pagodas` picks those that rule out the most.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.games.peg_solitaire.rules import EVERY_HOLE, HOLES, NAMES

# Sets of pegs. The bits above the board are a tag, which each position hands on to those after it.
Positions: TypeAlias = NDArray[np.int64]
Sums: TypeAlias = NDArray[np.int16]

PAGODAS = Path(__file__).with_name("pagodas.npy")  # By goal, pagoda and hole.
ROWS, PATTERNS = 7, 128
TAG = 8 * ROWS
_HOLES = np.array(list(NAMES), np.int64)
_MIXER = 0x2545F4914F6CDD1D
_PEGS_IN = np.array([pattern.bit_count() for pattern in range(PATTERNS)])


class Guide(NamedTuple):
    """Each is looked up by a row of the board and its pattern of pegs, and added up."""

    slack: Sums  # By how much each pagoda's total is above the goal's.
    distance: Sums  # From the centre and from the goal.
    images: Positions  # In each turn or reflection of the board that keeps the goal in its place.


@cache
def guide_to(goal: int, perfect: bool) -> Guide:
    """For a perfect finish, positions that cannot give one are dropped."""
    pagodas = np.load(PAGODAS)[list(NAMES).index(goal)]
    return guide_with(pagodas if perfect else pagodas[:0], goal)


def guide_with(pagodas: NDArray[np.int8], goal: int) -> Guide:
    pegs = np.arange(PATTERNS, dtype=np.int64) << 8 * np.arange(ROWS)[:, np.newaxis]
    filled, place = holes_filled(pegs), list(NAMES).index(goal)
    slack = filled @ pagodas.T
    slack[0] -= pagodas[:, place]
    distance = filled @ [_apart(hole, HOLES["d4"]) + _apart(hole, goal) for hole in NAMES]
    images = [image for image in symmetries() if image[place] == place]
    return Guide(slack.astype(np.int16), distance.astype(np.int16), filled @ _HOLES[images].T)


def symmetries() -> list[list[int]]:
    """Each says where the holes go."""
    places = [divmod(hole.bit_length() - 1, 8) for hole in NAMES]
    turns = [places]
    for _ in range(3):
        turns.append([(column, 6 - row) for row, column in turns[-1]])
    mirrored = [[(column, row) for row, column in turn] for turn in turns]
    return [[places.index(place) for place in image] for image in turns + mirrored]


def holes_filled(positions: Positions) -> NDArray[np.int64]:
    filled: NDArray[np.int64] = np.sign(positions[..., np.newaxis] & _HOLES)
    return filled


def _apart(one: int, other: int) -> int:
    (row, column), (other_row, other_column) = (divmod(hole.bit_length() - 1, 8) for hole in (one, other))
    return abs(row - other_row) + abs(column - other_column)


def advance(positions: Positions, guide: Guide) -> tuple[Positions, bool]:
    """Of positions that mirror each other, only one is kept. Also says whether there was room for all."""
    seen = np.zeros(1 << min(40 * len(positions), 5 * len(positions) + 20_000).bit_length(), np.int64)
    found = np.empty(len(seen) * 3 // 4, np.int64)
    count = _advance(positions, guide.slack, guide.images, seen, found)
    return found[:count], count < len(found)


def most_compact(positions: Positions, guide: Guide, count: int) -> Positions:
    """Those with a short outline and no peg far out, the tidiest first."""
    scatter = np.empty(len(positions), np.int16)
    _measure_scatter(positions, guide.distance, scatter)
    return positions[np.argsort(scatter, kind="stable")[:count]]


@lean_kernel
def _advance(positions: Positions, slack: Sums, images: Positions, seen: Positions, found: Positions) -> int:
    count = 0
    for position in positions:
        pegs = position & EVERY_HOLE
        for step in (1, 8):
            # A line of three holes allows a jump if it has a peg in the middle and at just one end.
            lines = (pegs ^ pegs >> 2 * step) & pegs >> step & EVERY_HOLE & EVERY_HOLE >> 2 * step
            while lines:
                first = lines & -lines
                lines ^= first
                line = first | first << step | first << 2 * step
                if _has_slack(pegs ^ line, slack) and _is_new(_least_image(pegs ^ line, images), seen):
                    found[count] = position ^ line
                    count += 1
                    if count == len(found):
                        return count
    return count


@lean_kernel
def _has_slack(pegs: int, slack: Sums) -> bool:
    signs = np.int16(0)
    for pagoda in range(slack.shape[2]):
        total = np.int16(0)
        for row in range(ROWS):
            total = np.int16(total + slack[row, pegs >> 8 * row & PATTERNS - 1, pagoda])
        signs = np.int16(signs | total)
    return bool(signs >= 0)


@lean_kernel
def _least_image(pegs: int, images: Positions) -> int:
    least = pegs
    for symmetry in range(1, images.shape[2]):
        image = 0
        for row in range(ROWS):
            image += images[row, pegs >> 8 * row & PATTERNS - 1, symmetry]
        least = min(least, image)
    return least


@lean_kernel
def _is_new(pegs: int, seen: Positions) -> bool:
    slot = (pegs ^ pegs >> 27) * _MIXER >> 38 & len(seen) - 1
    while seen[slot]:
        if seen[slot] == pegs:
            return False
        slot = slot + 1 & len(seen) - 1
    seen[slot] = pegs
    return True


@lean_kernel
def _measure_scatter(positions: Positions, distance: Sums, scatter: Sums) -> None:
    for index in range(len(positions)):
        total = below = 0
        for row in range(ROWS):
            pattern = positions[index] >> 8 * row & PATTERNS - 1
            outline = 2 * _PEGS_IN[pattern & ~(pattern >> 1)] + 2 * _PEGS_IN[pattern & ~below]
            total += 2 * outline + distance[row, pattern]
            below = pattern
        scatter[index] = total
