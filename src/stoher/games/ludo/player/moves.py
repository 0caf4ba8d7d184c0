"""Ludo's moves as kernels. A state is a row of bytes: every piece's place, and then the seat to throw.

Pieces are numbered through all the seats, four to a seat.
"""

from collections.abc import Container
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.engine import Seat
from stoher.games.ludo.position import PIECES, YARD, Position, side_of

State: TypeAlias = NDArray[np.int8]

SEATS = 6
THROWER = SEATS * PIECES
WIDTH = THROWER + 1
# The place of a piece that a short game leaves in the box. It is past the finish, so it counts as home.
ABSENT = 100
NOBODY = -1


class Rules(NamedTuple):
    track: int
    last_on_track: int
    first_home: int
    finish: int
    players: int
    starts: NDArray[np.int8]  # Each seat's start square.
    sides: NDArray[np.int8]  # For each seat, the first seat of its side, or `NOBODY` once it is placed.
    three_tries: bool
    must_enter: bool
    must_capture: bool
    safe_starts: bool
    six_adds: bool


def rules_of(position: Position, three_tries: bool, placed: Container[Seat] = ()) -> Rules:
    board, corners, _, house = position
    sides = [NOBODY if seat in placed else side_of(position, seat)[0] for seat in range(len(corners))]
    return Rules(
        board.track,
        board.last_on_track,
        board.first_home,
        board.finish,
        len(corners),
        np.array([board.start_square(corner) for corner in corners], np.int8),
        np.array(sides, np.int8),
        three_tries,
        house.must_enter,
        house.must_capture,
        house.safe_starts,
        house.six_adds,
    )


def state_of(position: Position, thrower: Seat) -> State:
    places = [place for own in position.places for place in (*own, *[ABSENT] * (PIECES - len(own)))]
    return np.array([*places, *[ABSENT] * (THROWER - len(places)), thrower], np.int8)


@lean_kernel
def as_counted_by(rules: Rules, other: int, seat: int, place: int) -> int:
    """The other seat's number for the square of the ring that this seat calls `place`."""
    place += int(rules.starts[seat]) - int(rules.starts[other])
    return place + rules.track * ((place < 0) - (place >= rules.track))


@lean_kernel
def _target(state: State, piece: int, throw: int) -> int:
    return throw - 6 if state[piece] == YARD else int(state[piece]) + throw


@lean_kernel
def _occupant(rules: Rules, state: State, seat: int, place: int) -> int:
    """Another seat's piece that stands on this place, or `NOBODY`."""
    for other in range(rules.players):
        theirs = as_counted_by(rules, other, seat, place)
        if other != seat and max(place, theirs) <= rules.last_on_track:
            for piece in range(other * PIECES, (other + 1) * PIECES):
                if state[piece] == theirs:
                    return piece
    return NOBODY


@lean_kernel
def _is_unhindered(rules: Rules, state: State, piece: int, throw: int) -> bool:
    seat, target = piece // PIECES, _target(state, piece, throw)
    if not 0 <= target <= rules.finish:
        return False
    for mate in range(seat * PIECES, (seat + 1) * PIECES):
        if state[mate] == target and not target == rules.first_home == rules.finish:
            return False
        if mate < piece and state[mate] == state[piece]:
            return False
    found = _occupant(rules, state, seat, target)
    return found == NOBODY or not (
        rules.sides[found // PIECES] == rules.sides[seat] or (rules.safe_starts and state[found] == 0)
    )


@lean_kernel
def movable(rules: Rules, state: State, throw: int) -> int:
    """The thrower's pieces that may move, with a bit for each."""
    seat, free, capturing, entering = int(state[THROWER]), 0, 0, 0
    for piece in range(seat * PIECES, (seat + 1) * PIECES):
        if _is_unhindered(rules, state, piece, throw):
            free |= 1 << piece
            if rules.must_capture and _occupant(rules, state, seat, _target(state, piece, throw)) != NOBODY:
                capturing |= 1 << piece
            if rules.must_enter and state[piece] == YARD:
                entering |= 1 << piece
    return capturing & entering or capturing or entering or free


@lean_kernel
def move(rules: Rules, state: State, piece: int, throw: int, result: State) -> None:
    """Passes the die on as well. With `NOBODY` for the piece, that is all."""
    for index in range(THROWER):
        result[index] = state[index]
    if piece != NOBODY:
        target = result[piece] = _target(state, piece, throw)
        victim = _occupant(rules, state, piece // PIECES, target)
        if victim != NOBODY:
            result[victim] = YARD
    for step in range(int(throw != 6), rules.players + 1):
        result[THROWER] = (state[THROWER] + step) % rules.players
        if not is_home(rules, result, int(result[THROWER])):
            break


@lean_kernel
def is_home(rules: Rules, state: State, seat: int) -> bool:
    home = 0
    for piece in range(seat * PIECES, (seat + 1) * PIECES):
        home += state[piece] >= rules.first_home
    return home == PIECES


@lean_kernel
def winner(rules: Rules, state: State) -> int:
    """The side that has just come home, or `NOBODY`."""
    home = racing = 0
    for seat in range(rules.players):
        if rules.sides[seat] == NOBODY:
            continue
        if is_home(rules, state, seat):
            home |= 1 << int(rules.sides[seat])
        else:
            racing |= 1 << int(rules.sides[seat])
    for side in range(rules.players):
        if (home & ~racing) >> side & 1:
            return side
    return NOBODY


@lean_kernel
def chance_of_six(rules: Rules, state: State) -> float:
    """Three tries are taken as one throw of a loaded die."""
    if not rules.three_tries:
        return 1 / 6
    seat = int(state[THROWER])
    for piece in range(seat * PIECES, (seat + 1) * PIECES):
        for face in range(1, 6):
            if 0 <= state[piece] <= rules.last_on_track or _is_unhindered(rules, state, piece, face):
                return 1 / 6
    return 1 - (5 / 6) ** 3
