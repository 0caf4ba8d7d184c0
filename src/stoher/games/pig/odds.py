"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.coach.numbers import percent
from stoher.ai.noted import noted
from stoher.engine import OnlyIf, Text
from stoher.games.pig.rules import Pig


def odds() -> Iterator[Text]:
    adds = sum(range(2, 7))
    yield OnlyIf(
        "", Text("A throw gains points on average as long as you have less than {sum} at stake.", sum=adds)
    )
    if chance := noted(Pig):
        yield OnlyIf(
            "target=100 !equal_turns !series !head_start",
            Text("If two play perfectly, the starter wins {chance} of the games.", chance=percent(chance, 1)),
        )
