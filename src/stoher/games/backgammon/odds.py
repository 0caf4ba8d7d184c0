"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import share_of_throws
from stoher.engine import Faces, OnlyIf, Text


def odds() -> Iterator[Text]:
    yield OnlyIf(
        "",
        Text(
            "On an open board, {near} of throws hit a man 6 points away, but {far} one 7 points away.",
            near=share_of_throws(2, lambda dice: _hits(dice, 6)),
            far=share_of_throws(2, lambda dice: _hits(dice, 7)),
        ),
    )


def _hits(dice: Faces, distance: int) -> bool:
    low, high = dice
    return distance in (range(low, 4 * low + 1, low) if low == high else (low, high, low + high))
