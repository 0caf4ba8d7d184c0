"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.coach.numbers import decimal
from stoher.ai.probability.throws import mean_of
from stoher.engine import OnlyIf, Text
from stoher.games.basketball.rules import Basketball


def odds() -> Iterator[Text]:
    mean = Basketball.dice.default * mean_of(1, sum)
    yield OnlyIf("dice=2,8", Text("A quarter brings {mean} points on average.", mean=decimal(mean, 0)))
