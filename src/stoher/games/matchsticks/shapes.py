"""The shapes that puzzles ask for."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from stoher.engine import Counted, Text
from stoher.games.matchsticks.geometry import TOLERANCE, Polygon, sides


class Shape(NamedTuple):
    corners: int
    counted: Callable[[int], Text]
    is_true: Callable[[Polygon], bool] = bool

    def fits(self, polygon: Polygon) -> bool:
        return len(polygon) == self.corners and self.is_true(polygon)


def side_lengths(polygon: Polygon) -> list[float]:
    return sorted(side.span for side in sides(polygon))


def same_size(one: Polygon, other: Polygon) -> bool:
    return all(map(_alike, zip(side_lengths(one), side_lengths(other), strict=True)))


def _alike(lengths: Iterable[float]) -> bool:
    shortest, *_, longest = sorted(lengths)
    return longest - shortest <= 2 * TOLERANCE


def _has_equal_sides(polygon: Polygon) -> bool:
    return _alike(side_lengths(polygon))


def _has_right_angles(polygon: Polygon) -> bool:
    """All four corners are equally far from the centre only in a rectangle."""
    centre = sum(polygon) / len(polygon)
    return _alike(2 * abs(corner - centre) for corner in polygon)


SQUARE = Shape(
    4,
    lambda n: Counted("{n} square", "{n} squares", n),
    lambda polygon: _has_equal_sides(polygon) and _has_right_angles(polygon),
)
RECTANGLE = Shape(4, lambda n: Counted("{n} rectangle", "{n} rectangles", n), _has_right_angles)
RHOMBUS = Shape(4, lambda n: Counted("{n} rhombus", "{n} rhombuses", n), _has_equal_sides)
TRIANGLE = Shape(3, lambda n: Counted("{n} triangle", "{n} triangles", n))
EQUILATERAL_TRIANGLE = Shape(
    3, lambda n: Counted("{n} equilateral triangle", "{n} equilateral triangles", n), _has_equal_sides
)
PENTAGON = Shape(5, lambda n: Counted("{n} pentagon", "{n} pentagons", n))
HEXAGON = Shape(6, lambda n: Counted("{n} hexagon", "{n} hexagons", n))
