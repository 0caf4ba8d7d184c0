"""The grids that matches snap to, and figures drawn on them as text."""

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from stoher.games.matchsticks.geometry import TOLERANCE, Point, Segment


def tidy(point: Point) -> Point:
    """Rounded, so that one point of a grid is always the same number (and never minus zero)."""
    return complex(round(point.real, 6) + 0.0, round(point.imag, 6) + 0.0)


def place(one: Point, other: Point) -> Segment:
    """The one standard form of a match that lies between two points."""
    return Segment(*sorted((tidy(one), tidy(other)), key=lambda end: (end.real, end.imag)))


@dataclass(frozen=True)
class Lattice:
    second_axis: complex  # The first is always one match to the right.
    strokes: Mapping[str, complex]  # The way that a match drawn as each character lies.

    def figure(self, drawing: str, top_left: Point) -> tuple[Segment, ...]:
        """Read a drawing, in which a match is four columns long or two rows high."""
        rows = drawing.strip("\n").splitlines()
        margin = min(len(row) - len(row.lstrip()) for row in rows if row.strip())
        matches = []
        for down, row in enumerate(rows):
            for across, mark in enumerate(row[margin:]):
                if mark in self.strokes and (
                    mark != "-" or row[margin + across - 1 : margin + across + 2] == "---"
                ):
                    middle = top_left + complex(across / 4, -down / 2 * self.second_axis.imag)
                    start = self.snap(middle - self.strokes[mark] / 2)
                    matches.append(place(start, start + self.strokes[mark]))
        return tuple(matches)

    def snap(self, point: Point) -> Point:
        row = round(point.imag / self.second_axis.imag) * self.second_axis
        return row + round((point - row).real)

    def places_around(self, figure: Sequence[Segment], margin: int) -> tuple[Segment, ...]:
        """Every place for a match within `margin` matches of the figure's bounding box."""
        ends = [end for match in figure for end in match]
        reach = margin + TOLERANCE
        left, right = min(end.real for end in ends) - reach, max(end.real for end in ends) + reach
        bottom, top = min(end.imag for end in ends) - reach, max(end.imag for end in ends) + reach
        farthest = 2 * math.ceil(max(-left, right, -bottom, top))
        steps = range(-farthest, farthest + 1)
        nodes = [across + up * self.second_axis for up, across in product(steps, steps)]
        return tuple(
            place(node, node + way)
            for node, way in product(nodes, self.strokes.values())
            if all(left <= end.real <= right and bottom <= end.imag <= top for end in (node, node + way))
        )


_SIXTH_OF_A_TURN = cmath.rect(1, math.pi / 3)

SQUARES = Lattice(1j, {"-": 1, "|": 1j})
TRIANGLES = Lattice(_SIXTH_OF_A_TURN, {"-": 1, "/": _SIXTH_OF_A_TURN, "\\": _SIXTH_OF_A_TURN**2})
