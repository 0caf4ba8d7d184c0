"""The ludo boards. Each is one arm, turned about the middle as often as there are arms."""

import cmath
from dataclasses import replace
from typing import NamedTuple

from stoher.drawing import art
from stoher.drawing.canvas import Canvas
from stoher.drawing.dice import with_dice
from stoher.drawing.palette import DEEP_PAPER, INK, LIGHT_SQUARE, PAPER, SEATS, blend, legible_on
from stoher.drawing.parts import Grid, letter, row, stack, token
from stoher.drawing.scene import Scene, offer_paths
from stoher.engine import Seat

_SIXTH = cmath.rect(1, cmath.pi / 3)


class _Layout(NamedTuple):
    """Squares are complex numbers, with the imaginary part going down, so that 1j turns a quarter."""

    reach: complex  # From the middle to the edges, in columns and rows.
    ring: list[complex]  # From the start square.
    last_on_track: int
    column: list[complex]
    yard: list[complex]
    arms: int = 4
    arrows: tuple[str, str] = ("↑→↓←", "^>v<")  # On each arm's start square, in colour and without.


def _squares(written: str) -> list[complex]:
    return [complex(*map(int, square.split(","))) for square in written.split()]


def _bricks(written: str) -> list[complex]:
    """Each is so many steps down to the right, and so many down to the left."""
    return [square.real * _SIXTH + square.imag * _SIXTH**2 for square in _squares(written)]


_LAYOUTS = {
    "cross": _Layout(
        7 + 7j,
        _squares("-1,6 -1,5 -1,4 -1,3 -1,2 -2,1 -3,1 -4,1 -5,1 -6,1 -7,1 -7,0 -7,-1"),
        50,
        _squares("0,6 0,5 0,4 0,3 0,2 0,1"),
        _squares("-6,4 -4,4 -6,6 -4,6"),
    ),
    "czech": _Layout(
        5 + 5j,
        _squares("-1,5 -1,4 -1,3 -1,2 -1,1 -2,1 -3,1 -4,1 -5,1 -5,0"),
        39,
        _squares("0,4 0,3 0,2 0,1"),
        _squares("-5,3 -3,3 -5,5 -3,5"),
    ),
    "six": _Layout(
        6 + 8j,
        _bricks("5,1 4,1 3,1 2,2 1,3 1,4 1,5 0,6"),
        47,
        _bricks("5,0 4,0 3,0 2,0"),
        _bricks("3,3 4,3 3,4 4,4"),
        arms=6,
        arrows=("↖↗→↘↙←", "^^>vv<"),
    ),
}


def draw(scene: Scene) -> Canvas:
    table, board = scene.table, _Board(scene)
    for corner in range(board.layout.arms):
        board.arm(corner)
    for seat, places in enumerate(table["places"]):
        for piece, place in enumerate(places):
            board.piece(seat, piece, places.count(place) if place >= 0 else 1)
    paths = [
        ([f"{move['seat']} {piece}"], move["action"])
        for move in table["moves"]
        for piece, place in enumerate(table["places"][move["seat"]])
        if place == move["origin"]
    ]
    offer_paths(board.grid.canvas, scene, paths)
    drawn = with_dice(scene, board.grid.canvas, [table["face"] or 0])
    return stack([drawn, _sides(scene)]) if table["teams"] or scene.view["options"]["places"] else drawn


def _sides(scene: Scene) -> Canvas:
    """Those that have a place, and then the other teams. The line is kept even while it is empty."""
    ranking, teams = scene.table["ranking"], scene.table["teams"]
    numbered = [(f"{place}.", side) for place, side in enumerate(ranking, start=1)]
    sides = [
        row([number, token(scene, first), *(row(["+", token(scene, seat)]) for seat in partners)])
        for number, (first, *partners) in [*numbered, *(("", team) for team in teams if team not in ranking)]
    ]
    return row(sides or [" "], gap=3)


class _Board:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.corners = scene, scene.table["corners"]
        self.layout = layout = _LAYOUTS[scene.table["board"]]
        self.is_in_bricks = layout.arms == 6
        size = 2 * layout.reach + 2 + 1.5j
        sizes = *scene.either([(4, 2)], []), (4, 1) if self.is_in_bricks else (3, 1)
        self.grid = Grid(Canvas(), *scene.fitting(size.real, size.imag, *sizes))

    def arm(self, corner: int) -> None:
        layout, scene = self.layout, self.scene
        colour = SEATS[self.corners.index(corner)] if corner in self.corners else LIGHT_SQUARE
        pale = blend(colour, PAPER, 0.55)
        if not self.is_in_bricks:
            for square in (layout.yard[0] + complex(x, y) for x in range(3) for y in range(3)):
                self.grid.tile(*self._cell(square, corner)[1], blend(colour, INK, 0.35))
        grounds = dict.fromkeys([*layout.yard, *layout.column], pale) | {layout.ring[0]: pale}
        for square in [*layout.ring, *layout.column, *layout.yard]:
            grid, cell = self._cell(square, corner)
            # Neighbours differ in shade. Bricks need three shades for that.
            shade = grid.corner(*cell)[0] % 3 * 0.08 if self.is_in_bricks else sum(cell) % 2 * 0.12
            grid.tile(*cell, blend(grounds.get(square, PAPER), INK, shade))
            grid.label(*cell, scene.either("", ":" if square in layout.column else "."), DEEP_PAPER)
        grid, cell = self._cell(layout.ring[0], corner)
        grid.label(*cell, scene.either(*layout.arrows)[self._turns(corner)], INK)

    def piece(self, seat: Seat, piece: int, together: int) -> None:
        layout, colour = self.layout, SEATS[seat]
        place, corner = self.scene.table["places"][seat][piece], self.corners[seat]
        if place < 0:
            grid, cell = self._cell(layout.yard[piece], corner)
        elif place <= layout.last_on_track:
            arms, step = divmod(place, len(layout.ring))
            grid, cell = self._cell(layout.ring[step], corner + arms)
        else:
            grid, cell = self._cell(layout.column[place - layout.last_on_track - 1], corner)
        name = f"{letter(seat)}{piece + 1}" if together == 1 else f"{together}x{letter(seat)}"
        middle = grid.middle(*cell)
        shape = art.disc(middle, 0.85 * grid.height, colour) + art.words(
            middle, name, legible_on(colour), pixels=13
        )
        grid.tile(*cell, colour, f"{seat} {piece}", shape="")
        grid.label(*cell, name, legible_on(colour), shape)

    def _turns(self, corner: int) -> int:
        bottom: int = self.corners[self.scene.bottom]
        return (corner - bottom) % self.layout.arms

    def _cell(self, square: complex, corner: int) -> tuple[Grid, tuple[int, int]]:
        """Every other row of bricks lies half a cell to the right, on a grid of its own."""
        turn = _SIXTH if self.is_in_bricks else 1j
        turned, reach = square * turn ** self._turns(corner), self.layout.reach
        column, half = divmod(round(2 * (turned.real + reach.real)), 2)
        grid = replace(self.grid, left=half * self.grid.width // 2)
        return grid, (column, round(turned.imag / turn.imag + reach.imag))
