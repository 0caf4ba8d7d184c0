"""A simple rule with a number in it, tried against perfect play."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from stoher.engine import Text


class Trial(NamedTuple):
    asks: Text
    rule: Callable[[int], Text]  # The rule in words, for a place of the slider.
    results: Mapping[int, float]  # For each place, from left to right.
    best: float  # What perfect play achieves.
    lesson: Text
    is_a_chance: bool = False  # Otherwise the results are means.
    first: int | None = None  # Where the slider begins, if not at the left.
    margins: Mapping[int, float] = {}  # Of results that are simulated: the 95% margin of error.
