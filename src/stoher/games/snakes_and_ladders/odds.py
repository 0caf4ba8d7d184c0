"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import on_a_track
from stoher.engine import OnlyIf, Text
from stoher.games.snakes_and_ladders.rules import SnakesAndLadders


def odds() -> Iterator[Text]:
    yield OnlyIf("", on_a_track(SnakesAndLadders))
