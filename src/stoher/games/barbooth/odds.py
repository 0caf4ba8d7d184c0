"""The odds for the rule page."""

from collections.abc import Iterator
from functools import cache

from stoher.ai.coach.numbers import percent
from stoher.ai.probability.throws import mean_of
from stoher.engine import OnlyIf, Text
from stoher.games.barbooth.rules import (
    LOSING,
    WINNING,
)


def odds() -> Iterator[Text]:
    yield OnlyIf("", Text("The shooter wins {chance} of the bets.", chance=percent(shooter_wins())))


@cache
def shooter_wins() -> float:
    """The shooter throws first."""
    wins, loses = mean_of(2, WINNING.__contains__), mean_of(2, LOSING.__contains__)
    neither = 1 - wins - loses
    return (wins + neither * loses) / (1 - neither**2)
