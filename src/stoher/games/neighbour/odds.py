"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import share_of_throws
from stoher.engine import Counted, OnlyIf, Text


def odds() -> Iterator[Text]:
    yield OnlyIf("players=2", _paying(3))
    yield OnlyIf("players=3", _paying(2))
    yield OnlyIf("players=4,5,6", _paying(1))


def _paying(faces: int) -> Text:
    return Counted(
        "A player who owns {n} face pays in {chance} of throws.",
        "A player who owns {n} faces pays in {chance} of throws.",
        faces,
        chance=share_of_throws(3, lambda dice: min(dice) <= faces),
    )
