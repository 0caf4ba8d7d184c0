"""The odds for the rule page."""

from collections.abc import Iterator
from functools import cache

from stoher.ai.coach.numbers import percent
from stoher.ai.probability.throws import mean_of
from stoher.engine import OnlyIf, Text


def odds() -> Iterator[Text]:
    for condition, needed in (("!bank_wins_ten", 10), ("bank_wins_ten", 11)):
        chance = percent(three_dice_reach(needed), 1)
        yield OnlyIf(condition, Text("The players win {chance} of the bets.", chance=chance))


@cache
def three_dice_reach(total: int) -> float:
    return mean_of(3, lambda throw: sum(throw) >= total)
