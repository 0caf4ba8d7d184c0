"""Par. `hard` plays for the highest mean total, and `best` for the biggest pile: exactly, for two."""

from functools import cache, lru_cache
from math import comb
from random import Random

import numpy as np
from numpy.typing import NDArray

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.noted import note
from stoher.ai.player import ANY, Player
from stoher.ai.players import habits
from stoher.ai.probability import setting_aside
from stoher.ai.probability.estimates import Values, highest, step
from stoher.ai.probability.setting_aside import DICE, TOTALS
from stoher.engine import ROLL, Choice, Seat
from stoher.games.par.rules import PAR, Par

MOST_TURNS, MOST_CHIPS = 20, 200
SPREAD = 3.5  # Roughly the deviation of what one turn collects from each rival.
# What a turn can collect from each rival, a payment being negative.
GAINS = np.arange(-PAR, DICE * (TOTALS[-1] - PAR) + 1)


def prepare() -> None:
    note(Par, setting_aside.for_the_mean()[DICE][0])


def advise(game: Par, choice: Choice, level: Level, random: Random) -> Advice:
    if level == "best":
        values = weigh(game, choice)
        if max(values.values()) - min(values.values()) > 1e-9:
            return reasons.by_chance(game, values, exact=is_solved(game))
    return habits.set_aside(game, choice, "hard" if level == "best" else level)


def is_solved(game: Par) -> bool:
    return game.players == 2 and 2 * game.rounds <= MOST_TURNS and sum(game.purses) <= 2 * MOST_CHIPS


def weigh(game: Par, choice: Choice) -> dict[str, float]:
    seat, purses = choice.seat, tuple(game.purses)
    waiting = [other for other in game.others_in_play(seat) if other not in game.hands]
    turns = len(waiting) + (game.last_round - game.round) * len(game.still_in())
    worth, planned = _plan(purses, seat, turns)
    if game.point:
        return {ROLL: float(_gains()[PAR + game.point] @ worth)}
    return setting_aside.action_values(game, choice, planned)


@lru_cache(maxsize=1024)
def _plan(purses: tuple[int, ...], seat: Seat, turns: int) -> tuple[Values, list[Values]]:
    """The value of each gain and the best play for it, given the number of turns after this one."""
    if len(purses) == 2 and turns < MOST_TURNS and sum(purses) <= 2 * MOST_CHIPS:
        worth = 1 - _duel(sum(purses), turns).take(purses[1 - seat] - GAINS, mode="clip")
    else:
        worth = np.array([_estimate(np.array(purses), seat, gain, turns) for gain in GAINS])
    return worth, setting_aside.plan(_gains() @ worth)


@lru_cache(maxsize=256)
def _duel(counters: int, turns: int) -> Values:
    """The chance of the player whose turn begins, by their purse."""
    purses = np.arange(counters + 1)
    if not turns:
        return step(2 * purses - counters)
    worth = 1 - _duel(counters, turns - 1).take(counters - purses - GAINS[:, None], mode="clip")
    chances = setting_aside.before_throwing(_gains() @ worth)
    chances[0], chances[-1] = 0, 1
    return chances


def _estimate(purses: NDArray[np.int64], seat: Seat, gain: int, turns: int) -> float:
    paying = purses > 0
    paying[seat] = False
    after = purses - np.minimum(gain, purses) * paying
    after[seat] += purses.sum() - after.sum()
    # Each rival pays the gain, so the mover's lead grows by the gain times the number of players.
    players = np.count_nonzero(purses)
    return float(highest(after, SPREAD * np.sqrt(players * turns) * (after > 0))[seat])


@cache
def _gains() -> Values:
    """For each total, the chance of each gain. Over par it rests on one more throw."""
    chances = np.eye(len(TOTALS), len(GAINS))
    for point in range(1, len(TOTALS) - PAR):
        chances[PAR + point] = 0
        for hits in range(DICE + 1):
            chances[PAR + point, PAR + point * hits] = comb(DICE, hits) * 5 ** (DICE - hits) / 6**DICE
    return chances


PLAYER = Player(
    advise,
    supports={"rounds": ANY, "chips": ANY, "head_start": ANY},
    prepare=prepare,
    weigh=weigh,
    is_solved=is_solved,
)
