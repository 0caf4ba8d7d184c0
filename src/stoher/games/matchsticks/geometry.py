"""Matches on a table, and the outlines that they make. A point is a complex number, x + yj, with y up."""

import cmath
import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

# Two points this close, in match lengths, are one. It forgives the rounding of a drag.
TOLERANCE = 0.04

Point: TypeAlias = complex
Outline: TypeAlias = tuple[Point, ...]


def near(one: complex, other: complex) -> bool:
    return abs(one - other) <= TOLERANCE


class Segment(NamedTuple):
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return abs(self.end - self.start)

    @property
    def middle(self) -> Point:
        return (self.start + self.end) / 2

    @property
    def direction(self) -> complex:
        return (self.end - self.start) / self.length

    @property
    def degrees(self) -> float:
        """Anticlockwise from the right."""
        return math.degrees(cmath.phase(self.direction))

    def local(self, point: Point) -> Point:
        """A point as this segment sees it: how far along, and how far to the left."""
        return (point - self.start) / self.direction

    def same_as(self, other: "Segment") -> bool:
        start, end = other
        return (near(self.start, start) and near(self.end, end)) or (
            near(self.start, end) and near(self.end, start)
        )

    def holds(self, point: Point) -> bool:
        seen = self.local(point)
        return abs(seen.imag) <= TOLERANCE and -TOLERANCE <= seen.real <= self.length + TOLERANCE

    def shared_span(self, other: "Segment") -> tuple[float, float] | None:
        """From where to where another segment runs along this one, if it does for any length."""
        if not (self.holds(other.start) or self.holds(other.end) or other.holds(self.start)):
            return None
        start, end = sorted(self.local(point).real for point in other)
        start, end = max(start, 0), min(end, self.length)
        shared = Segment(self.start + start * self.direction, self.start + end * self.direction)
        return (start, end) if end - start > TOLERANCE and all(map(other.holds, shared)) else None

    def is_parallel_to(self, other: "Segment") -> bool:
        return abs((other.direction / self.direction).imag) <= 2 * TOLERANCE

    def meeting(self, other: "Segment") -> Point | None:
        """Where two segments that are not parallel touch or cross."""
        if self.is_parallel_to(other):
            return None
        start, end = self.local(other.start), self.local(other.end)
        point = other.start + (other.end - other.start) * start.imag / (start.imag - end.imag)
        return point if self.holds(point) and other.holds(point) else None

    def crosses(self, other: "Segment") -> bool:
        point = self.meeting(other)
        return point is not None and not any(near(point, end) for end in (*self, *other))

    def is_covered_by(self, others: Sequence["Segment"]) -> bool:
        reached = 0.0
        for start, end in sorted(span for other in others if (span := self.shared_span(other))):
            if start <= reached + TOLERANCE:
                reached = max(reached, end)
        return reached >= self.length - TOLERANCE


def sides(outline: Outline) -> list[Segment]:
    return [Segment(outline[index - 1], corner) for index, corner in enumerate(outline)]


def strokes(matches: Sequence[Segment]) -> list[Segment]:
    """The figure's longest straight lines: matches that lie end to end are one stroke."""
    found: list[Segment] = []
    for match in matches:
        joined = [
            stroke
            for stroke in found
            if stroke.is_parallel_to(match) and any(near(one, other) for one in stroke for other in match)
        ]
        ends = sorted(
            (end for part in (match, *joined) for end in part), key=lambda end: match.local(end).real
        )
        found = [stroke for stroke in found if stroke not in joined] + [Segment(ends[0], ends[-1])]
    return found


def outlines(matches: Sequence[Segment], corners: int) -> Iterator[Outline]:
    """Each closed path with this many corners that the matches wholly cover, once."""
    lines = strokes(matches)
    meetings: list[dict[int, Point]] = [{} for _ in lines]
    for one, other in combinations(range(len(lines)), 2):
        if (point := lines[one].meeting(lines[other])) is not None:
            meetings[one][other] = meetings[other][one] = point

    def rings(path: list[int]) -> Iterator[list[int]]:
        # A ring is walked from its lowest stroke, and towards the lower of that stroke's two neighbours.
        if len(path) < corners:
            for following in meetings[path[-1]]:
                if following > path[0] and following not in path:
                    yield from rings([*path, following])
        elif path[0] in meetings[path[-1]] and path[1] < path[-1]:
            yield path

    for lowest in range(len(lines)):
        for ring in rings([lowest]):
            outline = tuple(meetings[ring[index - 1]][line] for index, line in enumerate(ring))
            if all(abs(one - other) > 4 * TOLERANCE for one, other in combinations(outline, 2)):
                yield outline
