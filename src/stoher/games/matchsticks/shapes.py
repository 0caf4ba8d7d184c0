"""The shapes that puzzles ask for."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from stoher.engine import Counted, Text
from stoher.games.matchsticks.geometry import TOLERANCE, Outline, Segment, outlines, sides


def same_size(lengths: Sequence[float]) -> bool:
    return max(lengths) - min(lengths) <= 2 * TOLERANCE


def side_length(outline: Outline) -> float:
    return sum(side.length for side in sides(outline)) / len(outline)


@dataclass(frozen=True)
class RegularShape:
    corners: int
    counted: Callable[[int], Text]

    def find_all(self, matches: Sequence[Segment]) -> list[Outline]:
        """Every such outline of any size, the smallest first."""
        return sorted(filter(self._is_regular, outlines(matches, self.corners)), key=side_length)

    def _is_regular(self, outline: Outline) -> bool:
        """Equal sides, and every corner as far from the centre as a regular shape has it."""
        centre = sum(outline) / self.corners
        side_per_radius = 2 * math.sin(math.pi / self.corners)
        implied_sides = [abs(corner - centre) * side_per_radius for corner in outline]
        return same_size([side.length for side in sides(outline)] + implied_sides)


SQUARE = RegularShape(4, lambda n: Counted("{n} square", "{n} squares", n))
EQUILATERAL_TRIANGLE = RegularShape(
    3, lambda n: Counted("{n} equilateral triangle", "{n} equilateral triangles", n)
)
