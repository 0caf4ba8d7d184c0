"""A small net that judges where the pieces stand. `tools/train_chess.py` writes its table.

It looks at the board from each side in turn, mirrored so that this side's king is on the right. The table has
a row for each piece on each square, once for a king at home and once for a king that has come out. The rows
of the pieces are added up, and the last rows weigh the squares of those sums.

A search judges one position after another that is much like it. So the sums are kept in its notes, and only
the rows of the squares that have changed are taken off or added.
"""

import sys
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from chess import A3, PAWN

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.bits import count, each, lowest
from stoher.games.chess.player.position import Position, kind_on, passed

Notes: TypeAlias = Any  # A record of the type NOTES.

FILE = Path(__file__).with_name("compiled_net.npy")
CHECKSUM = "8af30605"  # Of that file. It is here so that a new net has the kernels compiled again.
WIDTH = 256
PLACINGS = 2 * 6 * 64
WEIGHING = 2 * PLACINGS  # From here on, each stage of the game has a row for the mover and one for the other.
ROWS = WEIGHING + 2 * 8
ONE = 127  # What stands for 1 in the table. No sum counts for more, or for less than 0.
SCALE = 400  # A result of 1 is worth this many hundredths of a pawn.

_PARTS = 7  # The sets of squares that say where the pieces are.
_VIEWS = 8  # Two colours, with the king in any of four quarters.
NOTES = np.dtype([("pieces", "i8", (_VIEWS, _PARTS)), ("sums", "i2", (_VIEWS, WIDTH))])

# The table becomes a part of the kernels, and a browser is sent only those.
_TABLE: Any = None if sys.platform == "emscripten" else np.load(FILE)


@lean_kernel
def quarter(position: Position) -> int:
    """Where the mover's king is: 1 if it is on the left, plus 2 if it has come out."""
    king = lowest(position.own & position.kings)
    return (king & 7 < 4) + 2 * (king >= A3)


@lean_kernel
def row_for(position: Position, square: int, quarter: int) -> int:
    piece = 2 * (kind_on(position, square) - PAWN) + (position.enemy >> square & 1)
    return PLACINGS * (quarter >> 1) + 64 * piece + (square ^ 7 * (quarter & 1))


@lean_kernel
def weighing_row(position: Position) -> int:
    return WEIGHING + 2 * min((count(position.own | position.enemy) - 1) >> 2, 7)


@lean_kernel
def _view(position: Position, notes: Notes) -> int:
    """Brings the sums for the mover's view up to date, and returns that view's number."""
    where = quarter(position)
    view = 2 * where + position.white
    pieces, sums, changed = notes.pieces[view], notes.sums[view], 0
    before = Position(pieces[0], pieces[1], pieces[2], pieces[3], pieces[4], pieces[5], pieces[6], 0, 0, 0, 0)
    for part in range(_PARTS):
        changed |= pieces[part] ^ position[part]
        pieces[part] = position[part]
    for square in each(changed & (before.own | before.enemy)):
        row = _TABLE[row_for(before, square, where)]
        for lane in range(WIDTH):
            sums[lane] -= row[lane]
    for square in each(changed & (position.own | position.enemy)):
        row = _TABLE[row_for(position, square, where)]
        for lane in range(WIDTH):
            sums[lane] += row[lane]
    return view


@lean_kernel
def _weighed(notes: Notes, view: int, row: int) -> int:
    """The narrow types let the processor work on many lanes at once."""
    sums, weights, total = notes.sums[view], _TABLE[row], np.int32(0)
    for lane in range(WIDTH):
        level = min(max(sums[lane], np.int16(0)), np.int16(ONE))
        total = np.int32(total + np.int16(level * weights[lane]) * level)
    return int(total)


@lean_kernel
def value(position: Position, notes: Notes) -> int:
    row = weighing_row(position)
    total = _weighed(notes, _view(position, notes), row)
    total += _weighed(notes, _view(passed(position), notes), row + 1)
    return total * SCALE // ONE**3
