"""Kostky for two, solved with its finished round. Points are counted in fifties.

Banked points are safe, so only the distances to the target matter, and one table serves every target up to
10,000. It takes too long to solve on a phone, so `python -m tools.solve_kostky` writes it to a file.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from stoher.ai.kernels import packing
from stoher.ai.probability.estimates import Values, from_duels, step
from stoher.games.dice_100.player import turn
from stoher.games.dice_100.rules import UNIT, Dice100
from stoher.games.dice_100.scoring import Scoring

FILE = Path(__file__).with_name("six_dice.npy")
FURTHEST = 10_000 // UNIT
# A turn is followed this far beyond what it needs.
OVERSHOOT = 160
STARTER, FOLLOWER = 0, 1


class Rules(NamedTuple):
    scoring: Scoring
    least: int

    def throwing(self, banked: Values, lost: float) -> Values:
        return turn.throwing(self.scoring, banked, lost, lost, self.least)

    def turn_value(self, banked: Values) -> float:
        """Losing the turn is as good as banking nothing."""
        return self.throwing(banked, banked[0]).item(0, self.scoring.dice)


USUAL = Rules(
    Scoring(6, doubling=True, straight=Dice100.straight.default, three_pairs=Dice100.three_pairs.default),
    Dice100.least.default // UNIT,
)


class Rival(NamedTuple):
    distance: float  # To the target. Beyond it, this is negative.
    plays_later: bool  # In the round.


def waiting(rules: Rules, distances: Values, rivals: Sequence[Rival]) -> Values:
    """The chance of winning for a player whose turn ends at each of these distances from the target."""
    is_last_round = (distances <= 0) | any(rival.distance <= 0 for rival in rivals)
    duels = []
    for distance, plays_later in rivals:
        lead = distance - distances
        at_the_end = 1 - overtaking(rules, lead) if plays_later else step(lead)
        going_on = 1 - _looked_up(rules, FOLLOWER if plays_later else STARTER, distance, distances)
        duels.append(np.where(is_last_round, at_the_end, going_on))
    return from_duels(duels)


def overtaking(rules: Rules, gaps: Values) -> Values:
    """The chance of making up each of these gaps in one turn. Drawing level counts half."""
    chances = _overtaking(rules)
    return np.where(gaps < 0, 1, np.interp(gaps, np.arange(len(chances)), chances))


@lru_cache(maxsize=16)
def _overtaking(rules: Rules) -> Values:
    widest = 3 * FURTHEST
    stakes = np.arange(widest + 2)
    # Only what is still missing matters, so one turn gives the chance for every gap.
    chances = rules.throwing(step(stakes - widest), 0)[widest::-1, rules.scoring.dice].copy()
    chances[: rules.least] = rules.throwing(np.ones(rules.least + 1), 0)[0, rules.scoring.dice]
    return chances


def _looked_up(rules: Rules, mover: int, own: float, others: Values) -> Values:
    """The mover's chance at the start of a turn. Other rules and longer games are scaled to fit the table."""
    pace = _mean_turn(USUAL) / _mean_turn(rules)
    middle, half_lead = pace * (others + own).clip(1) / 2, pace * (others - own) / 2
    # A game that is k² times as long needs a lead that is k times as large.
    fitting = (np.sqrt(half_lead**2 + 4 * middle * FURTHEST) - abs(half_lead)) / (2 * middle)
    scale = np.minimum(1, fitting)
    rows, columns = ((middle * scale + sign * half_lead) * scale for sign in (-1, 1))
    return _interpolated(table()[mover], rows - 1, columns - 1)


def _interpolated(grid: Values, rows: Values, columns: Values) -> Values:
    last = len(grid) - 1
    rows, columns = rows.clip(0, last), columns.clip(0, last)
    row, column = (np.minimum(each.astype(int), last - 1) for each in (rows, columns))
    upper, lower = (
        grid[at, column] + (columns - column) * (grid[at, column + 1] - grid[at, column])
        for at in (row, row + 1)
    )
    return np.asarray(upper + (rows - row) * (lower - upper))


@lru_cache(maxsize=16)
def _mean_turn(rules: Rules) -> float:
    return rules.turn_value(np.arange(2.0 * FURTHEST))


@cache
def table() -> Values:
    """What `solve` gives for the usual rules."""
    return packing.unpacked(np.load(FILE).tobytes()).astype(float)


def solve(rules: Rules, furthest: int) -> Values:
    """The mover's chance at the start of a turn: by who moves, their distance less 1, and the other's."""
    chances = np.full((2, furthest, furthest), 0.5)
    for starter in range(furthest):
        for follower in range(furthest):
            beyond = overtaking(rules, follower + 1 + np.arange(OVERSHOOT, dtype=float))
            if_starter_banks = 1 - np.append(chances[FOLLOWER, follower, starter::-1], beyond)
            if_follower_banks = np.append(
                1 - chances[STARTER, starter, follower::-1], [1] * (1 + rules.least)
            )
            chances[STARTER, starter, follower], chances[FOLLOWER, follower, starter] = _settled(
                rules, if_starter_banks, if_follower_banks, chances[STARTER, starter, max(0, follower - 1)]
            )
    return chances


def _settled(rules: Rules, starters: Values, followers: Values, guess: float) -> tuple[float, float]:
    """Both may lose their turns, and be back where they were. The secant method solves that circle."""
    earlier, slope = None, -0.75
    while True:
        followers[0] = 1 - guess
        follower = rules.turn_value(followers)
        starters[0] = 1 - follower
        error = rules.turn_value(starters) - guess
        if abs(error) < 1e-8:
            return guess + error, follower
        if earlier:
            slope = (error - earlier[1]) / (guess - earlier[0])
        earlier, guess = (guess, error), min(1, max(0, guess - error / slope))
