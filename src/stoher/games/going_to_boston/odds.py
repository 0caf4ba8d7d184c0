"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import keeping_the_highest
from stoher.engine import OnlyIf, Text
from stoher.games.going_to_boston.rules import GoingToBoston


def odds() -> Iterator[Text]:
    yield OnlyIf("", keeping_the_highest(GoingToBoston))
