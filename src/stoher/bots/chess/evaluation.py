"""What a chess position is worth, in hundredths of a pawn.

It is a sum of terms. Each has one weight for the middlegame and one for the ending, and the two sums are
blended by the material that is left. `tools/tune_chess.py` learns the weights.
"""

from collections import namedtuple
from itertools import accumulate
from typing import Any, TypeAlias

import chess
import numpy as np
from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK
from numpy.typing import NDArray

from stoher.bots.bits import count, each, lowest, shifted_down, signed
from stoher.bots.chess.attacks import (
    COLUMN_A,
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    beside,
    bishop_attacks,
    rook_attacks,
)
from stoher.bots.chess.position import Position, kind_on, passed
from stoher.bots.chess.weights import TERMS
from stoher.bots.kernels import lean_kernel

Weights: TypeAlias = NDArray[np.int64]

# Both weights of a term share an integer, the ending's in the upper half, so that they are added at once.
WEIGHTS = np.concatenate([np.ravel(middle) + (np.ravel(end) << 32) for middle, end in TERMS.values()])
_SIZES = [np.size(middle) for middle, _ in TERMS.values()]
# Where each term's weights begin.
AT: Any = namedtuple("AT", TERMS)(*accumulate([0, *_SIZES[:-1]]))  # type: ignore[arg-type]

FULL_PHASE = 24
_DARK = signed(chess.BB_DARK_SQUARES)
_OUTPOST_ROWS = chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6
_FOLDED = np.array([4 * (square // 8) + min(square % 8, 7 - square % 8) for square in chess.SQUARES])


@lean_kernel
def _distance(one: int, other: int) -> int:
    return max(abs((one >> 3) - (other >> 3)), abs((one & 7) - (other & 7)))


@lean_kernel
def _below(squares: int) -> int:
    squares = shifted_down(squares, 8)
    squares |= squares >> 8
    squares |= squares >> 16
    return squares | squares >> 32


@lean_kernel
def _pawns(position: Position, weights: Weights) -> int:
    own, enemy = position.own & position.pawns, position.enemy & position.pawns
    king, enemy_king = lowest(position.own & position.kings), lowest(position.enemy & position.kings)
    stoppable = _below(enemy | beside(enemy) | own)
    total = weights[AT.material] * count(own) + weights[AT.doubled_pawn] * count(own & _below(own))
    total += weights[AT.guarded_pawn] * count(own & beside(own) << 8)
    for square in each(own):
        row, front = square >> 3, square + 8
        total += weights[AT.placing + _FOLDED[square]]
        total += weights[AT.isolated_pawn] * (beside(COLUMN_A << (square & 7)) & own == 0)
        total += weights[AT.pawns_abreast + row] * (beside(own) >> square & 1)
        if stoppable >> square & 1 == 0:
            total += weights[AT.passed_pawn + row]
            total += weights[AT.passed_pawn_blocked] * row * ((position.own | position.enemy) >> front & 1)
            total += weights[AT.passed_pawn_from_own_king] * (row - 1) * _distance(front, king)
            total += weights[AT.passed_pawn_from_enemy_king] * (row - 1) * _distance(front, enemy_king)
    return int(total)


@lean_kernel
def _pieces(position: Position, weights: Weights) -> int:
    own, enemy, pawns = position.own, position.enemy, position.pawns
    occupied, enemy_king = own | enemy, lowest(enemy & position.kings)
    guarded, unsafe = beside(own & pawns) << 8, shifted_down(beside(enemy & pawns), 8)
    outposts = _OUTPOST_ROWS & guarded & ~_below(beside(enemy & pawns))
    court = KING_ATTACKS[enemy_king] | shifted_down(KING_ATTACKS[enemy_king], 8)
    targets = enemy & ~pawns & ~position.kings
    total = weights[AT.threat] * count(guarded & targets)
    total += weights[AT.bishop_pair] * (count(own & position.diagonal & ~position.straight) > 1)
    besiegers = 0
    for square in each(own & ~pawns & ~position.kings):
        kind, column = kind_on(position, square), COLUMN_A << (square & 7)
        reach = KNIGHT_ATTACKS[square] if kind == KNIGHT else 0
        reach |= bishop_attacks(square, occupied) if position.diagonal >> square & 1 else 0
        reach |= rook_attacks(square, occupied) if position.straight >> square & 1 else 0
        freedom = count(reach & ~unsafe & ~(own & (pawns | position.kings))) >> (kind == QUEEN)
        total += weights[AT.material + kind - PAWN]
        total += weights[AT.placing + 32 * (kind - PAWN) + _FOLDED[square]]
        total += weights[AT.freedom + 15 * (kind - KNIGHT) + freedom]
        total += weights[AT.siege + kind - KNIGHT] * count(reach & court & ~unsafe)
        besiegers += reach & court != 0
        if kind <= BISHOP:
            total += weights[AT.outpost + kind - KNIGHT] * (outposts >> square & 1)
            total += weights[AT.threat + kind - PAWN] * count(reach & targets & position.straight)
        if kind == ROOK:
            total += weights[AT.threat + ROOK - PAWN] * count(reach & targets & position.diagonal)
            total += weights[AT.open_column + (column & pawns == 0)] * (column & pawns & own == 0)
    has_queen = own & position.diagonal & position.straight != 0
    return int(total + weights[AT.besiegers + min(besiegers, 4)] * has_queen)


@lean_kernel
def _king(position: Position, weights: Weights) -> int:
    king, pawns = lowest(position.own & position.kings), position.own & position.pawns
    front = (1 << king | beside(1 << king)) << 8
    total = weights[AT.placing + 32 * (KING - PAWN) + _FOLDED[king]]
    total += weights[AT.shelter] * count(front & pawns) + weights[AT.shelter + 1] * count(front << 8 & pawns)
    return int(total + weights[AT.bare_column_by_king] * count(front >> 8 & ~_below(pawns)))


@lean_kernel
def tally(position: Position, weights: Weights) -> int:
    total = int(weights[AT.turn])
    for sign in (1, -1):
        total += sign * (_pawns(position, weights) + _pieces(position, weights) + _king(position, weights))
        position = passed(position)
    return total


@lean_kernel
def phase(position: Position) -> int:
    queens = position.diagonal & position.straight
    left = count(position.knights | position.diagonal) + 2 * count(position.straight) + count(queens)
    return min(left, FULL_PHASE)


@lean_kernel
def _force(position: Position, side: int) -> int:
    """In pawns, leaving out the pawns themselves."""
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
    """Corrects a lead in the endings where a sum of terms misleads."""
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
def evaluate(position: Position) -> int:
    total, left = tally(position, WEIGHTS), phase(position)
    ending = total + 2**31 >> 32
    value = ((total - (ending << 32)) * left + ending * (FULL_PHASE - left)) // FULL_PHASE
    if value >= 0:
        value = _lead_to_use(position, position.own, position.enemy, value)
    else:
        value = -_lead_to_use(position, position.enemy, position.own, -value)
    return value * (256 - position.quiet_turns) // 256  # A lead that leads nowhere fades.
