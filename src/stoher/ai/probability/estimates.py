"""Chances of winning where a game has too many positions to be solved."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stoher.engine import Seat

Values: TypeAlias = NDArray[np.float64]

_DEVIATIONS = np.linspace(-5, 5, 41)
_NARROWEST = 0.01


def step(lead: ArrayLike) -> Values:
    """What finishing with this lead is worth: a tie counts half."""
    return np.asarray((1 + np.sign(lead)) / 2)


def bell(deviations: Values) -> Values:
    """The normal distribution function, to three places."""
    return np.asarray((1 + np.tanh(np.sqrt(2 / np.pi) * (deviations + 0.044715 * deviations**3))) / 2)


def highest(means: ArrayLike, spreads: ArrayLike) -> Values:
    """Each player's chance of the highest total, if the totals are normal and independent."""
    centres = np.asarray(means, dtype=float)[:, None]
    widths = np.maximum(spreads, _NARROWEST).reshape(-1, 1)
    below = bell((np.unique(centres + widths * _DEVIATIONS) - centres) / widths)
    midway = np.maximum((below[:, 1:] + below[:, :-1]) / 2, 1e-12)
    chances = (np.diff(below) * midway.prod(axis=0) / midway).sum(axis=1)
    return np.asarray(chances / chances.sum())


def from_duels(duels: ArrayLike) -> Values:
    """Estimates the chance of beating all rivals, by adding up the odds against beating each one."""
    return np.asarray(1 / (1 + (1 / np.maximum(duels, 1e-100) - 1).sum(axis=0)))


def shared_out(seat: Seat, chance: float, prospects: Sequence[float]) -> list[float]:
    """Every seat's chance, when one is known and the others divide the rest by their prospects."""
    others = np.maximum(prospects, 1e-100)
    others[seat] = 0
    chances = (1 - chance) * others / others.sum()
    chances[seat] = chance
    return list(map(float, chances))


def by_leads(leads: Sequence[int], duel: Callable[[int, int], float]) -> Values:
    """Each seat's chance in a new game, given the chance of one head start against another."""
    rivals = [[*leads[:seat], *leads[seat + 1 :]] for seat in range(len(leads))]
    chances = np.array(
        [from_duels([duel(own, other) for other in rivals[seat]]) for seat, own in enumerate(leads)]
    )
    return np.asarray(chances / chances.sum())


def in_series(
    chances: dict[str, float], seat: Seat, wins: Sequence[int], to_come: int, shares: Values
) -> dict[str, float]:
    """Turns chances of winning this game into those of the series. `shares` are for each later game."""
    players = len(wins)
    spread = np.sqrt(to_come / players)
    after = [highest(wins + won + to_come * shares, spread)[seat] for won in np.eye(players)]
    return between(chances, (sum(after) - after[seat]) / (players - 1), after[seat])


def between(chances: dict[str, float], if_lost: float, if_won: float) -> dict[str, float]:
    """Turns chances of winning one part of the match into chances of winning the match."""
    return {action: float(if_lost + chance * (if_won - if_lost)) for action, chance in chances.items()}
