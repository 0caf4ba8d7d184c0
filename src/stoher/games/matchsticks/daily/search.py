"""Every figure of whole shapes that a few matches can turn a start into. A set of places is a bit mask.

The solver in `player` answers one task. This answers all the tasks for one start at once, which is what
makes choosing among them quick. The tests compare the two.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from stoher.games.matchsticks.daily.grids import Area, Edge, Edges, Grid, nodes

MOST_MOVED = 4


class Result(NamedTuple):
    lifted: int  # How many matches have left their places.
    shapes: list[int]  # How many matches go round each shape.
    mask: int


class Search:
    def __init__(self, grid: Grid, start: Edges) -> None:
        table, corners = Area.around(start).with_margin(), nodes(start)
        self._bits = {place: 1 << index for index, place in enumerate(sorted(grid.places_in(table)))}
        self._start = self._mask(start)
        self._start_bits = [self._bits[place] for place in start]
        # For each shape, the places that it lacks.
        gaps = {shape: shape & ~self._start for shape in map(self._mask, grid.shapes_in(table))}
        self._gaps = {shape: gap for shape, gap in gaps.items() if 0 < gap.bit_count() <= MOST_MOVED}
        self._old_shapes = [shape for shape, gap in gaps.items() if not gap]
        self._covered_by_old_shapes = cache(partial(_covered, self._old_shapes))

        self.shapes_at_the_start = len(self._old_shapes)
        # How many empty places touch the figure.
        self.places_at_hand = sum(not corners.isdisjoint(place) for place in self._bits) - len(start)

    def figure(self, result: Result) -> Edges:
        return frozenset(place for place, bit in self._bits.items() if bit & result.mask)

    def by_removing(self, most: int) -> Iterator[Result]:
        return (self._result(0, [], gone) for gone in self._removals(0, [], most))

    def by_moving(self, most: int) -> Iterator[Result]:
        for laid in self._layings(most):
            new_shapes = [shape for shape, gap in self._gaps.items() if gap & laid == gap]
            for gone in self._removals(laid, new_shapes, laid.bit_count()):
                if gone.bit_count() == laid.bit_count():
                    yield self._result(laid, new_shapes, gone)

    def _layings(self, most: int) -> set[int]:
        """The sets of empty places in which every match would complete a shape."""
        found = {0}
        for gap in set(self._gaps.values()):
            found |= {more for laid in found if (more := laid | gap).bit_count() <= most}
        return found - {0}

    def _removals(self, laid: int, new_shapes: Sequence[int], most: int) -> set[int]:
        """The sets of starting matches that can go and leave none over, once these places are filled too."""
        whole = self._start | laid

        def with_what_is_left_over(choices: Iterable[int]) -> set[int]:
            allowed = set()
            for chosen in choices:
                gone = whole - (self._covered_by_old_shapes(chosen) | _covered(new_shapes, chosen))
                if not gone & laid and gone.bit_count() <= most:
                    allowed.add(gone)
            return allowed

        found = newest = smallest = with_what_is_left_over(self._start_bits)
        while newest:
            larger = {gone | more for gone in newest if gone.bit_count() < most for more in smallest}
            newest = with_what_is_left_over([each for each in larger - found if each.bit_count() <= most])
            newest, found = newest - found, newest | found
        return found

    def _result(self, laid: int, new_shapes: Sequence[int], gone: int) -> Result:
        shapes = [shape.bit_count() for shape in (*self._old_shapes, *new_shapes) if not shape & gone]
        return Result(gone.bit_count(), sorted(shapes), self._start + laid - gone)

    def _mask(self, edges: Iterable[Edge]) -> int:
        return sum(map(self._bits.__getitem__, edges))


def _covered(shapes: Sequence[int], gone: int) -> int:
    """The places of the shapes that stay whole."""
    covered = 0
    for shape in shapes:
        if not shape & gone:
            covered |= shape
    return covered
