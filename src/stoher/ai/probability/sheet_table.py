"""Solving a score sheet: the mean points to come from every position.

The kernels work on one array, with a row for each set of up to five dice and a column for each aim.
"""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import from_the_cache, lean_kernel
from stoher.ai.probability.estimates import Values
from stoher.ai.probability.sheet_rules import BARRED, UPPER_BOXES, Fill, SheetRules, Variant, sheet_rules
from stoher.ai.probability.throws import hands
from stoher.engine.dice import FACES
from stoher.parts.keeping import ordered
from stoher.parts.score_sheet import DICE, THROWS

_SETS = [dice for size in range(DICE + 1) for dice in hands(size)]
_ROW = {dice: row for row, dice in enumerate(_SETS)}
_FIRST_HAND = len(_SETS) - len(hands(DICE))
# For each set, the rows of those with one die more, and of those with one fewer.
_MORE = np.array([[_ROW[ordered((*dice, face))] for face in FACES] for dice in _SETS[:_FIRST_HAND]], np.int64)
_FEWER = np.array(
    [
        np.resize([_ROW[dice[:die] + dice[die + 1 :]] for die in range(len(dice))] or [0], DICE)
        for dice in _SETS
    ],
    np.int64,
)


@cache
def means(variant: Variant) -> NDArray[np.float32]:
    """The mean points to come, counting a bonus even if it is already won.

    The indices are the filled boxes as bits, whether a joker earns points, and the upper total.
    """
    return from_the_cache(_solve, (variant,), variant.rules.__module__)


def _solve(variant: Variant) -> NDArray[np.float32]:
    rules = sheet_rules(variant)
    uppers = np.arange(rules.enough + 1)
    table = np.zeros((2 ** len(rules.names), 1 + (rules.joker_box is not None), len(uppers)))
    table[-1, :, -1] = rules.bonus

    def after(filled: int, earning: bool, fill: Fill) -> Values:
        later = table[filled | 1 << fill.box]
        if fill.box == rules.joker_box:
            values = later[np.sign(fill.worths)]
        elif fill.box < UPPER_BOXES and rules.bonus:
            values = later[int(earning)].take(uppers + fill.worths[:, None], mode="clip")
        else:
            values = later[int(earning)]
        return np.asarray(values + (fill.worths + fill.extras)[:, None])

    for filled in reversed(range(len(table) - 1)):
        may_earn = rules.joker_box is not None and filled >> rules.joker_box & 1
        for earning in (False, True)[: 1 + may_earn]:
            table[filled, int(earning)] = turn(rules, filled, earning, partial(after, filled, earning))
    return table.astype(np.float32)  # That is exact to four decimals, and packs into a third of the room.


def turn(rules: SheetRules, filled: int, earning: bool, after: Callable[[Fill], Values]) -> Values:
    """The value of a turn, from that of each result of each box."""
    offers = [(fill.results, after(fill)) for fill in rules.fills(filled, earning, served=False)]
    sets = np.zeros((len(_SETS), offers[0][1].shape[1]))
    for results, values in offers:
        _offer(sets, results, values)
    for _ in range(THROWS - 1):
        _throw(sets, _MORE)
        _keep(sets, _FEWER)
    if rules.rewards_first_throw:
        for fill in rules.fills(filled, earning, served=True):
            _offer(sets, fill.results, after(fill))
    _throw(sets, _MORE)
    return np.array(sets[0])


@lean_kernel
def _offer(sets: Values, results: NDArray[np.int64], values: Values) -> None:
    """Let each hand be put in a box."""
    for hand in range(len(results)):
        if results[hand] != BARRED:
            best, offered = sets[_FIRST_HAND + hand], values[results[hand]]
            for aim in range(len(best)):
                best[aim] = max(best[aim], offered[aim])


@lean_kernel
def _throw(sets: Values, more: NDArray[np.int64]) -> None:
    """Given the values of the full hands, fill in the value of each set of kept dice before a throw."""
    for row in range(_FIRST_HAND - 1, -1, -1):
        mean = sets[row]
        for aim in range(len(mean)):
            mean[aim] = 0
        for face in range(6):
            larger = sets[more[row, face]]
            for aim in range(len(mean)):
                mean[aim] += larger[aim] * (1 / 6)


@lean_kernel
def _keep(sets: Values, fewer: NDArray[np.int64]) -> None:
    """Give each set the value of its best part."""
    for row in range(1, len(sets)):
        best = sets[row]
        for die in range(DICE):
            if die == 0 or fewer[row, die] != fewer[row, die - 1]:
                smaller = sets[fewer[row, die]]
                for aim in range(len(best)):
                    best[aim] = max(best[aim], smaller[aim])
