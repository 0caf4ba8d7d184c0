"""Twenty-one. `best` is exact for two."""

from functools import cache, lru_cache

import numpy as np

from stoher.ai.player import ANY, Player
from stoher.ai.players.up_to import adviser, is_solved
from stoher.ai.probability.estimates import Values
from stoher.ai.probability.showdown import NO_HAND, Showdown
from stoher.ai.probability.throws import throws_of
from stoher.engine import ROLL, Choice
from stoher.games.twenty_one.rules import TwentyOne
from stoher.parts.keeping import STAND

GOAL = TwentyOne.goal


def weigh(game: TwentyOne, choice: Choice) -> dict[str, float]:
    best = max((game.standing()[seat] for seat in game.done), default=NO_HAND)
    leads = tuple(game.lead(seat) for seat in game.rivals)
    throwing, standing = _plan(best, leads, len(game.done), game.spares[choice.seat])
    total = game.points[choice.seat]
    values = {ROLL: float(throwing[total]), STAND: float(standing[total])}
    return {action: values[action] for action in choice.actions}


advise = adviser(weigh)


@lru_cache(maxsize=512)
def _plan(best: int, leads: tuple[int, ...], place: int, spares: int) -> tuple[Values, Values]:
    """`leads` has the spares that each player began with, in the order of play. `place` is the mover's."""
    to_come = [_showdown(leads[place], later) for later in leads[place + 1 :]]
    standing = _showdown(leads[0], leads[place]).to_be_highest(best, to_come)
    return _throwing(standing, spares), standing


@cache
def _showdown(first: int, second: int) -> Showdown:
    """Between players with so many spares."""
    return Showdown(
        GOAL + 1, lambda worth: _throwing(worth, first)[0], lambda worth: _throwing(worth, second)[0]
    )


def _throwing(standing: Values, spares: int) -> Values:
    """The value of throwing on from each total. Being out ranks as 0."""
    throwing = np.zeros_like(standing)
    spared = np.maximum(_throwing(standing, spares - 1), standing) if spares else None
    for total in reversed(range(GOAL + 1)):
        too_many = standing[0] if spared is None else spared[total]
        for after, chance in _next_totals(total).items():
            throwing[total] += chance * (np.maximum(throwing[after], standing[after]) if after else too_many)
    return throwing


@cache
def _next_totals(total: int) -> dict[int, float]:
    totals: dict[int, float] = {}
    for throw, chance in throws_of(TwentyOne(2, {}).dice_at(total)).items():
        after = total + sum(throw) if total + sum(throw) <= GOAL else 0
        totals[after] = totals.get(after, 0) + chance
    return totals


PLAYER = Player(advise, supports={"head_start": ANY}, weigh=weigh, is_solved=is_solved)
