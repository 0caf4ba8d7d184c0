"""An analysis as plain data. Its moves are a flat list, so that a long game needs no deep nesting."""

from collections.abc import Sequence
from typing import Any, NotRequired

from typing_extensions import TypedDict

from stoher.engine import Refusal, Seat, Step, Text, record
from stoher.formats.movetext.annotations import SUFFIXES

MOST_MOVES = 20_000
ROOT = 0
DAMAGED = Text("This analysis is damaged, and cannot be used.")
TOO_LARGE = Text("With its variations, an analysis may have at most {most} moves.", most=MOST_MOVES)
# The marks that are written as signs. Any other is written as its NAG, such as $14.
SIGNS = {f"${number}": sign for number, sign in enumerate(SUFFIXES, start=1)}
NAGS = {sign: nag for nag, sign in SIGNS.items()}


class Move(TypedDict):
    """A move, or a throw of the dice."""

    written: str
    seat: int
    steps: list[dict[str, Any]]
    """As in a record's log. A move that cannot be played has none."""
    ply: NotRequired[int]
    """Where the numbering does not follow from the move before. Ply 0 is "1." and ply 1 is "1..."."""
    game: NotRequired[int]
    """The number of the game that it begins, in a match of several."""


class Node(Move):
    """A move in an analysis. Of those with one parent, the first is the main one."""

    parent: int
    """The index of the move before it, which is always lower than its own."""
    marks: NotRequired[list[str]]
    """NAGs, such as $1."""
    comments: NotRequired[list[str]]
    preface: NotRequired[list[str]]
    """The comments that stand before the move."""
    is_end: NotRequired[bool]
    """Whether the game's result belongs to this move."""


class Analysis(TypedDict):
    game: str
    options: dict[str, Any]
    names: list[str | None]
    tags: dict[str, str]
    result: str
    """Such as 1-0. It is empty for a game that has none."""
    ending: list[dict[str, Any]]
    """The steps, such as a resignation, that end a record after its last move."""
    clock: dict[str, Any] | None
    """The time control, as a record has it."""
    first_ply: int
    formats: list[str]
    """What it can be saved as. The first of them holds all of it."""
    moves: list[Node]
    """The first stands for the starting position."""


def root() -> Node:
    return Node(written="", seat=-1, steps=[], parent=-1)


def move_of(written: str, seat: Seat | None, steps: Sequence[Step]) -> Move:
    return Move(written=written, seat=seat or 0, steps=[record.step_as_json(step) for step in steps])


def children(moves: Sequence[Node]) -> list[list[int]]:
    """For each move, the indexes of those that follow it."""
    if len(moves) > MOST_MOVES:
        raise Refusal(TOO_LARGE)
    if not moves or not all(0 <= moves[index]["parent"] < index for index in range(1, len(moves))):
        raise Refusal(DAMAGED)
    found: list[list[int]] = [[] for _ in moves]
    for index in range(1, len(moves)):
        found[moves[index]["parent"]].append(index)
    return found


def main_line(moves: Sequence[Node]) -> list[int]:
    """The indexes of its moves, with the root first."""
    following, line = children(moves), [ROOT]
    while following[line[-1]]:
        line.append(following[line[-1]][0])
    return line
