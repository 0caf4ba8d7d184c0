"""Chess positions and moves for kernels. The board is turned after each move, so the mover goes up."""

from typing import NamedTuple

import chess
import numpy as np
from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.alpha_beta import Moves
from stoher.ai.search.bits import bytes_reversed, count, each, lowest, shifted_down, signed
from stoher.games.chess.player.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    beside,
    bishop_attacks,
    rook_attacks,
)

LAST_ROW = signed(chess.BB_RANK_8)
WORTH = np.array([0, 1, 3, 3, 5, 9, 50])  # By kind.


class Position(NamedTuple):
    own: int
    enemy: int
    pawns: int
    knights: int
    diagonal: int  # Bishops and queens.
    straight: int  # Rooks and queens.
    kings: int
    castling: int  # The rooks that may still castle.
    en_passant: int  # The square on which a pawn can take en passant.
    white: int
    quiet_turns: int


def compact(board: chess.Board) -> Position:
    sets = [
        *(board.occupied_co[colour] for colour in (board.turn, not board.turn)),
        *(board.pawns, board.knights, board.bishops | board.queens, board.rooks | board.queens, board.kings),
        board.clean_castling_rights(),
        1 << board.ep_square if board.ep_square and board.has_pseudo_legal_en_passant() else 0,
    ]
    turned = (signed(squares if board.turn else chess.flip_vertical(squares)) for squares in sets)
    return Position._make([*turned, int(board.turn), min(board.halfmove_clock, 100)])


def plain_move(move: int, colour: chess.Color) -> chess.Move:
    turn = 0 if colour == chess.WHITE else 56
    return chess.Move(move & 63 ^ turn, move >> 6 & 63 ^ turn, move >> 12 or None)


@lean_kernel
def passed(position: Position) -> Position:
    return Position(
        bytes_reversed(position.enemy),
        bytes_reversed(position.own),
        bytes_reversed(position.pawns),
        bytes_reversed(position.knights),
        bytes_reversed(position.diagonal),
        bytes_reversed(position.straight),
        bytes_reversed(position.kings),
        bytes_reversed(position.castling),
        0,
        1 - position.white,
        0,
    )


@lean_kernel
def kind_on(position: Position, square: int) -> int:
    """0 for an empty square. The kinds are numbered from a pawn, 1, to a king, 6, and found bit by bit."""
    ones = position.pawns | position.diagonal
    twos = position.knights | position.diagonal & ~position.straight | position.kings
    fours = position.straight | position.kings
    return (ones >> square & 1) + 2 * (twos >> square & 1) + 4 * (fours >> square & 1)


@lean_kernel
def after(position: Position, move: int) -> Position:
    own, enemy, pawns, knights, diagonal, straight, kings, castling, en_passant, white, quiet_turns = position
    origin, target = 1 << (move & 63), 1 << (move >> 6 & 63)
    kind = move >> 12 or kind_on(position, move & 63)
    taken = target >> 8 if kind == PAWN and target == en_passant else target
    quiet_turns = 0 if origin & pawns or taken & enemy else quiet_turns + 1
    kept = ~(origin | taken)
    if kind == KING:
        castling &= LAST_ROW
        if origin == chess.BB_E1 and target & (chess.BB_G1 | chess.BB_C1):
            rook = chess.BB_H1 | chess.BB_F1 if target == chess.BB_G1 else chess.BB_A1 | chess.BB_D1
            own, straight = own ^ rook, straight ^ rook
    can_be_passed = kind == PAWN and target == origin << 16 and beside(target) & enemy & pawns != 0
    return Position(
        bytes_reversed(enemy & kept),
        bytes_reversed(own & kept | target),
        bytes_reversed(pawns & kept | target * (kind == PAWN)),
        bytes_reversed(knights & kept | target * (kind == KNIGHT)),
        bytes_reversed(diagonal & kept | target * ((kind == BISHOP) | (kind == QUEEN))),
        bytes_reversed(straight & kept | target * ((kind == ROOK) | (kind == QUEEN))),
        bytes_reversed(kings & kept | target * (kind == KING)),
        bytes_reversed(castling & kept),
        bytes_reversed(origin << 8 if can_be_passed else 0),
        1 - white,
        quiet_turns,
    )


@lean_kernel
def attackers(position: Position, square: int, occupied: int) -> int:
    """The pieces of both sides that attack a square, if only the `occupied` squares held any."""
    neighbours = beside(1 << square)
    return occupied & int(
        position.pawns & (position.enemy & neighbours << 8 | position.own & shifted_down(neighbours, 8))
        | position.knights & KNIGHT_ATTACKS[square]
        | position.kings & KING_ATTACKS[square]
        | position.diagonal & bishop_attacks(square, occupied)
        | position.straight & rook_attacks(square, occupied)
    )


@lean_kernel
def is_check(position: Position) -> bool:
    king = lowest(position.own & position.kings)
    return attackers(position, king, position.own | position.enemy) & position.enemy != 0


@lean_kernel
def has_pieces(position: Position) -> bool:
    return position.own & ~position.pawns & ~position.kings != 0


@lean_kernel
def _targets(position: Position, origin: int, only_gains: bool) -> int:
    """Where a piece could go if its king were of no concern. Castling is left out."""
    piece, occupied = 1 << origin, position.own | position.enemy
    if piece & position.pawns:
        steps = piece << 8 & ~occupied
        steps |= steps << 8 & ~occupied & chess.BB_RANK_4
        captures = beside(piece) << 8 & (position.enemy | position.en_passant)
        return captures | (steps & LAST_ROW if only_gains else steps)
    reach = KNIGHT_ATTACKS[origin] if piece & position.knights else 0
    reach |= KING_ATTACKS[origin] if piece & position.kings else 0
    reach |= bishop_attacks(origin, occupied) if piece & position.diagonal else 0
    reach |= rook_attacks(origin, occupied) if piece & position.straight else 0
    return int(reach) & (position.enemy if only_gains else ~position.own)


@lean_kernel
def _is_safe(position: Position, origin: int, target: int) -> bool:
    """Whether the king is out of check after this move."""
    piece, landed = 1 << origin, 1 << target
    taken = landed >> 8 if piece & position.pawns and landed == position.en_passant else landed
    king = target if piece & position.kings else lowest(position.own & position.kings)
    occupied = (position.own | position.enemy) & ~piece & ~taken | landed
    return attackers(position, king, occupied) & position.enemy & ~taken == 0


@lean_kernel
def _castlings(position: Position) -> int:
    """Where a king that is not in check can castle to, if it is safe there."""
    occupied, targets = position.own | position.enemy, 0
    for rook in each(position.castling & chess.BB_RANK_1):
        way = 1 if rook == chess.H1 else -1
        is_clear = rook_attacks(rook, occupied) & chess.BB_E1 != 0
        if is_clear and _is_safe(position, chess.E1, chess.E1 + way):
            targets |= 1 << chess.E1 + 2 * way
    return targets


@lean_kernel
def list_moves(position: Position, moves: Moves, only_gains: bool) -> int:
    own, enemy, king = position.own, position.enemy, lowest(position.own & position.kings)
    in_check = is_check(position)
    # Only the moves of the king, and of pieces between it and an enemy, need to be tried out.
    suspects = own if in_check or position.en_passant else 1 << king
    for pinner in each(bishop_attacks(king, enemy) & enemy & position.diagonal):
        suspects |= bishop_attacks(king, enemy) & bishop_attacks(pinner, own)
    for pinner in each(rook_attacks(king, enemy) & enemy & position.straight):
        suspects |= rook_attacks(king, enemy) & rook_attacks(pinner, own)
    listed = 0
    for origin in each(own):
        targets = _targets(position, origin, only_gains)
        if origin == king and not (in_check or only_gains):
            targets |= _castlings(position)
        for target in each(targets):
            if suspects >> origin & 1 and not _is_safe(position, origin, target):
                continue
            if target >= chess.A8 and position.pawns >> origin & 1:
                for kind in range(QUEEN if only_gains else KNIGHT, KING):
                    moves[listed] = origin | target << 6 | kind << 12
                    listed += 1
            else:
                moves[listed] = origin | target << 6
                listed += 1
    return listed


@lean_kernel
def _loses_exchange(position: Position, origin: int, target: int, prize: int) -> bool:
    """Both sides go on taking on the square with their cheapest piece, for as long as that pays."""
    occupied = (position.own | position.enemy) ^ 1 << origin
    side, balance, exposed = position.enemy, prize, WORTH[kind_on(position, origin)]
    while True:
        is_reply = side == position.enemy
        takers = attackers(position, target, occupied) & side & ~(1 << target)
        if count(takers) == 0 or (balance < 0) == is_reply:
            return balance < 0
        cheapest = lowest(takers)
        for taker in each(takers):
            if kind_on(position, taker) < kind_on(position, cheapest):
                cheapest = taker
        balance += -exposed if is_reply else exposed
        exposed, occupied = WORTH[kind_on(position, cheapest)], occupied ^ 1 << cheapest
        side = position.own if is_reply else position.enemy


@lean_kernel
def gain(position: Position, move: int) -> int:
    origin, target = move & 63, move >> 6 & 63
    if position.pawns >> origin & 1 and position.en_passant >> target & 1:
        return 16
    if position.enemy >> target & 1 == 0 and move >> 12 != QUEEN:
        return 0
    prize, kind = int(WORTH[kind_on(position, target)] + WORTH[move >> 12]), kind_on(position, origin)
    if WORTH[kind] > prize and _loses_exchange(position, origin, target, prize):
        return -kind
    return 16 * prize - kind


@lean_kernel
def falls_short(position: Position, move: int, amount: int) -> bool:
    """Whether the exchange that this move begins wins less than so many hundredths of a pawn."""
    origin, target = move & 63, move >> 6 & 63
    is_en_passant = position.pawns >> origin & position.en_passant >> target & 1
    to_spare = WORTH[kind_on(position, target)] + WORTH[move >> 12] + is_en_passant + -amount // 100
    if to_spare < 0 or to_spare >= WORTH[kind_on(position, origin)]:
        return bool(to_spare < 0)
    return _loses_exchange(position, origin, target, to_spare)


@lean_kernel
def landing(position: Position, move: int) -> int:
    return 64 * (kind_on(position, move & 63) - PAWN) + (move >> 6 & 63)
