"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import share_of_throws
from stoher.engine import OnlyIf, Text


def odds() -> Iterator[Text]:
    yield OnlyIf(
        "dice=5",
        Text(
            "Five dice keep your turn going in {chance} of throws.",
            chance=share_of_throws(5, lambda dice: bool({1, 2, 5} & {*dice})),
        ),
    )
