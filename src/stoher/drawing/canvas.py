"""A sheet of character cells, which can be read as plain text, as styled lines or as a picture."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple, TypeAlias

from stoher.drawing import art
from stoher.drawing.palette import FELT, PAPER

Cell: TypeAlias = tuple[int, int]
# What a touch leads to: an action, or the spots that are then picked.
Touch: TypeAlias = str | tuple[str, ...]


class Ink(NamedTuple):
    colour: str = PAPER
    ground: str = FELT
    bold: bool = False
    mark: str | None = None  # The colour that marks the spot, for a screen that must show it otherwise.


class _Letter(NamedTuple):
    text: str  # Empty for the right half of a wide letter.
    colour: str = PAPER
    bold: bool = False
    stands_in: bool = False  # For a shape in the picture.


_BLANK = _Letter(" ")


class Canvas:
    """It grows as it is drawn on. Grounds and spots are kept by half rows, which are about square.

    A spot is a named part that can be marked or touched, such as a square or a die.
    """

    def __init__(self) -> None:
        self.width = self.height = 0
        self.marks: dict[str, str] = {}  # Colours, by spot.
        self.touches: dict[str, Touch] = {}  # By spot.
        self.menu: Sequence[str] | None = None  # The actions that fit what is picked, if not all do.
        self.labels: dict[str, str] = {}  # For actions that the game describes in the same words.
        self.reach = 0  # By how many columns a touch may miss its spot.
        self._letters: dict[Cell, _Letter] = {}
        self._grounds: dict[Cell, str] = {}
        self._spots: dict[Cell, str] = {}
        self._unmarked: set[Cell] = set()
        self._shapes: list[str] = []

    def write(
        self, x: int, y: int, text: str, colour: str = PAPER, *, bold: bool = False, shape: str | None = None
    ) -> None:
        """With a `shape`, the picture shows that instead of the text."""
        for letter in cells_of(text):
            self._letters[x, y] = _Letter(letter, colour, bold, shape is not None)
            x += 1
        self.adorn(shape)
        self._grow(x, y + 1)

    def fill(
        self,
        x: int,
        y: float,
        width: int,
        height: float,
        colour: str | None,
        spot: str | None = None,
        shape: str | None = None,
    ) -> None:
        halves = range(round(2 * y), round(2 * (y + height)))
        cells = [(column, half) for column in range(x, x + width) for half in halves]
        if colour:
            self._grounds.update(dict.fromkeys(cells, colour))
            self.adorn(art.box(x, y, width, height, colour) if shape is None else shape)
        if spot:
            self._spots.update(dict.fromkeys(cells, spot))
        self._grow(x + width, (halves.stop + 1) // 2)

    def keep_unmarked(self, x: int, y: int) -> None:
        """This cell shows its own ground even when its spot is marked, so that a piece keeps its colour."""
        self._unmarked.add((x, y))

    def adorn(self, shape: str | None) -> None:
        """Add something to the picture alone."""
        if shape:
            self._shapes.append(shape)

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        self._letters |= {(x + column, y + row): it for (column, row), it in other._letters.items()}
        self._grounds |= {(x + column, 2 * y + half): it for (column, half), it in other._grounds.items()}
        self._spots |= {(x + column, 2 * y + half): it for (column, half), it in other._spots.items()}
        self._unmarked |= {(x + column, y + row) for column, row in other._unmarked}
        if other._shapes:
            self.adorn(art.moved("".join(other._shapes), x, y))
        self.marks |= other.marks
        self.touches |= other.touches
        self.labels |= other.labels
        self.menu = self.menu if other.menu is None else other.menu
        self.reach = max(self.reach, other.reach)
        self._grow(x + other.width, y + other.height)

    def spot_at(self, x: int, y: int) -> str | None:
        hit = self._spots.get((x, 2 * y + 1)) or self._spots.get((x, 2 * y))
        if hit or not self.reach:
            return hit
        near = [
            (abs(complex(column - x, half - 2 * y - 0.5)), spot)
            for (column, half), spot in self._spots.items()
            if spot in self.touches
        ]
        return min(near)[1] if near and min(near)[0] <= self.reach else None

    def middles(self) -> dict[str, Cell]:
        """For each spot, the cell of it that is nearest to its middle."""
        cells: dict[str, list[complex]] = {}
        for (x, half), spot in self._spots.items():
            if half % 2:
                cells.setdefault(spot, []).append(complex(x, half // 2))
        return {spot: _most_central(own) for spot, own in cells.items()}

    def lines(
        self, marks: Mapping[str, str] | None = None, *, colour: bool = True
    ) -> list[list[tuple[str, Ink]]]:
        """Each line as runs of text in one ink. `marks` are added to the canvas's own."""
        marks = {**self.marks, **(marks or {})}
        rows = ([self._inked(x, y, marks, colour) for x in range(self.width)] for y in range(self.height))
        return [
            [("".join(text for text, _ in run), ink) for ink, run in groupby(row, key=lambda cell: cell[1])]
            for row in rows
        ]

    def svg(self, title: str) -> str:
        width, height = (self.width + 4) * art.COLUMN, (self.height + 2) * art.ROW
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" '
            f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">'
            f"<title>{escape(''.join(cells_of(title)))}</title>"
            f"{art.box(0, 0, self.width + 4, self.height + 2, FELT, rounding=12)}"
            f"{art.moved(''.join([*self._shapes, *self._words()]), 2, 1)}</svg>"
        )

    def __str__(self) -> str:
        lines = ("".join(text for text, _ in line).rstrip() for line in self.lines(colour=False))
        return "\n".join(lines).strip("\n")

    def _inked(self, x: int, y: int, marks: Mapping[str, str], colour: bool) -> tuple[str, Ink]:
        letter = self._letters.get((x, y), _BLANK)
        above, below = (marks.get(self._spots.get((x, half), "")) for half in (2 * y, 2 * y + 1))
        if not colour:
            return letter.text, Ink(bold=letter.bold, mark=below)
        if (x, y) in self._unmarked:
            above = below = None
        upper = above or self._grounds.get((x, 2 * y), FELT)
        lower = below or self._grounds.get((x, 2 * y + 1), FELT)
        if upper != lower and letter.text == " ":
            return "▄", Ink(lower, upper)
        return letter.text, Ink(letter.colour, lower, letter.bold, below)

    def _words(self) -> Iterator[str]:
        for y in range(self.height):
            x = 0
            letters = (self._letters.get((column, y), _BLANK) for column in range(self.width))
            for (blank, colour, bold), run in groupby(
                letters, key=lambda letter: (letter.text == " " or letter.stands_in, *letter[1:3])
            ):
                texts = [letter.text for letter in run]
                if not blank:
                    yield art.words((x + len(texts) / 2, y + 0.5), "".join(texts), colour, bold=bold)
                x += len(texts)

    def _grow(self, width: int, height: int) -> None:
        self.width, self.height = max(self.width, width), max(self.height, height)


def cells_of(text: str) -> list[str]:
    """What each cell of a terminal shows. Names may hold wide letters, loose accents and invisible codes."""
    cells: list[str] = []
    for letter in unicodedata.normalize("NFC", text):
        if letter.isspace():
            cells.append(" ")
        elif unicodedata.category(letter) in ("Mn", "Me"):
            cells[-1:] = [cell + letter for cell in cells[-1:]]
        elif letter.isprintable():
            cells += [letter, ""] if unicodedata.east_asian_width(letter) in "WF" else [letter]
    return cells


def _most_central(cells: Sequence[complex]) -> Cell:
    middle = sum(cells) / len(cells)
    nearest = min(cells, key=lambda cell: abs(cell - middle))
    return int(nearest.real), int(nearest.imag)
