"""Every figure of whole shapes that a few matches can turn a start into. A set of places is a bit mask.

The solver in `player` answers one task. This answers all the tasks for one start at once, which is what
makes choosing among them quick. The tests compare the two.
"""

from collections.abc import Iterable, Iterator, Sequence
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
        every = map(self._mask, grid.shapes_in(table))
        self._shapes = [shape for shape in every if (shape & ~self._start).bit_count() <= MOST_MOVED]
        # How many empty places touch the figure.
        self.places_at_hand = sum(not corners.isdisjoint(place) for place in self._bits) - len(start)

    @property
    def shapes_at_the_start(self) -> int:
        return len(self._shapes_of(self._start))

    def figure(self, result: Result) -> Edges:
        return frozenset(place for place, bit in self._bits.items() if bit & result.mask)

    def by_removing(self, most: int) -> Iterator[Result]:
        return (self._result(self._start - gone, gone) for gone in self._removals(0, most))

    def by_moving(self, most: int) -> Iterator[Result]:
        for laid in self._layings(most):
            for gone in self._removals(laid, laid.bit_count()):
                if gone.bit_count() == laid.bit_count():
                    yield self._result(self._start + laid - gone, gone)

    def _layings(self, most: int) -> set[int]:
        """The sets of empty places in which every match would complete a shape."""
        gaps = {gap for shape in self._shapes if 0 < (gap := shape & ~self._start).bit_count() <= most}
        found = {0}
        for gap in gaps:
            found |= {more for laid in found if (more := laid | gap).bit_count() <= most}
        return found - {0}

    def _removals(self, laid: int, most: int) -> set[int]:
        """The sets of starting matches that can go and leave none over, once these places are filled too."""
        whole = self._start | laid
        shapes = self._shapes_of(whole)

        def allowed(choices: Iterable[int]) -> set[int]:
            closed = (whole - _covered(shapes, gone) for gone in choices)
            return {gone for gone in closed if gone.bit_count() <= most and not gone & laid}

        found = newest = smallest = allowed(self._start_bits)
        while newest:
            larger = {gone | more for gone in newest if gone.bit_count() < most for more in smallest}
            newest = allowed(gone for gone in larger - found if gone.bit_count() <= most) - found
            found = found | newest
        return found

    def _result(self, mask: int, gone: int) -> Result:
        return Result(gone.bit_count(), [shape.bit_count() for shape in self._shapes_of(mask)], mask)

    def _shapes_of(self, mask: int) -> list[int]:
        return [shape for shape in self._shapes if shape & mask == shape]

    def _mask(self, edges: Iterable[Edge]) -> int:
        return sum(map(self._bits.__getitem__, edges))


def _covered(shapes: Sequence[int], gone: int) -> int:
    """The places of the shapes that stay whole."""
    covered = 0
    for shape in shapes:
        if not shape & gone:
            covered |= shape
    return covered
