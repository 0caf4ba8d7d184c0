"""A small net that judges where the pieces stand, for whatever the evaluation's terms leave out.

It looks at the board from each side in turn, mirrored so that this side's king is on the right. Its table
has a row for each piece on each square, a row to start from, and then the rows that weigh what it has seen.
"""

from pathlib import Path

import numpy as np
from chess import PAWN

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.bits import each, lowest
from stoher.ai.search.lanes import fired, plus, row, row_numbers
from stoher.games.chess.player.position import Position, kind_on

FILE = Path(__file__).with_name("net.npy")
START = 2 * 6 * 64
MIDDLEGAME, ENDING, ROWS = START + 1, START + 3, START + 5  # The mover's row, and then the other side's.
WIDTH, PARTS = 128, 2  # A row is added up in parts, each as wide as the lanes.
FINENESS = 2**12  # The sums are this many times the values.

_TABLE = np.load(FILE)


@lean_kernel
def rows_for(position: Position, square: int) -> tuple[int, int]:
    """For the piece there, as the mover sees it and as the other side does."""
    mirror = 7 * (lowest(position.own & position.kings) & 7 < 4)
    enemy_mirror = 56 + 7 * (lowest(position.enemy & position.kings) & 7 < 4)
    kind, is_enemy = kind_on(position, square) - PAWN, position.enemy >> square & 1
    piece = 2 * kind + is_enemy
    return 64 * piece + (square ^ mirror), 64 * (piece ^ 1) + (square ^ enemy_mirror)


@lean_kernel
def values(position: Position) -> tuple[int, int]:
    """In the middlegame, and in the ending."""
    rows, listed = row_numbers(), 0  # The mover's, and from 64 on the other side's.
    for square in each(position.own | position.enemy):
        as_own, as_enemy = rows_for(position, square)
        rows[listed], rows[64 + listed] = PARTS * as_own, PARTS * as_enemy
        listed += 1
    middlegame = ending = 0
    for side in range(2):
        for part in range(PARTS):
            total = row(_TABLE, PARTS * START + part)
            for index in range(listed):
                total = plus(total, row(_TABLE, rows[64 * side + index] + part))
            middlegame += fired(total, row(_TABLE, PARTS * (MIDDLEGAME + side) + part))
            ending += fired(total, row(_TABLE, PARTS * (ENDING + side) + part))
    return middlegame // FINENESS, ending // FINENESS
