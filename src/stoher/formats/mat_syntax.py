"""The layout of a Jellyfish .mat file: matches, their games, and two columns of turns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, cast

from stoher.engine import Seat, Text, quoted

Kind = Literal["throw", "double", "take", "drop", "beaver", "win", "loss"]

_LENGTH = re.compile(r"(\d{1,4}) point match|(?:unlimited|money) (?:game|match|session)", re.IGNORECASE)
_GAME = re.compile(r"game (\d{1,6})", re.IGNORECASE)
_TAG = re.compile(r'; ?\[([\w ]+) "(.*)"\]')
_PLAYERS = re.compile(r"(.*?) ?: ?(\d{1,6}) (.*?) ?: ?(\d{1,6})")
_ROW_NUMBER = re.compile(r"\s*(\d{1,4})[).]")
# A long play runs into the right column, so a cell is known by how it begins and not by where.
_CELL = re.compile(
    r"(?P<throw>[1-6][1-6]:)|(?P<double>(?:re)?doubles)|(?P<take>takes|accepts)|(?P<drop>drops|passes|rejects)"
    r"|(?P<beaver>beavers|raccoons)|(?P<win>wins)|(?P<loss>losses|loses|resigns)",
    re.IGNORECASE,
)
_RIGHT_COLUMN = 20  # Whatever begins this far in is the second player's.
_LONGEST_LINE = 400
SIGN = re.compile(r"^[^\S\n]*+(?:\d++\s++point\s++match\b|\d++\)[^\S\n]++[1-6][1-6]:)", re.IGNORECASE | re.M)


class Cell(NamedTuple):
    """`seat` is `None` where the line has lost the indentation that would tell."""

    row: int
    seat: Seat | None
    kind: Kind
    text: str


@dataclass
class Sheet:
    """One game. `points` is the score before it."""

    number: int
    names: tuple[str, str] = ("", "")
    points: tuple[int, int] | None = None
    cells: list[Cell] = field(default_factory=list)
    fault: Text | None = None


@dataclass
class Session:
    """A match to `length` points, or with 0 a series of single games."""

    tags: dict[str, str] = field(default_factory=dict)
    length: int = 0
    sheets: list[Sheet] = field(default_factory=list)


def sessions_in(text: str) -> Iterator[Session]:
    session = Session()
    for whole_line in text.split("\n"):
        line = whole_line[:_LONGEST_LINE].expandtabs()
        plain = " ".join(line.split())
        tag, length = _TAG.fullmatch(plain), _LENGTH.match(plain)
        # A tag among the turns is only a comment.
        if session.sheets and (length or (tag and _is_over(session.sheets[-1]))):
            yield session
            session = Session()
        if tag:
            session.tags[tag[1].lower()] = re.sub(r'\\(["\\])', r"\1", tag[2])
        elif length:
            session.length = int(length[1] or 0)
        elif game := _GAME.fullmatch(plain):
            session.sheets.append(Sheet(int(game[1])))
        elif plain and not plain.startswith((";", "#")):
            if not session.sheets and (_PLAYERS.fullmatch(plain) or SIGN.match(line)):
                session.sheets.append(Sheet(1))
            if session.sheets:
                _add_line(session.sheets[-1], line, plain)
    if session.sheets:
        yield session


def _is_over(sheet: Sheet) -> bool:
    return any(cell.kind == "win" for cell in sheet.cells[-2:])


def _add_line(sheet: Sheet, line: str, plain: str) -> None:
    if not (sheet.cells or sheet.points or SIGN.match(line)) and (players := _PLAYERS.fullmatch(plain)):
        sheet.names, sheet.points = (players[1], players[3]), (int(players[2]), int(players[4]))
        return
    numbered = _ROW_NUMBER.match(line)
    begins = numbered.end() if numbered else 0
    starts = list(_CELL.finditer(line, begins))
    if line[begins : starts[0].start() if starts else None].strip() or len(starts) > 3:
        if not (sheet.fault or (_is_over(sheet) and not numbered)):  # A note may follow the game.
            sheet.fault = Text("The line {line} cannot be read.", line=quoted(plain))
        return
    row = int(numbered[1]) if numbered else sheet.cells[-1].row if sheet.cells else 1
    ends = [*(start.start() for start in starts[1:]), None]
    for place, (start, end) in enumerate(zip(starts, ends, strict=False)):
        indented = start.start() > 3
        seat = min(place, 1) if len(starts) > 1 else int(start.start() >= _RIGHT_COLUMN) if indented else None
        sheet.cells.append(Cell(row, seat, cast(Kind, start.lastgroup), line[start.start() : end].strip()))
