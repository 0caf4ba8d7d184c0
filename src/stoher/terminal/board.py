"""The widget that shows a canvas, and tells which spot the mouse or the cursor is on."""

from dataclasses import dataclass
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from stoher.drawing import Canvas, Ink, palette


@lru_cache(maxsize=1024)
def style_of(ink: Ink, colour: bool) -> Style:
    """Without colour, the cursor and what is picked are reversed, and what is offered is underlined."""
    if colour:
        return Style(color=ink.colour, bgcolor=ink.ground, bold=ink.bold)
    strong = ink.mark in (palette.CURSOR, palette.PICKED)
    return Style(bold=ink.bold, reverse=strong, underline=ink.mark in (palette.CURSOR, palette.OFFERED))


def _distance(one: tuple[int, int], other: tuple[int, int]) -> int:
    return abs(one[0] - other[0]) + 2 * abs(one[1] - other[1])  # A row is as high as two columns are wide.


class Board(ScrollView, can_focus=True, inherit_bindings=False):
    @dataclass
    class Touched(Message):
        spot: str | None

    @dataclass
    class Pointed(Message):
        spot: str | None

    class Resized(Message):
        pass

    def __init__(self, colour: bool, is_board: bool) -> None:
        """A board lies in the middle. Dice lie at the top, where they stay put as the rest changes."""
        super().__init__()
        self.canvas = Canvas()
        self.cursor: str | None = None
        self._colour, self._is_board = colour, is_board
        self._strips: list[Strip] = []
        self._last_place = (0, 0)  # Of the cursor, which comes back as near to it as it can.

    def show(self, canvas: Canvas, cursor: str | None) -> None:
        self.canvas, self.cursor = canvas, cursor
        if cursor and self._is_board:
            self._last_place = canvas.middles().get(cursor, self._last_place)
        lines = canvas.lines({cursor: palette.CURSOR} if cursor else {}, colour=self._colour)
        self._strips = [
            Strip(Segment(text, style_of(ink, self._colour)) for text, ink in line) for line in lines
        ]
        self.virtual_size = Size(canvas.width, canvas.height)
        self.refresh()

    def where(self, spot: str) -> Offset:
        return Offset(*self.canvas.middles()[spot]) - self._corner()

    def neighbour(self, across: int, down: int) -> str | None:
        """Left and right go through all that can be touched, as one reads. Up and down go to the nearest."""
        middles = self.canvas.middles()
        spots = sorted(self.canvas.touches.keys() & middles.keys(), key=lambda spot: middles[spot][::-1])
        if not spots or self.cursor not in spots:
            return min(spots, key=lambda spot: _distance(middles[spot], self._last_place), default=None)
        _, y = here = middles[self.cursor]
        beyond = [spot for spot in spots if (middles[spot][1] - y) * down > 0]
        found = min(
            beyond,
            key=lambda spot: _distance(middles[spot], here),
            default=spots[(spots.index(self.cursor) + across) % len(spots)],
        )
        self.scroll_to_region(Region(*middles[found], 1, 1), animate=False)
        return found

    def render_line(self, y: int) -> Strip:
        left, top = self._corner()
        width, blank = self.size.width, style_of(Ink(), self._colour)
        strip = self._strips[y + top] if 0 <= y + top < len(self._strips) else Strip([])
        return Strip.join([Strip.blank(max(0, -left), blank), strip]).crop_extend(
            max(0, left), max(0, left) + width, blank
        )

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Touched(self._spot_under(event)))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        spot = self._spot_under(event)
        spot = spot if spot in self.canvas.touches else None
        if spot != self.cursor:
            self.post_message(self.Pointed(spot))

    def _spot_under(self, event: events.MouseEvent) -> str | None:
        return self.canvas.spot_at(*(event.offset + self._corner()))

    def _corner(self) -> Offset:
        """Where on the canvas the widget's own corner is."""
        spare = self.size.height - self.canvas.height
        above = spare // 2 if self._is_board else int(spare > 3)
        return self.scroll_offset - Offset(max(0, self.size.width - self.canvas.width) // 2, max(0, above))
