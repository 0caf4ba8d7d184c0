"""Our own nets, one for contact and one for the race, learnt by `python -m tools.train_backgammon`.

A net is a row of weights for each input, and then one for each of the five odds.
"""

import math
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.engine import Faces
from stoher.games.backgammon.moves import BAR, HOME, MEN, OFF, Position
from stoher.games.backgammon.player.odds import Odds, final_odds
from stoher.games.backgammon.player.plays import (
    ENEMY,
    ROOM,
    WIDTH,
    Board,
    board_of,
    list_plays,
    position_of,
    rearmost,
)

Floats: TypeAlias = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npy")
HIDDEN = 128
# For each place: a first man, a second, a third, and the rest. Then the men off and the pips, and a constant.
_OFF_INPUT, _PIPS_INPUT, _PER_SIDE = 4 * ENEMY, 4 * ENEMY + 1, 4 * ENEMY + 2
INPUTS = 2 * _PER_SIDE + 1
WIN, GAMMON, BACKGAMMON, LOST_GAMMON, LOST_BACKGAMMON = range(5)
OUTPUTS = 5


class Workspace(NamedTuple):
    """Working arrays. They keep the last evaluation's values, which training needs."""

    boards: Board
    inputs: NDArray[np.uint32]  # Those that are not zero,
    levels: Floats  # and their values.
    hidden: Floats
    odds: Floats


def new_workspace() -> Workspace:
    return Workspace(
        np.empty((ROOM, WIDTH + 1), np.int8),
        np.empty(INPUTS, np.uint32),
        np.empty(INPUTS, np.float32),
        np.empty(HIDDEN, np.float32),
        np.empty(OUTPUTS, np.float32),
    )


class OwnNets:
    def __init__(self) -> None:
        self._nets = np.load(WEIGHTS).astype(np.float32)

    def odds(self, position: Position) -> Odds:
        workspace = new_workspace()
        evaluate(self._nets, board_of(position), workspace)
        return Odds(*workspace.odds.tolist())

    def odds_a_throw_ahead(self, position: Position) -> Odds:
        if final := final_odds(position):
            return final
        mean = np.zeros(OUTPUTS, np.float32)
        _add_every_throw(self._nets, board_of(position), new_workspace(), mean)
        return Odds(*mean.tolist()).turned()

    def after_throw(self, position: Position, faces: Faces) -> Position:
        workspace = new_workspace()
        row = best_play(self._nets, board_of(position), max(faces), min(faces), workspace)
        return position_of(workspace.boards[row, :WIDTH])


@lean_kernel
def net_for(board: Board) -> int:
    return int(rearmost(board, 0) + rearmost(board, ENEMY) <= BAR)


@lean_kernel
def evaluate(nets: Floats, board: Board, workspace: Workspace) -> int:
    """Put in the workspace the odds of the side that is to throw, and return the number of inputs."""
    _, inputs, levels, hidden, odds = workspace
    if board[ENEMY + OFF] == MEN:
        odds[WIN] = odds[GAMMON] = odds[BACKGAMMON] = 0
        odds[LOST_GAMMON] = not board[OFF]
        odds[LOST_BACKGAMMON] = not board[OFF] and rearmost(board, 0) >= BAR - HOME
        return 0
    net, count = nets[net_for(board)], _encode(board, inputs, levels)
    for unit in range(HIDDEN):
        hidden[unit] = 0
    for index in range(count):
        row, level = net[inputs[index]], levels[index]
        for unit in range(len(hidden)):
            hidden[unit] += level * row[unit]
    for output in range(OUTPUTS):
        odds[output] = 0
    for unit in range(HIDDEN):
        active = hidden[unit] = max(hidden[unit], np.float32(0))
        for output in range(OUTPUTS):
            odds[output] += active * net[INPUTS + output, unit]
    for output in range(OUTPUTS):
        odds[output] = 1 / (1 + math.exp(-odds[output]))
    odds[GAMMON] = 0 if board[ENEMY + OFF] else min(odds[GAMMON], odds[WIN])
    odds[BACKGAMMON] = min(odds[BACKGAMMON], odds[GAMMON])
    odds[LOST_GAMMON] = 0 if board[OFF] else min(odds[LOST_GAMMON], 1 - odds[WIN])
    odds[LOST_BACKGAMMON] = min(odds[LOST_BACKGAMMON], odds[LOST_GAMMON])
    if net_for(board):  # In a race, nobody can be sent back into the other's home.
        odds[BACKGAMMON] *= rearmost(board, ENEMY) >= BAR - HOME
        odds[LOST_BACKGAMMON] *= rearmost(board, 0) >= BAR - HOME
    return count


@lean_kernel
def _encode(board: Board, inputs: NDArray[np.uint32], levels: Floats) -> int:
    inputs[0], levels[0] = INPUTS - 1, 1
    count = 1
    for side in range(2):
        first, pips = side * _PER_SIDE, 0
        for place in range(ENEMY):
            men = board[side * ENEMY + place]
            pips += place * men
            # Writing all four and keeping some avoids a branch, which is faster.
            for man in range(4):
                inputs[count + man] = first + 4 * place + man
                levels[count + man] = 1 if man < 3 else (men - 3) / 4
            count += min(men, 4)
        inputs[count], levels[count] = first + _OFF_INPUT, board[side * ENEMY + OFF] / 8
        inputs[count + 1], levels[count + 1] = first + _PIPS_INPUT, (pips - 100) / 50
        count += 2
    return count


@lean_kernel
def best_play(nets: Floats, board: Board, high: int, low: int, workspace: Workspace) -> int:
    """The row of `boards` that leaves the opponent the fewest points to expect."""
    start, end = list_plays(board, high, low, workspace.boards)
    best, least, odds = start, math.inf, workspace.odds
    for row in range(start, end if end > start + 1 else start):
        evaluate(nets, workspace.boards[row], workspace)
        points = 2 * odds[WIN] + odds[GAMMON] + odds[BACKGAMMON] - odds[LOST_GAMMON] - odds[LOST_BACKGAMMON]
        if points < least:
            best, least = row, points
    return best


@lean_kernel
def _add_every_throw(nets: Floats, board: Board, workspace: Workspace, mean: Floats) -> None:
    for high in range(1, 7):
        for low in range(1, high + 1):
            evaluate(nets, workspace.boards[best_play(nets, board, high, low, workspace)], workspace)
            for output in range(OUTPUTS):
                mean[output] += workspace.odds[output] * (1 if high == low else 2) / 36
