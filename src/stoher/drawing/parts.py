"""Small things that many faces are made of, and ways to set them side by side."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TypeAlias

from stoher.drawing import art
from stoher.drawing.canvas import Canvas, cells_of
from stoher.drawing.palette import BLACK, GOLD, LIGHT_SQUARE, PAPER, RED, SEATS, WHITE, blend, legible_on
from stoher.drawing.scene import Scene
from stoher.engine import Seat

Part: TypeAlias = Canvas | str | int | None


def text(words: object, colour: str = PAPER, *, bold: bool = False, ground: str | None = None) -> Canvas:
    canvas = Canvas()
    canvas.write(0, 0, str(words), colour, bold=bold)
    canvas.fill(0, 0, canvas.width, 1, ground)
    return canvas


def paragraph(words: str, width: int, colour: str = PAPER) -> Canvas:
    return stack(text(line, colour) for line in textwrap.wrap(words, max(width, 1)))


def shortened(words: str, width: int) -> str:
    cells = cells_of(words)
    return words if len(cells) <= width else "".join(cells[: max(width - 2, 0)]).rstrip() + ".."


def row(parts: Iterable[Part], gap: int = 1) -> Canvas:
    canvas = Canvas()
    for part in _present(parts):
        canvas.paste(part, canvas.width + gap * bool(canvas.width), 0)
    return canvas


def stack(parts: Iterable[Part], gap: int = 0, *, centred: bool = False) -> Canvas:
    canvas, present = Canvas(), _present(parts)
    width = max((part.width for part in present), default=0)
    for part in present:
        canvas.paste(part, centred * (width - part.width) // 2, canvas.height + gap * bool(canvas.height))
    return canvas


def flow(parts: Iterable[Part], width: int, gap: int = 1, line_gap: int = 0) -> Canvas:
    """Side by side, going on to a new line as words do."""
    lines: list[list[Canvas]] = [[]]
    for part in _present(parts):
        if sum(other.width + gap for other in lines[-1]) + part.width > width:
            lines.append([])
        lines[-1].append(part)
    return stack((row(line, gap) for line in lines), line_gap)


def columns(rows: Iterable[Sequence[Part]], gap: int = 1, *, right_from: int | None = None) -> Canvas:
    """A table. From the column `right_from` on, its cells keep to the right."""
    cells = [[_drawn(part) for part in parts] for parts in rows]
    widths = [max(cell.width for cell in column) for column in zip_longest(*cells, fillvalue=Canvas())]
    canvas = Canvas()
    for line in cells:
        x, y = 0, canvas.height
        for index, cell in enumerate(line):
            to_the_right = right_from is not None and index >= right_from
            canvas.paste(cell, x + to_the_right * (widths[index] - cell.width), y)
            x += widths[index] + gap * bool(widths[index])
    return canvas


def letter(seat: Seat) -> str:
    """It stands for a seat wherever the seat's colour does."""
    return chr(ord("A") + seat)


def man(scene: Scene, white: bool) -> tuple[str, str]:
    """A man of one of two sides, and its colour."""
    return scene.either("●", "o" if white else "x"), WHITE if white else BLACK


def put_man(
    canvas: Canvas, scene: Scene, x: int, y: int, white: bool, shape: str, crowned: bool = False
) -> None:
    """One letter is too slight for a man, so in colour it lies on three cells of its own colour."""
    sign, colour = man(scene, white)
    canvas.fill(x - 1, y, 3, 1, colour, shape="")
    canvas.keep_unmarked(x, y)
    if crowned:
        canvas.write(x, y, scene.either("♛", sign.upper()), RED if white else GOLD, bold=True, shape=shape)
    else:
        canvas.write(x, y, sign, blend(colour, LIGHT_SQUARE, 0.6), shape=shape)


def token(scene: Scene, seat: Seat) -> Canvas:
    """What a seat plays with."""
    table, canvas = scene.table, Canvas()
    if "white" in table or "men" in table:
        white = seat == table.get("white", 1 - table.get("black", 1))
        sign, colour = man(scene, white)
        sign = scene.either(sign, "K" if white else "k") if "fen" in table else sign
        ground, shape = LIGHT_SQUARE, art.disc((1.5, 0.5), 0.8, colour)
    else:
        sign, ground, colour = letter(seat), SEATS[seat], legible_on(SEATS[seat])
        shape = art.disc((1.5, 0.5), 0.9, ground) + art.words((1.5, 0.5), sign, colour, pixels=13, bold=True)
    canvas.fill(0, 0, scene.either(3, 1), 1, ground, shape="")
    canvas.write(scene.either(1, 0), 0, sign, colour, bold=True, shape=shape)
    return canvas


def player(scene: Scene, seat: Seat, width: int = 12) -> Canvas:
    return row([token(scene, seat), shortened(scene.view["names"][seat], width)])


@dataclass(frozen=True)
class Grid:
    """Equal tiles on a canvas. Those of even height begin half a row down, so as to have a middle row."""

    canvas: Canvas
    width: int
    height: int
    left: int = 0
    top: int = 0

    def corner(self, column: int, row: int) -> tuple[int, float]:
        return self.left + column * self.width, self.top + row * self.height + (self.height + 1) % 2 / 2

    def middle(self, column: int, row: int) -> art.Place:
        x, y = self.corner(column, row)
        return x + self.width / 2, y + self.height / 2

    def tile(
        self, column: int, row: int, colour: str | None, spot: str | None = None, shape: str | None = None
    ) -> None:
        self.canvas.fill(*self.corner(column, row), self.width, self.height, colour, spot, shape)

    def label(self, column: int, row: int, words: str, colour: str, shape: str | None = None) -> None:
        x, y = self.middle(column, row)
        self.canvas.write(int(x - len(words) / 2), int(y), words, colour, bold=bool(shape), shape=shape)


def _drawn(part: Part) -> Canvas:
    return part if isinstance(part, Canvas) else text("" if part is None else part)


def _present(parts: Iterable[Part]) -> list[Canvas]:
    return [canvas for canvas in map(_drawn, parts) if canvas.width]
