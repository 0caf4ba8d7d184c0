"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import share_of_throws
from stoher.engine import OnlyIf, Text


def odds() -> Iterator[Text]:
    yield OnlyIf(
        "",
        Text(
            "The total is even in {chance} of throws.",
            chance=share_of_throws(2, lambda dice: sum(dice) % 2 == 0),
        ),
    )
