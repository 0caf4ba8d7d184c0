"""The shapes of the application's answers, which are all plain JSON data.

They are written only here. The server makes its OpenAPI document from them, and `python -m tools.page_types`
makes the page's types.
"""

from typing import Any, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict  # Before Python 3.12, pydantic cannot read the standard one.

ProposalKind: TypeAlias = Literal["undo", "draw", "concede"]
# With `float` alone, a server would send a score of 10 as 10.0.
Number: TypeAlias = int | float


class Event(TypedDict, extra_items=Any):  # type: ignore[call-arg]
    """Something that happened. Each kind has further values, which let the page act it out."""

    kind: str
    text: str


class NewsLine(TypedDict):
    """An earlier event, as the news shows it."""

    text: str
    player: int | None


class Result(TypedDict):
    headline: str
    why: str


class Proposal(TypedDict):
    """A request for the others' consent."""

    matter: ProposalKind
    seq: int
    by: int
    agreed: list[int]
    declined_by: int | None
    size: str | None
    """Of a concession: single, gammon or backgammon."""


class History(TypedDict):
    """How a finished game went."""

    seqs: list[int]
    """Of the start, and of each step that was not taken back."""
    measure: str
    standings: list[list[Number]]


class TimeControl(TypedDict):
    seconds: Number | list[Number]
    """One time for all, or one for each seat."""
    increment: NotRequired[Number]
    """Added after each turn."""
    delay: NotRequired[Number]
    """Each turn's first seconds, which cost nothing."""


class Clocks(TypedDict):
    """The clocks at the moment when the state was made. All times are in seconds."""

    control: TimeControl
    left: list[Number]
    delay_left: Number
    running: int | None
    """The seat whose time is running."""
    paused: bool


class State(TypedDict):
    """A table as one caller sees it, in the caller's language.

    Programs may rely on the fields that docs/server.md names. The others serve the page, and may change.
    """

    id: str
    seq: int
    """Counts the table's entries, undos included."""
    version: int
    """Counts the changes to seats and settings."""

    game: str
    options: dict[str, Any]
    head_starts: list[str | None]
    """What each seat was given, in the game's own terms."""
    real_dice: bool
    has_dice: bool
    has_choices: bool

    table: dict[str, Any]
    """The game's own position."""
    to_move: int | None
    computer_to_move: bool
    prompt: str | None
    events: list[Event]
    """What the last action did."""
    recent: list[NewsLine]
    scores: list[Number]
    tally: list[int]
    """How often each face has been thrown."""
    concessions: dict[str, str]
    """The ways to give up one game of a match: a label for each size."""
    resigned: list[int]
    over: bool
    winners: list[int]
    result: Result | None
    history: History | None
    clock: Clocks | None

    seats: list[str]
    """For each seat: human, open or a computer player."""
    names: list[str]
    given_names: list[str | None]
    host_seats: list[int]
    shared: bool
    """Whether more than one device takes part, or is expected to."""
    away: list[int]
    """The seats that the computer plays until their people come back."""
    declined: list[int]
    """At a rematch, the seats whose people have declined it."""
    hints: bool
    unaided: list[int]
    """The seats that get no hints and no undo."""
    proposal: Proposal | None
    correcting: bool
    """Whether the undo that is proposed would correct a throw of real dice."""
    rematch: str | None
    """The id of the next table."""

    host: bool
    mine: list[int]
    """The seats that the token holds."""
    unseated: bool
    """Whether the host has freed the seat that the token held."""
    actions: list[str]
    """Empty unless one of your seats is to move."""
    labels: dict[str, str]
    """For the actions of one word, which can be plain buttons."""
    tips: list[str]
    """The ids of the tips that fit this moment."""
    can_undo: bool
    why_no_undo: str | None
    why_no_hint: str | None


class Presence(TypedDict):
    """The seats whose people are connected, and the number of spectators."""

    present: list[int]
    watching: int


class Problem(TypedDict):
    """Why a request was refused."""

    detail: str
    option: NotRequired[str]
    """The option at fault in a set-up."""
    in_a_form: NotRequired[str]
    """The same as `detail`, with that option's label instead of its name."""


class HostedTable(TypedDict):
    id: str
    token: str


class NextTable(TypedDict):
    id: str
    is_new: bool
    """False if somebody had already asked for this rematch."""


class Deleted(TypedDict):
    deleted: str


class Code(TypedDict):
    code: str


class FoundTable(TypedDict):
    id: str
    seat: int | None
    """The seat that the code moves, if it moves one."""


class TakenSeat(TypedDict):
    seat: int
    token: str


class Hint(TypedDict):
    seq: int
    action: str
    label: str
    why: str
    detail: Any
    """Whatever else the game needs to show it."""


class Preview(TypedDict):
    objection: str | None
    """Why the action is not allowed."""
    dice: int
    """How many dice it throws."""


class Readiness(TypedDict):
    ready: float
    """How far the computer player's compiling and solving has got, from 0 to 1."""


class ValuedAction(TypedDict):
    label: str
    value: str
    """The chance of winning after it, or the points to expect."""


class BetterAction(ValuedAction):
    action: str


class Lesson(TypedDict):
    """A costly decision, made after so many steps."""

    step: int
    seat: int
    played: ValuedAction
    better: BetterAction
    why: str


class ChartPoint(TypedDict):
    step: int
    values: list[float]


class PlayersLuck(TypedDict):
    tally: list[int]
    throws: str
    account: list[list[str]]


class Figures(TypedDict):
    label: str
    values: list[str]
    """By seat."""
    is_main: bool


class Slip(TypedDict):
    step: int
    seat: int
    played: str
    cost: str
    is_grave: bool


class Appraisal(TypedDict):
    """Skill and luck in a game's own measures. Its lists are empty until `progress` is 1."""

    progress: float
    figures: list[Figures]
    definitions: list[str]
    slips: list[Slip]


class Luck(TypedDict):
    verdict: str
    appraisal: Appraisal | None
    players: list[PlayersLuck]


class Findings(TypedDict):
    """What the computer makes of a finished game."""

    measure: str
    in_points: bool
    in_equity: bool
    """Whether the points are those that the game will bring in a longer match."""
    chart: list[ChartPoint]
    lessons: list[Lesson]
    note: str
    luck: Luck | None


class ReviewProgress(TypedDict):
    progress: float
    done: bool
    review: Findings | None
    """If it comes before the review is done, its chart is rougher, or its appraisal is still to come."""


class DailyPuzzle(TypedDict):
    game: str
    date: str
    day: str
    """The date in words."""
    task: str
    difficulty: int
    """From 1 to 3."""
    matches: list[list[float]]
    """The starting figure. A match is x1, y1, x2, y2, with y up."""


class PerfectPlay(TypedDict):
    """What the solved player scores with a daily game's dice."""

    score: int
    text: str


class ListedGame(TypedDict):
    """A game in a file, as the file describes it."""

    number: int
    players: str
    occasion: str
    result: str


class Listing(TypedDict):
    games: list[ListedGame]


class OpenedGame(TypedDict):
    """A game from a file, played through."""

    game: str
    name: str
    names: list[str]
    state: list[str]
    remarks: list[str]
    can_review: bool
    can_analyse: bool
    seats: list[str]
    """Who might take each seat. It is empty if the game cannot go on."""
    opponents: dict[str, str]
    record: str


class SavedFile(TypedDict):
    name: str
    text: str
