"""Each seat's chance of winning, by a small net for each board, learnt by `python -m tools.train_ludo`.

The net gives each seat a strength, and the chances are in proportion to e to the power of it. It is a row of
weights for each input, and a last row for the strength.

The nets know the usual rules, for two to four players. Any other game is described to them as the nearest one
that they know.
"""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.games.ludo.player.moves import (
    ABSENT,
    NOBODY,
    THROWER,
    WIDTH,
    Rules,
    State,
    as_counted_by,
    chance_of_six,
    is_home,
    movable,
    move,
    winner,
)
from stoher.games.ludo.position import BOARDS, PIECES, YARD, Board

Floats: TypeAlias = NDArray[np.float32]

LEARNT_BOARDS = ("cross", "czech")
LEARNT_SEATS = 4
HIDDEN = 64
# A threat's kind is the distance to the hunter, in ever wider bands. A hunter in its yard has kinds of
# its own, by the distance from its start square, and one for a piece that has yet to pass there.
_BAND = np.searchsorted([0, 1, 2, 3, 4, 5, 6, 9, 12, 18, 26], np.arange(64))
_YARD_BAND = 1 + _BAND[-1] + np.searchsorted([0, 3, 6, 12], np.arange(64))
_NEARING_A_START = _YARD_BAND[-1] + 1
_KINDS = _NEARING_A_START + 1
# Where each group of inputs begins. The first counts the seat's pieces on each place.
PROGRESS = max(board.finish for board in BOARDS.values()) - YARD + 1  # Of each piece, the leader first.
_THREATS = PROGRESS + PIECES  # By who throws first and by kind: their number, and the progress at risk.
_PREY = _THREATS + 4 * _KINDS  # The same for rivals that are one and two throws ahead.
_WAIT = _PREY + 4  # The rivals' turns before the seat's own.
_PLAYERS = _WAIT + LEARNT_SEATS
_RIVALS = _PLAYERS + LEARNT_SEATS - 1  # Their mean progress, and their pieces on the ring and in the yards.
_OUT = _RIVALS + 3  # The seat's own pieces on the ring.
_THREE_TRIES = _OUT + 1
INPUTS = int(_THREE_TRIES + 1)


class Workspace(NamedTuple):
    """Working arrays. They keep the last evaluation's values, which training needs."""

    inputs: Floats  # By seat.
    active: NDArray[np.uint32]  # The inputs that are not zero.
    hidden: Floats
    chances: Floats
    trial: State
    filled: State  # With four pieces for everybody.


def new_workspace(seats: int) -> Workspace:
    return Workspace(
        np.zeros((seats, INPUTS), np.float32),
        np.zeros(INPUTS, np.uint32),
        np.zeros(HIDDEN, np.float32),
        np.zeros(seats, np.float32),
        np.zeros(WIDTH, np.int8),
        np.zeros(WIDTH, np.int8),
    )


def weights_file(board: str) -> Path:
    return Path(__file__).with_name(f"{board}.npy")


@cache
def net_for(board: str) -> Floats:
    if board not in LEARNT_BOARDS:
        return _stretched(net_for("czech"), BOARDS["czech"], BOARDS[board])
    net: Floats = np.load(weights_file(board))
    return net


def _stretched(net: Floats, learnt: Board, board: Board) -> Floats:
    """For a longer ring. The yard, the start, and all that is within a throw of home keep their weights."""
    places = np.arange(YARD, board.finish + 1)
    own, known = ([YARD, 0, each.first_home - 6, each.finish] for each in (board, learnt))
    rows = np.interp(places, own, known) - YARD
    below, share = rows.astype(int), (rows % 1)[:, None]
    stretched = net.copy()
    stretched[: len(places)] = (1 - share) * net[below] + share * net[below + 1]
    return stretched


def chances_ahead(net: Floats, rules: Rules, state: State, throws: int) -> list[float]:
    """The mean over every run of so many throws, each played as its thrower would at a glance."""
    # Under `six_adds`, the rare sums with several sixes are taken to have one.
    outcomes = np.array([1, 2, 3, 4, 5, *([7, 8, 9, 10, 11] if rules.six_adds else [6])], np.int8)
    rows = sum(len(outcomes) ** depth for depth in range(throws + 1))
    states, shares, mean = np.empty((rows, WIDTH), np.int8), np.ones(rows), np.zeros(rules.players)
    states[0] = state
    _look_ahead(net, rules, outcomes, states, shares, new_workspace(rules.players), mean)
    return [float(chance) for chance in mean]


@lean_kernel
def _look_ahead(
    net: Floats,
    rules: Rules,
    outcomes: NDArray[np.int8],
    states: State,
    shares: NDArray[np.float64],
    workspace: Workspace,
    mean: NDArray[np.float64],
) -> None:
    """The states form a tree. With six outcomes of a throw, row `n` leads to the six rows after `6n`."""
    for row in range(len(states)):
        first = len(outcomes) * row + 1
        if first >= len(states):
            evaluate(net, rules, states[row], workspace)
            for seat in range(rules.players):
                mean[seat] += shares[row] * workspace.chances[seat]
            continue
        six = chance_of_six(rules, states[row])
        for index in range(len(outcomes)):
            throw = int(outcomes[index])
            play_best(net, rules, states[row], throw, workspace, states[first + index])
            shares[first + index] = shares[row] * (six / (len(outcomes) - 5) if throw >= 6 else (1 - six) / 5)


@lean_kernel
def play_best(
    net: Floats, rules: Rules, state: State, throw: int, workspace: Workspace, result: State
) -> None:
    """Once a side has come home, nobody moves."""
    seat, best, most = int(state[THROWER]), NOBODY, -1.0
    pieces = movable(rules, state, throw) if winner(rules, state) == NOBODY else 0
    for piece in range(seat * PIECES, (seat + 1) * PIECES):
        if pieces == 1 << piece:
            best = piece
        elif pieces >> piece & 1:
            move(rules, state, piece, throw, workspace.trial)
            evaluate(net, rules, workspace.trial, workspace)
            if workspace.chances[seat] > most:
                best, most = piece, workspace.chances[seat]
    move(rules, state, best, throw, result)


@lean_kernel
def evaluate(net: Floats, rules: Rules, state: State, workspace: Workspace) -> None:
    """Each seat's chance that its side is the next to come home.

    A team waits for its slower partner, so its weakness is the sum of theirs.
    """
    inputs, active, hidden, chances, _, filled = workspace
    won = winner(rules, state)
    for seat in range(rules.players):
        chances[seat] = won != NOBODY and rules.sides[seat] == won
    if won != NOBODY:
        return
    _fill(rules, state, filled)
    weaknesses, total = chances, 0.0
    for seat in range(rules.players):
        if not is_home(rules, state, seat):
            _describe(rules, filled, seat, inputs[seat])
            weaknesses[rules.sides[seat]] += math.exp(-_strength(net, inputs[seat], active, hidden))
    for seat in range(rules.players):
        if rules.sides[seat] == seat:
            total += 1 / weaknesses[seat]
    for seat in range(rules.players):
        side = rules.sides[seat]
        if side != NOBODY:
            chances[seat] = 1 / weaknesses[seat] / total if side == seat else chances[side]


@lean_kernel
def _fill(rules: Rules, state: State, filled: State) -> None:
    """The pieces that a short game lacks are put at home, as far in as there is room."""
    for index in range(WIDTH):
        filled[index] = state[index]
    for piece in range(rules.players * PIECES):
        place = rules.finish
        while filled[piece] == ABSENT:
            is_taken = False
            for mate in range(piece - piece % PIECES, piece):
                is_taken |= filled[mate] == place
            if not is_taken or place == rules.first_home:
                filled[piece] = place
            place -= 1


@lean_kernel
def _strength(net: Floats, inputs: Floats, active: NDArray[np.uint32], hidden: Floats) -> float:
    for unit in range(len(hidden)):
        hidden[unit] = 0
    count = 0
    for index in range(INPUTS):
        active[count] = index  # Always writing it avoids a branch, which is faster.
        count += inputs[index] != 0
    for index in active[:count]:
        level = inputs[index]
        for unit in range(len(hidden)):
            hidden[unit] += level * net[index, unit]
    strength = 0.0
    for unit in range(HIDDEN):
        strength += max(hidden[unit], 0) * net[INPUTS, unit]
    return strength


@lean_kernel
def _describe(rules: Rules, state: State, seat: int, inputs: Floats) -> None:
    for index in range(INPUTS):
        inputs[index] = 0
    step, rivals, before = 1 / (rules.finish - YARD), 0, 0
    for other in range(rules.players):
        if _are_rivals(rules, seat, other):
            rivals += 1
            before += _wait(rules, state, other) < _wait(rules, state, seat)
    for piece in range(rules.players * PIECES):
        place = state[piece]
        if piece // PIECES != seat:
            share = 0.5 / rivals * _are_rivals(rules, seat, piece // PIECES)
            inputs[_RIVALS] += share * (place - YARD) * step
            inputs[_RIVALS + 1] += share * (0 <= place <= rules.last_on_track)
            inputs[_RIVALS + 2] += share * (place == YARD)
            continue
        rank = 0
        for mate in range(seat * PIECES, (seat + 1) * PIECES):
            rank += state[mate] > place or (state[mate] == place and mate < piece)
        inputs[place - YARD] += 1
        inputs[PROGRESS + rank] = 2 * (place - YARD) * step
        if 0 <= place <= rules.last_on_track:
            inputs[_OUT] += 0.5
            _add_threats(rules, state, seat, place, inputs)
    inputs[_WAIT + min(before, LEARNT_SEATS - 1)] = 1
    inputs[_PLAYERS + min(rivals, LEARNT_SEATS - 1) - 1] = 1
    inputs[_THREE_TRIES] = rules.three_tries


@lean_kernel
def _add_threats(rules: Rules, state: State, seat: int, place: int, inputs: Floats) -> None:
    """Those to the piece on this place, and those that it makes."""
    is_exposed = place > 0 or not rules.safe_starts
    for other in range(rules.players):
        if not _are_rivals(rules, seat, other):
            continue
        goal, in_yard = as_counted_by(rules, other, seat, place), False
        first = _THREATS + 2 * _KINDS * (_wait(rules, state, other) < _wait(rules, state, seat))
        for piece in range(other * PIECES, (other + 1) * PIECES):
            theirs = state[piece]
            in_yard |= theirs == YARD
            if not 0 <= theirs <= rules.last_on_track:
                continue
            if is_exposed and theirs < goal <= rules.last_on_track:
                _count(inputs, first + 2 * _BAND[goal - theirs], place / rules.track)
            ahead = as_counted_by(rules, seat, other, theirs) - place
            if 0 < ahead <= min(12, rules.last_on_track - place) and (theirs > 0 or not rules.safe_starts):
                _count(inputs, _PREY + 2 * (ahead > 6), theirs / rules.track)
        if in_yard and is_exposed:
            nearing = goal >= rules.track - 8 and place + rules.track - goal <= rules.last_on_track
            # Under `six_adds` no piece stops on its start square, which is then no worse than the next one.
            kind = _NEARING_A_START if nearing else _YARD_BAND[max(goal, int(rules.six_adds))]
            _count(inputs, first + 2 * kind, place / rules.track)


@lean_kernel
def _are_rivals(rules: Rules, seat: int, other: int) -> bool:
    return bool(rules.sides[other] != NOBODY and rules.sides[other] != rules.sides[seat])


@lean_kernel
def _count(inputs: Floats, index: int, progress: float) -> None:
    inputs[index] += 0.4
    inputs[index + 1] += progress


@lean_kernel
def _wait(rules: Rules, state: State, seat: int) -> int:
    turns = seat - int(state[THROWER])
    return turns + rules.players * (turns < 0)
