"""The judge. It knows no answers: it checks the budget, and then the goal, from the figure alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from stoher.engine import Counted, Refusal, Text, quoted
from stoher.games.matchsticks.geometry import TOLERANCE, Outline, Segment, sides
from stoher.games.matchsticks.shapes import RegularShape, same_size, side_length

FARTHEST = 1_000_000  # Beyond this, rounding would swallow a match.


@dataclass(frozen=True)
class Verdict:
    solved: bool
    why: Text
    counted: Sequence[Outline] = ()
    at_fault: Sequence[Segment] = ()


@dataclass(frozen=True)
class Budget:
    """Exactly how many matches are to be moved, and how many removed."""

    move: int = 0
    remove: int = 0


@dataclass(frozen=True)
class CountShapes:
    """Exactly `count` shapes, counting every size, with no match left over and none lying across another."""

    shape: RegularShape
    count: int
    equal: bool = False

    def judge(self, figure: Sequence[Segment]) -> Verdict:
        for one, other in combinations(figure, 2):
            if one.crosses(other):
                return Verdict(False, Text("Two matches lie across each other."), at_fault=[one, other])
        found = self.shape.find_all(figure)
        edges = [side for outline in found for side in sides(outline)]
        loose = [match for match in figure if not match.is_covered_by(edges)]
        fault = self._fault(found, len(loose))
        why = fault or Text(
            "That makes {shapes}, with no match left over.", shapes=self.shape.counted(len(found))
        )
        return Verdict(not fault, why, found, loose)

    def _fault(self, found: Sequence[Outline], loose: int) -> Text | None:
        shapes = self.shape.counted(len(found))
        sizes_differ = bool(found) and not same_size([side_length(outline) for outline in found])
        if len(found) > self.count and sizes_differ:
            return Text(
                "That makes {shapes}, not {count}: the bigger ones count too.",
                shapes=shapes,
                count=self.count,
            )
        if len(found) != self.count:
            return Text("That makes {shapes}, not {count}.", shapes=shapes, count=self.count)
        if self.equal and sizes_differ:
            return Text("That makes {shapes}, but they are not all the same size.", shapes=shapes)
        if loose:
            return Counted(
                "That makes {shapes}, but {n} match is left over.",
                "That makes {shapes}, but {n} matches are left over.",
                loose,
                shapes=shapes,
            )
        return None


def judge(start: Sequence[Segment], budget: Budget, goal: CountShapes, figure: Sequence[Segment]) -> Verdict:
    expected = len(start) - budget.remove
    if len(figure) != expected:
        return Verdict(
            False,
            Counted(
                "The figure must have {n} match, not {count}.",
                "The figure must have {n} matches, not {count}.",
                expected,
                count=len(figure),
            ),
        )
    if misfits := [match for match in figure if abs(match.length - 1) > TOLERANCE]:
        return Verdict(False, Text("Every match must be one unit long."), at_fault=misfits)
    for one, other in combinations(figure, 2):
        if one.shared_span(other):
            return Verdict(False, Text("Two matches lie along each other."), at_fault=[one, other])
    moved = [match for match in figure if not any(map(match.same_as, start))]
    if len(moved) == budget.move:
        return goal.judge(figure)
    if not budget.move:
        return Verdict(False, Text("Matches may only be removed here, not moved."), at_fault=moved)
    why = Counted(
        "Move exactly {n} match, not {count}.",
        "Move exactly {n} matches, not {count}.",
        budget.move,
        count=len(moved),
    )
    return Verdict(False, why, at_fault=moved)


def read_figure(matches: Any) -> list[Segment]:
    """Matches as a program gives them: `[x1, y1, x2, y2]` each."""
    if not isinstance(matches, list | tuple):
        raise Refusal(Text("A figure is a list of matches, not {value}.", value=quoted(matches)))
    for match in matches:
        if not (isinstance(match, list | tuple) and len(match) == 4 and all(map(_is_coordinate, match))):
            raise Refusal(
                Text("A match is four numbers, [x1, y1, x2, y2], not {value}.", value=quoted(match))
            )
    return [Segment(complex(x1, y1), complex(x2, y2)) for x1, y1, x2, y2 in matches]


def _is_coordinate(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and -FARTHEST < value < FARTHEST
