"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import making_six_and_twelve
from stoher.engine import OnlyIf, Text
from stoher.games.centennial.rules import ways_to_make


def odds() -> Iterator[Text]:
    yield OnlyIf("", making_six_and_twelve(lambda number, dice: bool(ways_to_make(number, dice))))
