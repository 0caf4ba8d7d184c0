"""The squares that each piece attacks. A square is 8 × row + column, and the mover's pawns go up."""

from collections.abc import Iterable

import chess
import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.bits import shifted_down, signed, times


def table(sets: Iterable[int]) -> NDArray[np.int64]:
    return np.array([signed(squares) for squares in sets], np.int64)


def _slides(square: int, blockers: int, line: int) -> int:
    return sum(
        1 << target
        for target in chess.scan_forward(line & ~(1 << square))
        if not chess.between(square, target) & blockers
    )


def _diagonal(square: int, slope: int) -> int:
    return sum(
        1 << other for other in chess.SQUARES if other // 8 - square // 8 == slope * (other % 8 - square % 8)
    )


COLUMN_A, COLUMN_B, COLUMN_H = chess.BB_FILE_A, chess.BB_FILE_B, signed(chess.BB_FILE_H)
KNIGHT_ATTACKS = table(chess.BB_KNIGHT_ATTACKS)
KING_ATTACKS = table(chess.BB_KING_ATTACKS)
_RISING = table(_diagonal(square, 1) for square in chess.SQUARES)
_FALLING = table(_diagonal(square, -1) for square in chess.SQUARES)

# One multiplication gathers the six inner squares of a line into the top six bits, which index a table.
# For a row or a diagonal, the table gives the columns that are reached.
_COLUMNS_REACHED = table(
    _slides(column, inner << 1, chess.BB_RANK_1) * COLUMN_A for column in range(8) for inner in range(64)
)
_GATHER_COLUMN = sum(1 << 57 - 7 * row for row in range(1, 7))
_ROWS_REACHED = table(
    _slides(8 * row, sum((inner >> bit & 1) << 8 * (bit + 1) for bit in range(6)), COLUMN_A)
    for row in range(8)
    for inner in range(64)
)


@lean_kernel
def _across(square: int, occupied: int, line: int) -> int:
    inner = shifted_down(times(occupied & line, COLUMN_B), 58)
    return int(_COLUMNS_REACHED[(square & 7) << 6 | inner] & line)


@lean_kernel
def bishop_attacks(square: int, occupied: int) -> int:
    return _across(square, occupied, _RISING[square & 63]) | _across(square, occupied, _FALLING[square & 63])


@lean_kernel
def rook_attacks(square: int, occupied: int) -> int:
    column = square & 7
    inner = shifted_down(times(occupied >> column & COLUMN_A, _GATHER_COLUMN), 58)
    along = int(_ROWS_REACHED[(square & 56) << 3 | inner]) << column
    return along | _across(square, occupied, 255 << (square & 56))


@lean_kernel
def beside(squares: int) -> int:
    return (squares & ~COLUMN_H) << 1 | shifted_down(squares & ~COLUMN_A, 1)
