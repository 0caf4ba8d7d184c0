"""Draughts positions and moves for kernels. The board is turned after each move, so the mover goes up.

The dark squares are bits 0 to 35, with gaps that make a diagonal step 4 or 5 everywhere. The search needs the
sides to alternate, so here a player who has been huffed must pass.
"""

from collections.abc import Iterable
from typing import NamedTuple

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.alpha_beta import Moves
from stoher.ai.search.bits import bits_reversed, count, each, lowest, shifted_down
from stoher.ai.search.memory import MOST_MOVES
from stoher.games.draughts import moves as plain

LAST_BIT = 35
WAYS = (4, 5, -4, -5)  # A man has the first two.


def bit_of(square: int, white: bool = True) -> int:
    bit = (square + square // 8) // 2
    return bit if white else LAST_BIT - bit


def bits_of(squares: Iterable[int], white: bool = True) -> int:
    return sum(1 << bit_of(square, white) for square in squares)


BOARD = bits_of(plain.DARK)
LAST_ROW = bits_of(plain.DARK[-4:])
_MOST_CAPTURES = MOST_MOVES // 2  # The rest is room for the steps.

# The rules of capturing.
OPTIONAL, COMPULSORY, HUFFING, GIVEAWAY = range(4)
PASS = 63  # A move from no square.
_JUST_HUFFED = -1


class Position(NamedTuple):
    own: int
    enemy: int
    kings: int
    white: int
    czech: int
    capturing: int
    huffable: int  # Or `_JUST_HUFFED`.
    quiet_turns: int


def compact(board: plain.Position, variant: plain.Variant, quiet_turns: int = 0) -> Position:
    white, sets = board.white_to_move, (board.own, board.enemy, board.kings, board.huffable)
    own, enemy, kings, huffable = (bits_of(plain.each(squares), white) for squares in sets)
    usual = COMPULSORY if variant.forced_capture else OPTIONAL
    capturing = GIVEAWAY if variant.giveaway else HUFFING if variant.huffing else usual
    return Position(own, enemy, kings, int(white), int(variant.czech), capturing, huffable, quiet_turns)


def compact_move(move: plain.Move, white: bool) -> int:
    return bit_of(move.path[0], white) | bit_of(move.path[-1], white) << 6 | bits_of(move.taken, white) << 12


@lean_kernel
def turned(squares: int) -> int:
    return shifted_down(bits_reversed(squares), 63 - LAST_BIT)


@lean_kernel
def _handed_over(
    position: Position, own: int, enemy: int, kings: int, huffable: int, quiet_turns: int
) -> Position:
    _, _, _, white, czech, capturing, _, _ = position
    return Position(
        turned(enemy), turned(own), turned(kings), 1 - white, czech, capturing, huffable, quiet_turns
    )


@lean_kernel
def passed(position: Position) -> Position:
    return _handed_over(position, position.own, position.enemy, position.kings, 0, 0)


@lean_kernel
def after(position: Position, move: int) -> Position:
    if move == PASS:
        return passed(position)
    own, enemy, kings = position.own, position.enemy, position.kings
    origin, target, taken = 1 << (move & 63), 1 << (move >> 6 & 63), move >> 12
    if origin == taken:
        return _handed_over(position, own, enemy ^ taken, kings & ~taken, _JUST_HUFFED, 0)
    is_king, huffable = kings & origin != 0, 0
    if position.capturing == HUFFING and (taken == 0 or (position.czech and not is_king)):
        able = able_to_jump(position) & (kings if taken else own)
        huffable = turned(able ^ origin | target if able & origin else able)
    kings = kings & ~origin & ~taken | (target if is_king else target & LAST_ROW)
    quiet_turns = position.quiet_turns + 1 if is_king and taken == 0 else 0
    return _handed_over(position, own ^ origin | target, enemy ^ taken, kings, huffable, quiet_turns)


@lean_kernel
def stepped(squares: int, way: int) -> int:
    return squares << way if way > 0 else squares >> -way


@lean_kernel
def slid(squares: int, way: int, free: int, flies: int) -> int:
    """The free squares that are reached from these by going one way."""
    reached = front = stepped(squares, way) & free
    while flies and front:
        front = stepped(front, way) & free
        reached |= front
    return reached


@lean_kernel
def able_to_jump(position: Position) -> int:
    """The pieces that can capture. Each line is followed backwards, from the landing square."""
    own, enemy, kings = position.own, position.enemy, position.kings
    free, jumpers = BOARD & ~own & ~enemy, 0
    for way in WAYS:
        before_prey = stepped(stepped(free, -way) & enemy, -way)
        jumpers |= before_prey & (own if way > 0 else own & kings)
        if position.czech and own & kings:
            run_up = before_prey & free
            jumpers |= stepped(run_up | slid(run_up, -way, free, 1), -way) & own & kings
    return jumpers


@lean_kernel
def _add_capture(moves: Moves, listed: int, move: int) -> int:
    """Two routes to one result are one move."""
    for index in range(listed):
        if moves[index] == move:
            return listed
    moves[listed] = move
    return min(listed + 1, _MOST_CAPTURES)


@lean_kernel
def _jump_on(position: Position, moves: Moves, listed: int, origin: int, here: int, taken: int) -> int:
    """Adds every way to jump on to the end. Returns -1 if there is no jump from here."""
    is_king = position.kings >> origin & 1
    free, flies = BOARD & ~position.own & ~position.enemy | 1 << origin, is_king & position.czech
    found = -1
    for index in range(4 if is_king else 2):
        way = WAYS[index]
        run_up = 1 << here | (slid(1 << here, way, free, flies) if flies else 0)
        prey = stepped(run_up, way) & position.enemy & ~taken
        landings, must_go_on = slid(prey, way, free, flies), False
        for landing in each(landings):
            further = _jump_on(position, moves, listed, origin, landing, taken | prey)
            if further >= 0:
                found, listed, must_go_on = further, further, True
        for landing in each(0 if must_go_on else landings):
            found = listed = _add_capture(moves, listed, origin | landing << 6 | (taken | prey) << 12)
    return found


@lean_kernel
def list_moves(position: Position, moves: Moves, only_gains: bool) -> int:
    if position.huffable == _JUST_HUFFED:
        moves[0] = PASS
        return int(position.own != 0)
    own, kings, jumpers, listed = position.own, position.kings, able_to_jump(position), 0
    for piece in each(position.huffable):
        moves[listed] = piece | piece << 6 | 1 << piece + 12
        listed += 1
    if position.czech and must_capture(position) and jumpers & kings:
        jumpers &= kings
    for origin in each(jumpers):
        listed = _jump_on(position, moves, listed, origin, origin, 0)
    if only_gains or (jumpers and must_capture(position)):
        return listed
    free = BOARD & ~own & ~position.enemy
    for way in WAYS:
        for target in each(stepped(own & ~kings, way) & free if way > 0 else 0):
            moves[listed] = target - way | target << 6
            listed += 1
        for origin in each(own & kings):
            for target in each(slid(1 << origin, way, free, position.czech)):
                moves[listed] = origin | target << 6
                listed += 1
    return listed


@lean_kernel
def is_pressed(position: Position) -> bool:
    if position.own == 0 or position.huffable == _JUST_HUFFED:
        return True
    return must_capture(position) and able_to_jump(position) != 0


@lean_kernel
def is_giveaway(position: Position) -> bool:
    return position.capturing == GIVEAWAY


@lean_kernel
def must_capture(position: Position) -> bool:
    return position.capturing == COMPULSORY or is_giveaway(position)


@lean_kernel
def likes_to_move(position: Position) -> bool:
    """Men cannot go back, so zugzwang is common."""
    return False


@lean_kernel
def gain(position: Position, move: int) -> int:
    crowns = move >> 6 & 63 >= lowest(LAST_ROW) and position.kings >> (move & 63) & 1 == 0
    return 2 * count(move >> 12) + count(move >> 12 & position.kings) + crowns
