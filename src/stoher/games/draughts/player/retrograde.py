"""Solving draughts endings backwards, from the positions whose every move leads to a known one.

An army is one side's pieces, as that side sees them, and each army of a size has a rank. A block has a value
for each pair of armies of two sizes, with one of them to move. A value is 0 for a draw. Otherwise it is
one more than the plies to the end, and negative if the mover loses.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.alpha_beta import Moves
from stoher.ai.search.bits import count, each
from stoher.ai.search.memory import MOST_MOVES
from stoher.games.draughts.moves import DARK
from stoher.games.draughts.player.position import (
    BOARD,
    LAST_BIT,
    LAST_ROW,
    WAYS,
    Position,
    able_to_jump,
    after,
    bit_of,
    is_giveaway,
    list_moves,
    must_capture,
    slid,
    stepped,
    turned,
)

Values: TypeAlias = NDArray[np.int8]
Armies: TypeAlias = NDArray[np.int64]
PIECES, KINGS, TURNED_PIECES, TURNED_KINGS, RANK = range(5)  # The columns of `Armies`.

MOST_PIECES = 4
# Each kind of piece, by its square: the men, and then the kings.
_KINDS = [(bit_of(square), is_king) for is_king in (0, 1) for square in (DARK if is_king else DARK[:-4])]
_ARMIES = np.array([math.comb(len(_KINDS), size) for size in range(MOST_PIECES)], np.int64)
_POSITIONS_AT_ONCE = 100_000
_MEAN_STEPS = 9  # Not even flying kings have so many, on average over the squares.
_RUN = 32  # So many values are compared at once, in looking for those of one distance.


def _parts_of_ranks() -> NDArray[np.int64]:
    """By a piece's place in its army, whether it is a king, and its square."""
    parts = np.zeros((MOST_PIECES, 2, LAST_BIT + 1), np.int64)
    for kind, (bit, is_king) in enumerate(_KINDS):
        parts[:, is_king, bit] = [math.comb(kind, place + 1) for place in range(MOST_PIECES)]
    return parts


def _starts_of_blocks() -> tuple[NDArray[np.int64], int]:
    starts, end = np.zeros((MOST_PIECES, MOST_PIECES), np.int64), 0
    for own in range(1, MOST_PIECES):
        for enemy in range(1, MOST_PIECES + 1 - own):
            starts[own, enemy] = end
            end += int(_ARMIES[own] * _ARMIES[enemy])
    return starts, end


_PARTS = _parts_of_ranks()
_STARTS, TABLE_SIZE = _starts_of_blocks()


class Scope(NamedTuple):
    """What is being solved. A capture always leads out of it, to a position in `known`."""

    rules: Position  # Any position under these rules.
    known: Values
    men_stay: bool = False  # Whether a man's step leads out of it too.
    ends_there: bool = False  # Whether plies are counted only as far as the move that leads out.


class Side(NamedTuple):
    """The positions with one side to move."""

    armies: Armies  # Those in the scope.
    size: int
    values: Values


class StepsBack(NamedTuple):
    """For each army: the ranks that it can have come from, each above the set of squares on its way."""

    starts: NDArray[np.int64]
    steps: NDArray[np.int64]


def block(table: Values, own: int, enemy: int) -> Values:
    return table[_STARTS[own, enemy] :][: _ARMIES[own] * _ARMIES[enemy]]


@cache
def armies(size: int) -> Armies:
    """By rank. One with a man and a king on the same square only fills its place."""
    kinds = np.indices([len(_KINDS)] * size, np.int8).reshape(size, -1)
    kinds = kinds[:, (kinds[:-1] > kinds[1:]).all(0)]
    alone = [(1 << bit, king << bit, 1 << LAST_BIT - bit, king << LAST_BIT - bit) for bit, king in _KINDS]
    together = np.bitwise_or.reduce(np.array(alone, np.int64)[kinds])
    return np.column_stack([together, np.arange(len(together), dtype=np.int64)])


def _steps_back(size: int, czech: int) -> StepsBack:
    every = armies(size)
    room = _MEAN_STEPS * size * len(every)
    found = StepsBack(np.empty(len(every) + 1, np.int64), np.empty(room, np.int64))
    _list_steps_back(every, czech, found)
    return found


def solve(scope: Scope, one: Side, other: Side, drawn: Sequence[Sequence[int]] = ((), ())) -> Iterator[None]:
    """Fills in both sides' values, with many pauses. `drawn` has each side's places that end the game so."""
    sides = [one] if one is other else [one, other]
    # For each position that is still open, how many of its moves are not known to lose.
    hopes = [np.zeros(len(side.values), np.int8) for side in sides]
    moves, furthest = np.empty(MOST_MOVES, np.int64), 0
    for side, rival, its_hopes, places in zip(sides, sides[::-1], hopes, drawn, strict=False):
        rows = _POSITIONS_AT_ONCE // len(rival.armies)
        for first in range(0, len(side.armies), rows):
            some = side._replace(armies=side.armies[first : first + rows])
            furthest = max(furthest, _begin(scope, some, rival, its_hopes, moves))
            yield
        side.values[list(places)] = its_hopes[list(places)] = 0
    whole = [side._replace(armies=armies(side.size)) for side in sides]
    backs, distance = [_steps_back(side.size, scope.rules.czech) for side in sides], 0
    while distance < furthest:
        distance += 1
        for mover in range(len(sides)):
            last = mover - 1
            if _spread(whole[mover], hopes[mover], whole[last], hopes[last], backs[last], distance):
                furthest = max(furthest, distance + 1)
            yield


@lean_kernel
def _rank(pieces: int, kings: int) -> int:
    rank = place = 0
    for square in each(pieces & ~kings):
        rank += _PARTS[place, 0, square]
        place += 1
    for square in each(pieces & kings):
        rank += _PARTS[place, 1, square]
        place += 1
    return rank


@lean_kernel
def _strides(own: int, enemy: int) -> tuple[int, int]:
    """Of the ranks in a block. The larger army has the rows, which suits the processor's cache."""
    return (_ARMIES[enemy], 1) if own >= enemy else (1, _ARMIES[own])


@lean_kernel
def place_in_block(position: Position) -> int:
    own, enemy, kings = position.own, position.enemy, position.kings
    own_stride, enemy_stride = _strides(count(own), count(enemy))
    return _rank(own, kings) * own_stride + _rank(turned(enemy), turned(kings)) * enemy_stride


@lean_kernel
def look_up(table: Values, position: Position) -> int:
    if position.own == 0:
        return _with_no_move(position)
    return int(table[_STARTS[count(position.own), count(position.enemy)] + place_in_block(position)])


@lean_kernel
def _with_no_move(position: Position) -> int:
    return 1 if is_giveaway(position) else -1


@lean_kernel
def _begin(scope: Scope, side: Side, rival: Side, hopes: Values, moves: Moves) -> int:
    """Counts each position's steps, and values it by its other moves. Returns the largest distance."""
    czech, capturing, furthest = scope.rules.czech, scope.rules.capturing, 0
    own_stride, enemy_stride = _strides(side.size, rival.size)
    for row in range(len(side.armies)):
        own, own_kings = side.armies[row, PIECES], side.armies[row, KINGS]
        for column in range(len(rival.armies)):
            enemy, kings = rival.armies[column, TURNED_PIECES], rival.armies[column, TURNED_KINGS] | own_kings
            if count(own | enemy) < side.size + rival.size:
                continue
            position = Position(own, enemy, kings, 0, czech, capturing, 0, 0)
            can_jump = able_to_jump(position) != 0
            steps = 0 if can_jump and must_capture(position) else _steps(position, scope.men_stay)
            value, can_draw = 0, False
            if can_jump or scope.men_stay:
                value, can_draw = _best_way_out(scope, position, moves)
            if not (steps or value or can_draw):
                value = _with_no_move(position)
            place = side.armies[row, RANK] * own_stride + rival.armies[column, RANK] * enemy_stride
            side.values[place], hopes[place] = value, steps + can_draw if steps else 0
            furthest = max(furthest, abs(value))
    return furthest


@lean_kernel
def _steps(position: Position, men_stay: bool) -> int:
    own, kings = position.own, position.own & position.kings
    free, men, steps = BOARD & ~own & ~position.enemy, 0 if men_stay else own & ~kings, 0
    for way in WAYS:
        steps += count(slid(kings, way, free, position.czech))
    return steps + count(men << WAYS[0] & free) + count(men << WAYS[1] & free)


@lean_kernel
def _best_way_out(scope: Scope, position: Position, moves: Moves) -> tuple[int, bool]:
    """The value of the moves that leave the scope, and whether one of them draws."""
    win, loss, can_draw = 0, 0, False
    for index in range(list_moves(position, moves, not scope.men_stay)):
        move = moves[index]
        if move >> 12 == 0 and position.kings >> (move & 63) & 1:
            continue
        reply = look_up(scope.known, after(position, move))
        distance = 2 if scope.ends_there else abs(reply) + 1
        if reply < 0:
            win = min(win, distance) if win else distance
        elif reply > 0:
            loss = max(loss, distance)
        else:
            can_draw = True
    return win if win or can_draw else -loss, can_draw


@lean_kernel
def _list_steps_back(armies: Armies, czech: int, found: StepsBack) -> None:
    starts, steps = found
    listed = starts[0] = 0
    for rank in range(len(armies)):
        pieces, kings = armies[rank, PIECES], armies[rank, KINGS]
        for square in each(pieces):
            here = 1 << square
            for way in WAYS:
                for was_king in range(2):
                    if not (here & kings if was_king else way < 0 and here & (~kings | LAST_ROW)):
                        continue
                    origin, path = stepped(here, way) & BOARD & ~pieces, 0
                    while origin:
                        path |= origin
                        earlier = _rank(pieces ^ here | origin, kings & ~here | was_king * origin)
                        steps[listed] = earlier << LAST_BIT + 1 | path
                        listed += 1
                        origin = stepped(origin, way) & BOARD & ~pieces if was_king and czech else 0
        starts[rank + 1] = listed


@lean_kernel
def _spread(
    side: Side, hopes: Values, rival: Side, its_hopes: Values, back: StepsBack, distance: int
) -> bool:
    """Passes the values of this distance back to the positions a step earlier. False if there are none."""
    won, lost, has_any = np.int8(distance), np.int8(-distance), False
    armies, earlier_values = side.armies, rival.values
    own_stride, enemy_stride = _strides(side.size, rival.size)
    rivals_stride, waiting_stride = _strides(rival.size, side.size)
    for start in range(0, len(side.values), _RUN):
        run, is_here, found = side.values[start : start + _RUN], False, 0
        for index in range(len(run)):
            is_here |= (run[index] == won) | (run[index] == lost)
        for index in range(len(run) if is_here else 0):
            found |= int((run[index] == won) | (run[index] == lost)) << index
        for index in each(found):
            is_lost = run[index] == lost
            if is_lost and hopes[start + index]:
                run[index] = 0  # The ways out lose, but a step may yet do better.
                continue
            row, column = divmod(start + index, max(own_stride, enemy_stride))
            own, enemy = (row, column) if enemy_stride == 1 else (column, row)
            has_any, in_the_way = True, armies[own, TURNED_PIECES]
            for step in back.steps[back.starts[enemy] : back.starts[enemy + 1]]:
                earlier = np.uint64((step >> LAST_BIT + 1) * rivals_stride + own * waiting_stride)
                hope = its_hopes[earlier]
                is_open = (hope > 0) & (step & in_the_way == 0)
                its_hopes[earlier] = hope - is_open
                if is_open & (is_lost | (hope == 1)):
                    earlier_values[earlier] = _settled(earlier_values[earlier], is_lost, distance + 1)
                    its_hopes[earlier] = 0
    return has_any


@lean_kernel
def _settled(way_out: int, wins: bool, distance: int) -> int:
    """A way out may win sooner than the steps do, or lose later."""
    if wins:
        return way_out if 0 < way_out < distance else distance
    return way_out if way_out > 0 else min(way_out, -distance)
