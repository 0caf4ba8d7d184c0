"""Chinese checkers for kernels. A board is an array of holes, turned so that the player heads for its end."""

from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.bits import each
from stoher.games.chinese_checkers.rules import NAMES, PIECES, WAYS, Hole, Position, turned

Board: TypeAlias = NDArray[np.int8]
Numbers: TypeAlias = NDArray[np.int64]

FREE, OWN, OTHER = 0, 1, 2
OUTSIDE = len(NAMES)  # One more hole, always taken, stands for everything beyond the edge.
GOAL = OUTSIDE - PIECES  # The first of the ten holes to be filled.
MOST_MOVES = PIECES * 40  # A marble's jumps keep to every fourth hole.
ROW = 30  # Roughly what a cost falls by for each row that a marble gains.
# A plan is a row of these.
PARENT, ORIGIN, END, COST, KEY = FIELDS = range(5)

_INDEX = {hole: index for index, hole in enumerate(NAMES)}
# By corner: each hole's place in the array of the player who starts there.
PLACES: list[dict[Hole, int]] = [
    {hole: _INDEX[turned(hole, corner)] for hole in NAMES} for corner in range(6)
]
_NEXT = np.array(
    [[_INDEX.get((x + dx, y + dy), OUTSIDE) for dx, dy in WAYS] for x, y in NAMES] + [[OUTSIDE] * len(WAYS)]
)
_X, _Y = np.array(list(NAMES)).T
_ROWS_TO_GO = 8 - _Y
# Squaring makes the last marbles the most urgent. The middle lane offers the most jumps.
_REMOTENESS = 20 * _ROWS_TO_GO + _ROWS_TO_GO**2 * 2 // 3 + _X**2
_AT_GOAL = int(_REMOTENESS[GOAL:].sum())
_ACROSS, _UP = abs(_X[:, None] - _X), abs(_Y[:, None] - _Y)
_STEPS = np.maximum(_UP, (_ACROSS + _UP) // 2)
_KEYS = np.array([Random(hole).getrandbits(58) for hole in range(OUTSIDE)], np.int64)


def compact(position: Position, seat: int, corner: int) -> Board:
    board = np.zeros(OUTSIDE + 1, np.int8)
    board[OUTSIDE] = OTHER
    for hole, owner in position.items():
        board[PLACES[corner][hole]] = OWN if owner == seat else OTHER
    return board


@lean_kernel
def _cost(marbles: Numbers) -> int:
    """How much there is still to do. It is 0 only when all are in the goal."""
    total, gaps, last = -_AT_GOAL, 2**PIECES - 1, OUTSIDE
    for marble in marbles:
        total, last = total + _REMOTENESS[marble], min(last, marble)
        gaps &= ~(1 << marble - GOAL) if marble >= GOAL else -1
    to_company = OUTSIDE
    for marble in marbles:
        to_company = min(to_company, _STEPS[last, marble] or OUTSIDE)
        to_gap = OUTSIDE if marble < GOAL else 0
        for gap in each(gaps):
            to_gap = min(to_gap, _STEPS[marble, GOAL + gap])
        total += 6 * to_gap
    # The last marble decides the race, and alone it has nothing to jump over.
    return int(total + 25 * max(0, _ROWS_TO_GO[last] - _ROWS_TO_GO[GOAL]) + 15 * (to_company - 1))


@lean_kernel
def _reach(board: Board, origin: int, found: Numbers) -> int:
    """Fills in the origin, and then each hole that its marble can reach. Returns how many those are."""
    found[0], listed, index = origin, 1, 0
    while index < listed:
        for way in range(len(WAYS)):
            over = _NEXT[found[index], way]
            landing = _NEXT[over, way]
            if board[over] != FREE and board[landing] == FREE:
                board[landing] = OTHER  # So that it is found once. No jump of this marble can pass over it.
                found[listed] = landing
                listed += 1
        index += 1
    for index in range(1, listed):
        board[found[index]] = FREE
    for hole in _NEXT[origin]:
        if board[hole] == FREE or (GOAL <= hole < OUTSIDE and board[hole] == OTHER):
            found[listed] = hole
            listed += 1
    return listed


@lean_kernel
def list_plans(boards: Board, plans: Numbers, marbles: Numbers, found: Numbers) -> int:
    """Fills in every move from every board, and returns how many there are. The last two are scratch."""
    listed = 0
    for parent in range(len(boards)):
        board, counted, key = boards[parent], 0, 0
        for hole in range(OUTSIDE):
            if board[hole] == OWN:
                marbles[counted] = hole
                counted, key = counted + 1, key + _KEYS[hole]
        for index in range(PIECES):
            origin = marbles[index]
            for reached in range(1, _reach(board, origin, found)):
                end = marbles[index] = found[reached]
                if end >= GOAL or origin < GOAL:
                    plan = plans[listed]
                    plan[PARENT], plan[ORIGIN], plan[END] = parent, origin, end
                    plan[COST], plan[KEY] = _cost(marbles), key - _KEYS[origin] + _KEYS[end]
                    listed += 1
            marbles[index] = origin
    return listed


def plans_from(boards: Board) -> Numbers:
    plans = np.empty((len(boards) * MOST_MOVES, len(FIELDS)), np.int64)
    return plans[: list_plans(boards, plans, np.empty(PIECES, np.int64), np.empty(OUTSIDE, np.int64))]


def carried_out(boards: Board, plans: Numbers) -> Board:
    following, rows = boards[plans[:, PARENT]], np.arange(len(plans))
    following[rows, plans[:, ORIGIN]] = following[rows, plans[:, END]]
    following[rows, plans[:, END]] = OWN
    return following


def cost(board: Board) -> int:
    return _cost(np.flatnonzero(board == OWN).astype(np.int64))
