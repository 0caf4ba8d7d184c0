"""A board as the inputs of our nets. None is negative, and most are zero.

The plain inputs come first, and only count men. The rest say what a player would work out, such as shots.
In a set of points, a bit's number is the distance from the bar of the side in question.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.bits import count, each, lowest
from stoher.games.backgammon.moves import BAR, HOME, MEN, OFF
from stoher.games.backgammon.player.plays import ENEMY, Board, rearmost

Floats: TypeAlias = NDArray[np.float32]

_COUNTS, _RACE, _SHOTS, _ESCAPES, _SHAPE = 4 * BAR + 3, 5, 3, 8, 7  # How many of each kind a side has.
_WORKED_OUT = _RACE + _SHOTS + _ESCAPES + _SHAPE
PLAIN_INPUTS = 1 + 2 * _COUNTS  # The first is a constant.
INPUTS = PLAIN_INPUTS + 2 * _WORKED_OUT

_POINTS = 2**BAR - 2
_ENTRIES = 2 ** (HOME + 1) - 2
_AHEAD = 2**12 - 1  # The points that two dice can reach.


def _throws_that_pass() -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each set of blocks ahead of a man: the chance that it can use both dice, and that it clears all."""
    blocks = np.arange(_AHEAD + 1)[:, None]
    one, other = np.indices((6, 6)).reshape(2, -1)
    is_stopped = (blocks >> one & blocks >> other | blocks >> one + other + 1) & 1
    return np.mean(is_stopped == 0, 1), np.mean((is_stopped == 0) & (blocks >> one + other + 1 == 0), 1)


_MOVES_ON, _GETS_CLEAR = _throws_that_pass()


@lean_kernel
def is_a_race(board: Board) -> bool:
    return rearmost(board, 0) + rearmost(board, ENEMY) <= BAR


@lean_kernel
def count_men(board: Board, inputs: Floats) -> None:
    """Write the plain inputs."""
    inputs[0] = 1
    for side in range(2):
        men, into = board[side * ENEMY :], inputs[1 + side * _COUNTS :]
        for place in range(BAR):
            here = men[place + 1]
            into[place] = here == 1
            into[BAR + place] = here > 1
            into[2 * BAR + place] = here > 2
            into[3 * BAR + place] = max(here - 3, 0) * 0.5
        for third in range(3):
            into[4 * BAR + third] = min(max(men[OFF] - 5 * third, 0), 5) * 0.2


@lean_kernel
def describe(board: Board, inputs: Floats) -> None:
    """Write all the inputs."""
    count_men(board, inputs)
    for index in range(PLAIN_INPUTS, INPUTS):
        inputs[index] = 0
    for side in range(2):
        own, enemy = board[side * ENEMY :], board[ENEMY - side * ENEMY :]
        into = inputs[PLAIN_INPUTS + side * _WORKED_OUT :]
        _race(own, enemy, into)
        if is_a_race(board):
            continue
        men, made, lone, blocks = int(own[BAR] > 0), 0, 0, 0
        for distance in range(1, BAR):
            men |= int(own[BAR - distance] > 0) << distance
            made |= int(own[BAR - distance] > 1) << distance
            lone |= int(enemy[distance] == 1) << distance
            blocks |= int(enemy[distance] > 1) << distance
        _shots(men, int(own[BAR]), lone, _POINTS & ~blocks, into[_RACE:])
        _escapes(own, men, blocks, into[_RACE + _SHOTS :])
        _shape(own, men, made, rearmost(enemy, 0), into[_RACE + _SHOTS + _ESCAPES :])


@lean_kernel
def _race(own: Board, enemy: Board, into: Floats) -> None:
    pips = enemy_pips = 0
    for point in range(1, BAR + 1):
        pips += point * own[point]
        enemy_pips += point * enemy[point]
    middle, straggling = pips // max(MEN - own[OFF], 1), 0
    for point in range(middle + 1, BAR + 1):
        straggling += own[point] * (point - middle) ** 2
    last = rearmost(own, 0)
    into[0] = pips**0.5 / 12
    into[1] = min(max(enemy_pips - pips, 0) / (pips + enemy_pips) ** 0.5, 6) / 3
    into[2] = last / BAR
    into[3] = last <= HOME
    into[4] = straggling**0.5 / 30


@lean_kernel
def _shots(men: int, on_bar: int, lone: int, free: int, into: Floats) -> None:
    """The chances of hitting a man and of hitting two, and the pips that the enemy can expect to lose."""
    once = twice = pips = 0
    for high in range(1, 7 if lone else 1):
        for low in range(1, high + 1):
            if high == low:
                hits, throws = _reach_of_a_double(men, on_bar, free, high) & lone, 1
                twice += count(hits) > 1
            else:
                one, hits_two = _hits(men, on_bar, lone, free, high, low)
                other, other_hits_two = _hits(men, on_bar, lone, free, low, high)
                hits, throws = one | other, 2
                twice += 2 * (hits_two or other_hits_two)
            if hits:
                once += throws
                pips += throws * (BAR - lowest(hits))
    into[0], into[1], into[2] = once / 36, twice / 18, pips / 360


@lean_kernel
def _hits(men: int, on_bar: int, lone: int, free: int, first: int, second: int) -> tuple[int, bool]:
    """The lone men within reach of the dice in this order, and whether each die can hit another."""
    reached = (1 if on_bar else men) << first & free
    movers = 1 if on_bar > 1 else men & ~1 | reached
    further = movers << second & free if reached else 0
    hits = (reached | further) & lone
    return hits, reached & lone != 0 and further & lone != 0 and count(hits) > 1


@lean_kernel
def _reach_of_a_double(men: int, on_bar: int, free: int, die: int) -> int:
    reached = (men & 1) << die & free
    front = men & ~1 | reached if reached or not on_bar else 0
    for _ in range(4 - on_bar):
        front = front << die & free
        reached |= front
    return reached


@lean_kernel
def _escapes(own: Board, men: int, blocks: int, into: Floats) -> None:
    """How well the enemy's points hold our men, and would hold one that is hit."""
    last, closed = lowest(men), count(blocks & _ENTRIES) / 6
    if_hit = from_here = 1.0
    for distance in range(16):
        chance = _MOVES_ON[blocks >> distance + 1 & _AHEAD]
        if_hit = min(if_hit, chance)
        from_here = min(from_here, chance if distance >= last else 1.0)
    held = 0.0
    for distance in each(men):
        pips = own[BAR - distance] * max(BAR - HOME - distance, 0)
        held += pips * (1 - _MOVES_ON[blocks >> distance + 1 & _AHEAD])
    wall, longest = blocks >> last, 0
    while wall:
        wall &= wall >> 1
        longest += 1
    into[0] = closed * closed
    into[1] = 0 if not own[BAR] else closed * closed if own[BAR] == 1 else closed * (2 - closed)
    into[2] = 1 - _MOVES_ON[blocks >> last + 1 & _AHEAD]
    into[3] = 1 - _GETS_CLEAR[blocks >> last + 1 & _AHEAD]
    into[4], into[5], into[6], into[7] = 1 - if_hit, 1 - from_here, held / 40, longest / 6


@lean_kernel
def _shape(own: Board, men: int, made: int, last_enemy: int, into: Floats) -> None:
    """Anchors, the pips until contact is broken, and those that can be played without giving up an anchor."""
    to_pass = to_spare = at_the_back = 0
    for distance in each(men):
        here, is_back = own[BAR - distance], distance <= HOME
        to_pass += here * max(last_enemy + 1 - distance, 0)
        to_spare += (here - 2 * (is_back and made >> distance & 1)) * max(BAR - HOME - distance, 0)
        at_the_back += here * is_back
    anchors, foremost = made & _ENTRIES, 0
    for distance in each(made & (2 * _ENTRIES | 2)):
        foremost = distance
    hindmost, next_made = lowest(made | 1 << BAR), lowest(made & made - 1 | 1 << BAR)
    into[0] = 1
    into[1], into[2] = to_pass / 150, to_spare / 100
    into[3], into[4], into[5] = 1 - hindmost / BAR, foremost / HOME, (next_made - hindmost) / 12
    into[6] = at_the_back / 6 if count(anchors) > 1 else 0
