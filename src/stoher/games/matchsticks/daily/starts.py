"""Tidy figures to start from: whole squares or triangles, in one piece, and symmetrical if possible."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple, TypeVar

from stoher.games.matchsticks.daily.chance import Share
from stoher.games.matchsticks.daily.grids import Area, Edges, Grid, Node, edge, is_in_one_piece, nodes

PARTS_OFFERED = 40
SMALL_FOR_ONE_LARGE = 3
# In one symmetrical figure of so many, parts may be joined by a corner alone.
BY_A_CORNER = 3

T = TypeVar("T")


class _Part(NamedTuple):
    edges: Edges
    nodes: set[Node]


def starts(grid: Grid, sizes: range, share: Share, attempts: int) -> Iterator[Edges]:
    """Those in this share whose number of matches is among the sizes. The symmetrical ones come first."""
    tried = set()
    for attempt in range(attempts):
        is_symmetrical, lots = attempt < grid.attempts_at_symmetry, share.lots(attempt)
        kit, size = _one_of(_kits(grid, is_symmetrical), lots), _one_of(sizes, lots)
        figure = _grown(kit, size, lots, by_a_corner=is_symmetrical and next(lots) % BY_A_CORNER == 0)
        if len(figure) not in sizes:
            continue
        form = _form(grid, figure)
        if form not in tried and share.holds(form) and is_in_one_piece(figure):
            tried.add(form)
            yield _at_the_origin(grid, figure)


def _one_of(choices: Sequence[T], lots: Iterator[int]) -> T:
    return choices[next(lots) % len(choices)]


def _grown(kit: Sequence[_Part], size: int, lots: Iterator[int], by_a_corner: bool) -> Edges:
    """Parts that touch the figure are added to it, until it has so many matches."""
    figure, corners = _one_of(kit, lots)
    for lot in islice(lots, PARTS_OFFERED):
        edges, its_corners = kit[lot % len(kit)]
        if corners.isdisjoint(its_corners) if by_a_corner else figure.isdisjoint(edges):
            continue
        if not edges <= figure:
            figure, corners = figure | edges, corners | its_corners if by_a_corner else corners
        if len(figure) >= size:
            break
    return figure


@cache
def _kits(grid: Grid, symmetrical: bool) -> list[list[_Part]]:
    """The parts that fit each frame. For a symmetrical figure, a part is a shape together with its image."""
    kits = []
    for frame in grid.frames:
        shapes = [*grid.shapes_in(frame, sides=[1])] * SMALL_FOR_ONE_LARGE + [
            *grid.shapes_in(frame, sides=[2])
        ]
        for image_of in _symmetries(frame) if symmetrical else [lambda x, y: (x, y)]:
            images = {shape: _mapped(shape, image_of) for shape in set(shapes)}
            if set(images.values()) == images.keys():
                parts = {shape: _Part(shape | image, nodes(shape | image)) for shape, image in images.items()}
                kits.append([parts[shape] for shape in shapes])
    return kits


def _symmetries(frame: Area) -> list[Callable[[int, int], Node]]:
    """Two mirrors, a half turn and a diagonal mirror. Not all of them suit every frame and grid."""
    across, up = frame.left + frame.right, frame.bottom + frame.top
    return [
        lambda x, y: (across - x, y),
        lambda x, y: (x, up - y),
        lambda x, y: (across - x, up - y),
        lambda x, y: (2 * y, x // 2),
    ]


def _mapped(figure: Edges, image_of: Callable[[int, int], Node]) -> Edges:
    return frozenset(edge(image_of(*one), image_of(*other)) for one, other in figure)


def _form(grid: Grid, figure: Edges) -> tuple[int, int, int]:
    """How the matches are spread round their centre. No shift, turn or mirroring changes that."""
    xs = [one[0] + other[0] for one, other in figure]
    ys = [one[1] + other[1] for one, other in figure]
    size, all_x, all_y, stretch = len(figure), sum(xs), sum(ys), round(4 * grid.row_height**2)
    distances = [
        (size * x - all_x) ** 2 + stretch * (size * y - all_y) ** 2 for x, y in zip(xs, ys, strict=True)
    ]
    return size, sum(distances), sum(distance * distance for distance in distances)


def _at_the_origin(grid: Grid, figure: Edges) -> Edges:
    """So that its places have small numbers, for those who type them."""
    left, bottom, _, _ = Area.around(figure)
    left -= not grid.has_node(left, bottom)
    return _mapped(figure, lambda x, y: (x - left, y - bottom))
