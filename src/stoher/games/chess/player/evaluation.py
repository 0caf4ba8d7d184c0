"""What a chess position is worth, in hundredths of a pawn.

It is the material plus what a net makes of the position. A few endings follow rules of their own.
"""

import chess
import numpy as np

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.bits import count, lowest, signed
from stoher.games.chess.player import net
from stoher.games.chess.player.position import Position

_DARK = signed(chess.BB_DARK_SQUARES)


@lean_kernel
def material(position: Position) -> int:
    """The mover's lead. The net could learn it, but not where the game is long decided."""
    return _material(position, position.own) - _material(position, position.enemy)


@lean_kernel
def _material(position: Position, side: int) -> int:
    return 80 * (count(side & position.pawns) + _force(position, side))


@lean_kernel
def _force(position: Position, side: int) -> int:
    """The material other than pawns, measured in pawns."""
    return 3 * count(side & (position.knights | position.diagonal)) + 5 * count(side & position.straight)


@lean_kernel
def _cornering(position: Position, strong: int, weak: int) -> int:
    """To mate a lone king, drive it into a corner, and bring the other king up."""
    hunter, prey = lowest(strong & position.kings), lowest(weak & position.kings)
    row, column = prey >> 3, prey & 7
    apart = abs((hunter >> 3) - row) + abs((hunter & 7) - column)
    outward = max(row, 7 - row) + max(column, 7 - column)
    if position.straight == 0 and count(position.diagonal) == 1:  # Only the bishop's own corners will do.
        outward += 2 * abs(row + column - 7 if position.diagonal & _DARK else row - column)
    return 25 * outward + 12 * (14 - apart)


@lean_kernel
def _lead_to_use(position: Position, strong: int, weak: int, lead: int) -> int:
    """Corrects a lead in the endings where the net misleads."""
    force, resistance = _force(position, strong), _force(position, weak)
    if strong & position.pawns == 0:
        if force <= 3 or (force == 6 and count(strong & position.knights) == 2):
            return 0
        if force - resistance <= 3 and force <= 8 and strong & position.diagonal & position.straight == 0:
            return lead // 8
    if count(weak) == 1 and force >= 5:
        pawns = strong & position.pawns
        return 400 + 120 * force + lead // 4 * (pawns != 0) + _cornering(position, strong, weak)
    if force == resistance == 3 and count(position.diagonal) == 2 and count(position.diagonal & _DARK) == 1:
        return lead // 2  # Bishops on opposite colours.
    return lead


@lean_kernel
def corrected(position: Position, value: int) -> int:
    if value >= 0:
        return _lead_to_use(position, position.own, position.enemy, value)
    return -_lead_to_use(position, position.enemy, position.own, -value)


@lean_kernel
def evaluate_with_notes(position: Position, notes: net.Notes) -> int:
    value = corrected(position, material(position) + net.value(position, notes))
    return value * (256 - position.quiet_turns) // 256  # A lead shrinks as the draw by quiet moves nears.


def evaluate(position: Position) -> int:
    return evaluate_with_notes(position, np.zeros(1, (np.record, net.NOTES))[0])
