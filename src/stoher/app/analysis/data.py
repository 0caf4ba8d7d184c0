"""The shapes of the analysis board's answers. An analysis itself is laid out in `stoher.analysis.tree`."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from stoher.analysis import Analysis, Move, Setup


class TableAnalysis(TypedDict):
    analysis: Analysis
    at: int
    """The index of the move that leads to the step which was asked for."""
    seq: int
    seat: int
    """The caller's first seat, or else 0."""


class Position(TypedDict):
    state: dict[str, Any]
    """As much of a table's state as a face needs, for somebody who holds both seats."""
    white: int
    """The seat with the light pieces."""
    text: str
    """Such as a FEN."""
    setup: Setup
    options: dict[str, Any]
    """Of a game that starts here."""
    letters: dict[str, str]
    """The parts of a written move that the caller's language changes."""


class TriedMoves(TypedDict):
    moves: list[Move]
    position: Position
    """After the last of them."""


class CheckedSetup(TypedDict):
    setup: Setup
    rules: dict[str, Any]
    """The game's options that its fields stand for."""
    start: Setup | None
    """The usual starting position by the same rules."""
    objection: str | None
    """Why the position is impossible."""
    text: str
    analysis: Analysis | None
    """One that begins there, unless there is an objection."""


class LineMove(TypedDict):
    seat: int
    action: str
    written: str


class EngineLine(TypedDict):
    """Its figures are from White's side."""

    moves: list[LineMove]
    value: str
    """Such as +0.35, or #−3 for a loss in three moves."""
    chance: float


class Candidate(TypedDict):
    actions: list[str]
    label: str
    equity: float
    difference: float
    """From the right one."""
    rates: list[float]
    is_right: bool
    is_rough: bool
    """Whether it was judged less deeply than the best."""


class Ranking(TypedDict):
    """All of one seat's choices, with figures from its side."""

    seat: int
    rates: list[list[str]]
    """Each one's heading, and what that stands for."""
    candidates: list[Candidate]
    verdict: str


class EngineLines(TypedDict):
    engine: str
    """Who speaks. It is empty while the computer player is being prepared; ask again."""
    depth: int
    lines: list[EngineLine]
    has_more_lines: bool
    """Ask again with the same effort, and without the first actions of these lines."""
    can_go_deeper: bool
    """Whether the next effort would see more."""
    ranking: NotRequired[Ranking]
    """In a game with dice."""


class RelayedLines(TypedDict):
    position: str
    """What follows `position` in UCI."""
    lines: list[EngineLine]


class Mistake(TypedDict):
    step: int
    """How many steps came before it."""
    better: str
    why: str
    nudge: str
    """The same, or nothing if that names the better move."""


class MistakesProgress(TypedDict):
    progress: float
    mistakes: list[Mistake] | None
    """In the order of play. Ask again until they come."""


class JudgedMove(TypedDict):
    is_good: bool
    nudge: str
    """What is wrong with it, if that can be said without naming the better move."""
