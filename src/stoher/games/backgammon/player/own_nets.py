"""Our own nets, fitted to GNU Backgammon's evaluations by `python -m tools.train_backgammon`.

The large net judges a position. In a look-ahead the small one, which has only the plain inputs, first picks
the plays that are worth judging. A net is a matrix for each layer, with a row for each of the layer's inputs.
The first unit of a hidden layer is a constant.
"""

import math
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from stoher.ai.kernels import lean_kernel
from stoher.engine import Faces
from stoher.games.backgammon.moves import BAR, HOME, MEN, OFF, Position
from stoher.games.backgammon.player.inputs import INPUTS, PLAIN_INPUTS, Floats, count_men, describe, is_a_race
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

Net: TypeAlias = tuple[Floats, ...]

WEIGHTS = Path(__file__).with_name("weights.npy")
WIN, GAMMON, BACKGAMMON, LOST_GAMMON, LOST_BACKGAMMON = range(5)
OUTPUTS = 5
LARGE, SMALL = (INPUTS, 256, 96, 32, OUTPUTS), (PLAIN_INPUTS, 32, 16, OUTPUTS)
# The large net judges so many plays, if the small one has them within this many points of the best.
SHORTLIST, MARGIN = 4, 0.12


class Workspace(NamedTuple):
    boards: Board
    points: Floats  # For each of the boards.
    units: Floats  # The inputs, and then a row for each layer.
    odds: Floats


def new_workspace() -> Workspace:
    return Workspace(
        np.empty((ROOM, WIDTH + 1), np.int8),
        np.empty(ROOM, np.float32),
        np.empty((len(LARGE), max(LARGE)), np.float32),
        np.empty(OUTPUTS, np.float32),
    )


def nets_from(weights: Floats) -> tuple[Net, Net]:
    """The large net and the small one, as views of one row of weights."""
    shapes = [*pairwise(LARGE), *pairwise(SMALL)]
    parts = np.split(weights, np.cumsum([rows * columns for rows, columns in shapes[:-1]]))
    layers = tuple(part.reshape(shape) for part, shape in zip(parts, shapes, strict=True))
    return layers[: len(LARGE) - 1], layers[len(LARGE) - 1 :]


class OwnNets:
    def __init__(self) -> None:
        self._large, self._small = nets_from(np.load(WEIGHTS).astype(np.float32))

    def odds(self, position: Position) -> Odds:
        workspace = new_workspace()
        evaluate(self._large, board_of(position), workspace)
        return Odds(*workspace.odds.tolist())

    def odds_a_throw_ahead(self, position: Position) -> Odds:
        if final := final_odds(position):
            return final
        mean = np.zeros(OUTPUTS, np.float32)
        _add_every_throw(self._large, self._small, board_of(position), new_workspace(), mean)
        return Odds(*mean.tolist()).turned()

    def after_throw(self, position: Position, faces: Faces) -> Position:
        workspace = new_workspace()
        row = best_play(self._large, self._small, board_of(position), max(faces), min(faces), workspace)
        return position_of(workspace.boards[row, :WIDTH])


@lean_kernel
def evaluate(net: Net, board: Board, workspace: Workspace) -> float:
    """Put in the workspace the odds of the side that is to throw, and return its points to expect."""
    _, _, units, odds = workspace
    if board[ENEMY + OFF] == MEN:
        odds[WIN] = odds[GAMMON] = odds[BACKGAMMON] = 0
        odds[LOST_GAMMON] = not board[OFF]
        odds[LOST_BACKGAMMON] = not board[OFF] and rearmost(board, 0) >= BAR - HOME
    else:
        if len(net[0]) == INPUTS:
            describe(board, units[0])
        else:
            count_men(board, units[0])
        for layer in range(len(net)):
            units[layer, 0] = 1
            _fire(net[layer], units[layer], units[layer + 1])
        for output in range(OUTPUTS):
            odds[output] = 1 / (1 + math.exp(-units[len(net), output]))
        _keep_possible(board, odds)
    return float(
        2 * odds[WIN] - 1 + odds[GAMMON] + odds[BACKGAMMON] - odds[LOST_GAMMON] - odds[LOST_BACKGAMMON]
    )


@lean_kernel
def _fire(weights: Floats, inputs: Floats, sums: Floats) -> None:
    """An input below zero counts as zero. Adding whole rows gives the same sums on every processor."""
    rows, columns = weights.shape
    for column in range(columns):
        sums[column] = 0
    for row in range(rows):
        level = inputs[row]
        if level > 0:
            for column in range(columns):
                sums[column] += level * weights[row, column]


@lean_kernel
def _keep_possible(board: Board, odds: Floats) -> None:
    odds[GAMMON] = 0 if board[ENEMY + OFF] else min(odds[GAMMON], odds[WIN])
    odds[BACKGAMMON] = min(odds[BACKGAMMON], odds[GAMMON])
    odds[LOST_GAMMON] = 0 if board[OFF] else min(odds[LOST_GAMMON], 1 - odds[WIN])
    odds[LOST_BACKGAMMON] = min(odds[LOST_BACKGAMMON], odds[LOST_GAMMON])
    if is_a_race(board):  # Nobody can be sent back into the other's home.
        odds[BACKGAMMON] *= rearmost(board, ENEMY) >= BAR - HOME
        odds[LOST_BACKGAMMON] *= rearmost(board, 0) >= BAR - HOME


@lean_kernel
def best_play(large: Net, small: Net, board: Board, high: int, low: int, workspace: Workspace) -> int:
    """The row of `boards` that leaves the opponent the fewest points to expect. Its odds are left too."""
    boards, points, _, odds = workspace
    start, end = list_plays(board, high, low, boards)
    for row in range(start, end):
        points[row] = evaluate(small, boards[row], workspace) if end > start + 1 else 0
    best = lowest_row(points, start, end)
    limit, least = points[best] + MARGIN, math.inf
    kept = odds[0], odds[1], odds[2], odds[3], odds[4]
    for _ in range(SHORTLIST):
        row = lowest_row(points, start, end)
        if points[row] > limit:
            break
        points[row] = math.inf
        judged = evaluate(large, boards[row], workspace)
        if judged < least:
            best, least, kept = row, judged, (odds[0], odds[1], odds[2], odds[3], odds[4])
    odds[0], odds[1], odds[2], odds[3], odds[4] = kept
    return best


@lean_kernel
def lowest_row(points: Floats, start: int, end: int) -> int:
    found = start
    for row in range(start + 1, end):
        if points[row] < points[found]:
            found = row
    return found


@lean_kernel
def _add_every_throw(large: Net, small: Net, board: Board, workspace: Workspace, mean: Floats) -> None:
    for high in range(1, 7):
        for low in range(1, high + 1):
            best_play(large, small, board, high, low, workspace)
            for output in range(OUTPUTS):
                mean[output] += workspace.odds[output] * (1 if high == low else 2) / 36
