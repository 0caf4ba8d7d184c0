"""The grids of squares and of triangles, in whole numbers."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypeAlias

from stoher.games.matchsticks.geometry import Segment
from stoher.games.matchsticks.shapes import SQUARE, TRIANGLE, Shape
from stoher.games.matchsticks.sketching import RISE
from stoher.games.matchsticks.snapping import SQUARES, TRIANGLES, Lattice

Node: TypeAlias = tuple[int, int]  # Half matches across, and rows up.
Edge: TypeAlias = tuple[Node, Node]  # The place of one match, with its ends in order.
Edges: TypeAlias = frozenset[Edge]


def edge(one: Node, other: Node) -> Edge:
    return (one, other) if one < other else (other, one)


def nodes(edges: Collection[Edge]) -> set[Node]:
    return {node for each in edges for node in each}


def is_in_one_piece(edges: Collection[Edge]) -> bool:
    reached, left = set(min(edges)), set(edges)
    while touching := {each for each in left if not reached.isdisjoint(each)}:
        reached |= nodes(touching)
        left -= touching
    return not left


class Area(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int

    @classmethod
    def around(cls, edges: Collection[Edge]) -> "Area":
        xs, ys = zip(*nodes(edges), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    def with_margin(self) -> "Area":
        """One match more on every side."""
        return Area(self.left - 2, self.bottom - 1, self.right + 2, self.top + 1)

    def holds(self, node: Node) -> bool:
        return self.left <= node[0] <= self.right and self.bottom <= node[1] <= self.top


@dataclass(frozen=True, eq=False)
class Grid:
    shape: Shape
    lattice: Lattice
    row_height: float
    has_node: Callable[[int, int], bool]
    # For each way that the shape can lie, the direction of each side.
    outlines: Sequence[Sequence[Node]]
    # Starting figures are made within these. None is too large for a phone's table.
    frames: Sequence[Area]
    # Triangles make more symmetrical figures than squares do, so it pays to look for one for longer.
    attempts_at_symmetry: int

    def nodes_in(self, area: Area) -> list[Node]:
        every = product(range(area.left, area.right + 1), range(area.bottom, area.top + 1))
        return [node for node in every if self.has_node(*node)]

    def places_in(self, area: Area) -> set[Edge]:
        ways = {way for outline in self.outlines for way in outline}
        ends = (((x, y), (x + across, y + up)) for x, y in self.nodes_in(area) for across, up in ways)
        return {edge(one, other) for one, other in ends if area.holds(other)}

    def shapes_in(self, area: Area, sides: Sequence[int] = range(1, 10)) -> Iterator[Edges]:
        for corner, outline in product(self.nodes_in(area), self.outlines):
            for side in sides:
                ring = [corner]
                for across, up in outline:
                    x, y = ring[-1]
                    ring += [(x + step * across, y + step * up) for step in range(1, side + 1)]
                if not all(map(area.holds, ring[::side])):
                    break
                yield frozenset(map(edge, ring, ring[1:]))

    def matches(self, edges: Collection[Edge]) -> tuple[Segment, ...]:
        """In the order of reading: from the top, and from the left."""
        in_order = sorted(edges, key=lambda ends: (-ends[0][1] - ends[1][1], ends[0][0] + ends[1][0]))
        return tuple(Segment(self._point(one), self._point(other)) for one, other in in_order)

    def _point(self, node: Node) -> complex:
        return complex(node[0] / 2, node[1] * self.row_height)


SQUARE_GRID = Grid(
    SQUARE,
    SQUARES,
    row_height=1,
    attempts_at_symmetry=1200,
    has_node=lambda x, y: x % 2 == 0,
    outlines=[[(2, 0), (0, 1), (-2, 0), (0, -1)]],
    frames=[
        Area(0, 0, wide, high) for wide, high in [(6, 2), (8, 2), (10, 2), (6, 3), (8, 3), (10, 3), (8, 4)]
    ],
)
TRIANGLE_GRID = Grid(
    TRIANGLE,
    TRIANGLES,
    row_height=RISE,
    attempts_at_symmetry=3000,
    has_node=lambda x, y: (x + y) % 2 == 0,
    outlines=[[(2, 0), (-1, 1), (-1, -1)], [(2, 0), (-1, -1), (-1, 1)]],
    frames=[
        Area(left, 0, left + wide, high)
        for wide, high in [(6, 2), (7, 2), (8, 2), (4, 3), (5, 3), (6, 3), (7, 3), (8, 3), (6, 4)]
        for left in (0, 1)
    ],
)
