"""The kinds of fact, and what each holds. These shapes are stored, so a change needs a new file format."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from stoher.app import limits
from stoher.engine import HeadStart, Refusal
from stoher.engine.game import Kind
from stoher.engine.names import checked_names
from stoher.formats.shapes import check_for

COLOURS = 12
# Stands for whoever plays alone, or against the computer, without giving a name.
NAMELESS = "nameless"
# The id of a game on a score pad begins with this. If it is none of the box's games, it is ANY_GAME.
PAD_PREFIX, ANY_GAME = "pad-", "score-pad"
MOST_SEATS = 100
_LONGEST_ANSWER = 4000
_LARGEST = 10**15  # JavaScript counts exactly to here.


def _is_name(text: str) -> bool:
    try:
        return checked_names([text], 1) == (text,)
    except Refusal:
        return False


def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


Id: TypeAlias = Annotated[str, re.compile(r"[\w.-]{1,80}").fullmatch]
Name: TypeAlias = Annotated[str, _is_name]
Count: TypeAlias = Annotated[int, lambda number: 0 <= number < _LARGEST]
Score: TypeAlias = Annotated[int | float, lambda number: abs(number) < _LARGEST]
Time: TypeAlias = Count  # Milliseconds since 1970.
Steps: TypeAlias = Annotated[int, range(HeadStart.MOST + 1).__contains__]
Options: TypeAlias = dict[str, Any]
# What sets a game apart from one played straight through, unaided.
Mark: TypeAlias = Literal[
    "hints", "undo", "real-dice", "position", "seed", "changed-seats", "second-try", "score-pad"
]


class PersonChange(TypedDict):
    """How a person is from the fact's version on, which is a time."""

    person: Id
    name: Name
    colour: Annotated[int, range(COLOURS).__contains__]
    is_removed: bool


class SmallChild(TypedDict):
    person: Id
    is_small_child: bool


class Player(TypedDict):
    """One seat of a game."""

    player: str
    name: Name | None
    person: Id | None
    score: Score
    standing: Score
    has_won: bool
    has_resigned: bool


class Game(TypedDict):
    """One table as it last stood. Every household that plays at it is told the same."""

    game: Id
    kind: Kind
    options: Options
    day: Annotated[str, is_day] | None
    status: Literal["unplayed", "under-way", "over"]
    time: Time
    players: Annotated[list[Player], lambda players: 0 < len(players) <= MOST_SEATS]
    marks: list[Mark]
    allows_hints: bool
    unaided: NotRequired[list[Count]]
    keeps_records: bool


def head_starts_in(game: Game) -> list[int]:
    """Each seat's steps. A file can put anything in the options."""
    steps: Any = game["options"].get("head_start")
    seats = len(game["players"])
    return steps if check_for(list[Steps])(steps) and len(steps) == seats else [0] * seats


class Moves(TypedDict):
    """A game's record, compressed."""

    record: Annotated[str, str.isascii]


class Gone(TypedDict):
    """In place of a game or its moves: the table was deleted, or is carried on at another."""

    continued_as: Id | None


class Points(TypedDict):
    """One entry on a score pad."""

    pad: Id
    row: Count
    seat: Count
    points: (
        Annotated[int, lambda number: abs(number) <= limits.PAD_POINTS] | None
    )  # None once it is rubbed out.


class PutAway(TypedDict):
    """An unfinished game is not offered, unless it has been played after this time."""

    time: Time


class Rules(TypedDict):
    game: Id
    options: Options


class NamedRules(TypedDict):
    game: Id
    name: Name
    options: Options | None  # None once they are removed.


class StepsGiven(TypedDict):
    """The head start that a person has in every game."""

    person: Id
    steps: Steps


class Answer(TypedDict):
    """One way of solving a puzzle that the family has found."""

    game: Id
    answer: Annotated[str, lambda text: len(text) <= _LONGEST_ANSWER]


class EveningGame(TypedDict):
    game: Id
    table: Id | None
    # Only where the table's own result is not known.
    points: list[Count] | None


class EveningSeat(TypedDict):
    player: str
    name: Name | None
    person: Id | None


class Evening(TypedDict):
    """One with no games has ended."""

    begun: Time
    seats: list[EveningSeat]
    minutes: Count
    no_stakes: bool
    games: list[EveningGame]


class EarlierResult(TypedDict):
    """What version 0.1.0 kept of a person's game."""

    person: Id
    table: Id
    game: Id
    has_won: bool


class EarlierTick(TypedDict):
    """Version 0.1.0 kept that this game had been finished."""

    game: Id


# The facts that a file holds. A household also has a "copy" for each table made from one of its games, which
# means something only at that host.
SHAPES: Mapping[str, Any] = {
    "person": PersonChange,
    "small-child": SmallChild,
    "game": Game | Gone,
    "moves": Moves | Gone,
    "points": Points,
    "put-away": PutAway,
    "rules": Rules,
    "named-rules": NamedRules,
    "head-start": StepsGiven,
    "answer": Answer,
    "evening": Evening,
    "earlier-result": EarlierResult,
    "earlier-tick": EarlierTick,
}
