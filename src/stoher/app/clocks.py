"""Reading the players' clocks from a table's log.

Each move holds the time that it left to its player, so an undo puts the clocks back too. All moments here
are in playing time (`playing_time.py`), which stands still while no host is up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from stoher.engine import Match, Seat, Step
from stoher.engine.match import TIMEOUT, TIMEOUT_DRAW
from stoher.engine.time_control import TimeControl

# A turn is forgiven up to this many seconds in which the position or the move was on its way.
ALLOWANCE = 1.0
# The computer plans as if this many of its turns were still to come.
_TURNS_AHEAD = 30


@dataclass(frozen=True)
class Interruption:
    """The clocks last stopped or went on at this seq and moment, when the mover had `used` so much."""

    seq: int
    used: float
    at: float


class Times(NamedTuple):
    """The clocks as the last move left them."""

    left: list[float]  # For the seat to move, as its turn began.
    for_the_turn: float  # What the seat to move may still use, with the rest of its delay.
    have_started: bool


def times_in(match: Match, control: TimeControl) -> Times:
    """A turn may be several steps. Only its last is given the increment, and loses the unused delay."""
    ended: dict[Seat | None, float] = {}
    within, following = None, match.to_move
    for step in reversed(match.log):
        if step.action in (TIMEOUT, TIMEOUT_DRAW):
            ended[step.seat], following = 0, step.seat
        if step.clock is None or ended.get(step.seat) == 0:
            continue
        if step.seat != following:
            ended.setdefault(step.seat, step.clock)
        elif not ended and within is None:
            within = step.clock
        following = step.seat
        if len(ended) == match.players:
            break
    left = [ended.get(seat, seconds) for seat, seconds in enumerate(control.seconds)]
    whole_turn = 0 if match.to_move is None else left[match.to_move] + control.delay
    return Times(left, whole_turn if within is None else within, bool(ended) or within is not None)


def used_since_the_last_move(
    entries: Sequence[Step], interruption: Interruption | None, now: float | None
) -> float:
    """`now` is `None` while the clocks are stopped."""
    used, since = 0.0, now
    for seq in range(len(entries), -1, -1):
        if interruption and interruption.seq == seq:
            used, since = interruption.used, interruption.at
            break
        if seq and (at := entries[seq - 1].at) is not None:
            since = at
            break
    return used if now is None or since is None else used + max(0, now - since)


def charge_for_a_person(used: float, thought: float | None) -> float:
    """`thought` is how long they had the position before them, by their own device's word."""
    return used if thought is None else min(used, max(thought, used - ALLOWANCE))


def charge_for_the_computer(thought: float, times: Times) -> float:
    """A machine may stall, or have to load the player first, and that must not lose it the game."""
    return min(thought, times.for_the_turn / 2)


def time_to_think(times: Times, control: TimeControl) -> float:
    """For the computer. What each turn brings is shared between the steps that a turn may have."""
    return min(
        times.for_the_turn / _TURNS_AHEAD + (control.increment + control.delay) / 2, times.for_the_turn / 4
    )
