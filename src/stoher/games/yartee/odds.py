"""The odds for the rule page."""

from collections.abc import Iterator

from stoher.ai.odds import five_alike, mean_with_best_play
from stoher.engine import OnlyIf, Text
from stoher.games.yartee.rules import Yartee


def odds() -> Iterator[Text]:
    yield OnlyIf("", five_alike())
    yield from mean_with_best_play(Yartee)
