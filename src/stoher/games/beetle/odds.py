"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import share_of_throws
from stoher.engine import OnlyIf, Text


def odds() -> Iterator[Text]:
    yield OnlyIf(
        "",
        Text(
            "After six throws, {chance} of beetles still have no body.",
            chance=share_of_throws(6, lambda dice: 1 not in dice),
        ),
    )
