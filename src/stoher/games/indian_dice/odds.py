"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import share_of_throws
from stoher.engine import OnlyIf, Text
from stoher.games.indian_dice.rules import LADDER, hand_of


def odds() -> Iterator[Text]:
    four_alike = list(LADDER).index((4, 1))
    yield OnlyIf(
        "",
        Text(
            "With ones wild, {chance} of first throws are four alike or better.",
            chance=share_of_throws(5, lambda dice: hand_of(dice).rank[0] >= four_alike),
        ),
    )
