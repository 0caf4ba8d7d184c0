"""The odds for the rule page."""

from collections.abc import Iterable, Iterator
from functools import cache

from stoher.ai.odds import (
    mean_of_a_game,
)
from stoher.ai.probability.means import Way, mean_sum
from stoher.ai.probability.throws import throws_of
from stoher.engine import OnlyIf, Text
from stoher.games.drop_dead.rules import DEADLY


def odds() -> Iterator[Text]:
    yield OnlyIf("", mean_of_a_game(score_at_drop_dead()))


@cache
def score_at_drop_dead() -> float:
    def ways_on(alive: int) -> Iterable[Way[int]]:
        for throw, chance in throws_of(alive).items():
            dead = sum(face in DEADLY for face in throw)
            yield chance, 0 if dead else sum(throw), alive - dead or None

    return mean_sum(5, ways_on)
