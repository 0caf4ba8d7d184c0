"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import share_of_throws
from stoher.engine import OnlyIf, Text
from stoher.parts.keeping import groups


def odds() -> Iterator[Text]:
    yield OnlyIf(
        "",
        Text(
            "Three dice score in {chance} of throws.",
            chance=share_of_throws(3, lambda dice: 1 in dice or groups(dice) == [3]),
        ),
    )
