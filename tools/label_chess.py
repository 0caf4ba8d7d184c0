"""Gather positions to train chess on: `python -m tools.label_chess MILLIONS FILE`. It needs Stockfish 15.1.

Our engine plays careless games against itself. From each turn it strays a few random moves, as a search does,
and plays out the captures. The quiet position at the end is written with its value by Stockfish's net, as
eight 64-bit integers. An existing file is added to.
"""

import secrets
import sys
from pathlib import Path

import chess
import numba
import numpy as np
from numpy.typing import NDArray

from stoher.ai.search import alpha_beta
from stoher.ai.search.alpha_beta import WIN, Moves
from stoher.ai.search.bits import count, each
from stoher.ai.search.memory import Memory, new_memory
from stoher.games.chess.player import engine
from stoher.games.chess.player.position import (
    WORTH,
    Position,
    after,
    compact,
    falls_short,
    is_check,
    kind_on,
    list_moves,
    passed,
)
from tools import stockfish_net

AT_ONCE = 1_000_000
PARTS = 7  # Of a position: the sets of squares that say where its pieces are.
RANDOM_TURNS = 6
NOISE = 30
LONGEST_LULL = 20
DECISIVE = 600
TRADES = 0.15  # The share of turns on which one is tried. Without them, few careless games reach an ending.
STRAYS, STEPS = 3, 3  # How often it strays from each turn, and how many positions it may keep on the way.

search = alpha_beta.searcher(engine.ENGINE.rules, engine.__name__)


@numba.njit  # type: ignore[untyped-decorator]
def after_a_random_move(position: Position, moves: Moves) -> Position:
    """It draws again, twice at most, if the move gives the piece away."""
    listed = list_moves(position, moves, False)
    if listed == 0:
        return position
    move = moves[np.random.randint(0, listed)]
    for _ in range(2):
        if falls_short(position, move, 0):
            move = moves[np.random.randint(0, listed)]
    return after(position, move)


@numba.njit  # type: ignore[untyped-decorator]
def after_a_trade(position: Position) -> Position:
    """Each side loses a piece of the same worth, if the two squares that are drawn hold such."""
    ours, theirs = any_of(position.own & ~position.kings), any_of(position.enemy & ~position.kings)
    if min(ours, theirs) < 0 or WORTH[kind_on(position, ours)] != WORTH[kind_on(position, theirs)]:
        return position
    own, enemy, pawns, knights, diagonal, straight, kings, castling, _, white, _ = position
    kept = ~(1 << ours | 1 << theirs)
    pieces = own & kept, enemy & kept, pawns & kept, knights & kept, diagonal & kept, straight & kept
    traded = Position(*pieces, kings, castling & kept, 0, white, 0)
    return position if is_check(passed(traded)) else traded


@numba.njit  # type: ignore[untyped-decorator]
def any_of(squares: int) -> int:
    """Or -1, if there is none."""
    squares_left = count(squares)
    for square in each(squares):
        if np.random.randint(0, squares_left) == 0:
            return square
        squares_left -= 1
    return -1


@numba.njit  # type: ignore[untyped-decorator]
def after_the_captures(memory: Memory, position: Position) -> Position:
    search(memory, position, 0, 0, -WIN, WIN)
    for move in memory.lines[0]:
        if move == 0:
            break
        position = after(position, move)
    return position


@numba.njit  # type: ignore[untyped-decorator]
def label(net: stockfish_net.Net, position: Position) -> int:
    """In hundredths of a pawn. Like Stockfish, it makes more of a lead while there are many pieces."""
    pieces = count((position.own | position.enemy) & ~position.pawns & ~position.kings)
    return int(stockfish_net.value(net, position) * (0.27 + 0.006 * pieces))


@numba.njit  # type: ignore[untyped-decorator]
def lessons(memory: Memory, net: stockfish_net.Net, start: Position, seed: int) -> NDArray[np.int64]:
    found, moves = np.empty((AT_ONCE + STRAYS * STEPS, PARTS + 1), np.int64), np.empty_like(memory.moves[0])
    position, turn, kept = start, 0, 0
    np.random.seed(seed)
    while kept < AT_ONCE:
        memory.noise_seed = np.random.randint(2**62)
        value, move = search(memory, position, 1, 0, -WIN, WIN), memory.lines[0, 0]
        is_dead = position.quiet_turns >= LONGEST_LULL or count(position.own | position.enemy) <= 4
        if abs(value) >= DECISIVE or move == 0 or is_dead:
            position, turn = start, 0
            continue
        position = after_a_random_move(position, moves) if turn < RANDOM_TURNS else after(position, move)
        turn += 1
        if turn > 2 * RANDOM_TURNS and np.random.random() < TRADES:
            position = after_a_trade(position)
        for _ in range(STRAYS * (turn > RANDOM_TURNS)):
            stray = position
            for _ in range(STEPS):
                stray = after_the_captures(memory, after_a_random_move(stray, moves))
                if is_check(stray):
                    break
                for part in range(PARTS):
                    found[kept, part] = stray[part]
                found[kept, PARTS] = worth = label(net, stray)
                kept += 1
                if abs(worth) > DECISIVE // 2:
                    break
    return found[:AT_ONCE]


def main(millions: int, path: Path) -> None:
    net, memory = stockfish_net.load(), new_memory(engine.ENGINE.rules.notes)
    memory.limit, memory.noise = 2**62, NOISE
    with path.open("ab") as file:
        for _ in range(millions):
            lessons(memory, net, compact(chess.Board()), secrets.randbits(32)).tofile(file)


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
