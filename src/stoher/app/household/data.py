"""The shapes of the answers about a household. A time is in milliseconds since 1970."""

from typing import Any

from typing_extensions import TypedDict

from stoher.ai import Level
from stoher.app.data import Number
from stoher.app.household.kinds import Mark
from stoher.engine.game import Kind


class Person(TypedDict):
    id: str
    name: str
    colour: int


class KeptPlayer(TypedDict):
    player: str
    """Human, open or a computer player."""
    name: str
    person: Person | None
    score: Number
    has_won: bool
    head_start: int
    """In steps."""


class KeptGame(TypedDict):
    """`resume_game` leads to its table."""

    id: str
    game: str
    kind: Kind
    title: str
    day: str | None
    """The date of a daily game."""
    time: int
    players: list[KeptPlayer]
    result: str | None
    marks: list[Mark]


class UnfinishedGame(KeptGame):
    is_superseded: bool
    """Whether the same people have played this game at another table since."""


class PadRow(TypedDict):
    label: str
    rule: str
    usual: list[int]
    """The points that it can have, if they are few."""
    is_worked_out: bool
    points: list[int | None]
    """For each seat."""


class Pad(KeptGame):
    lowest_wins: bool
    rows: list[PadRow]
    totals: list[int]


class EveningGame(TypedDict):
    game: str
    table: str | None
    """It has one once it is under way."""
    points: list[int] | None
    """For each seat, once it is over."""


class Evening(TypedDict):
    seats: list[str]
    names: list[str]
    minutes: int
    no_stakes: bool
    games: list[EveningGame]
    standing: list[int]


class DailyResult(TypedDict):
    """The first time that one person played a day's game out."""

    id: str
    game: str
    day: str
    name: str
    """It is empty for whoever played without a name."""
    score: Number
    marks: list[Mark]


class NamedRules(TypedDict):
    name: str
    options: dict[str, Any]


class Overview(TypedDict):
    """What the box shows. It takes as long to get with ten finished games as with ten thousand."""

    people: list[Person]
    small_children: list[str]
    """The ids of those who cannot read yet."""
    outdated_names: dict[str, str]
    """For a name that a page may remember, the person's present one. It is empty if they were removed."""
    under_way: list[UnfinishedGame]
    """The last played first."""
    ticked: list[str]
    """The games that have been played out."""
    favourites: list[str]
    rules: dict[str, dict[str, Any]]
    """The options that each game was last set up with."""
    named_rules: dict[str, list[NamedRules]]
    """By game."""
    head_starts: dict[str, int]
    """Steps, by a person's id or "nameless"."""
    evening: Evening | None
    latest_days: list[DailyResult]


class GameList(TypedDict):
    games: list[KeptGame]
    has_more: bool


class Days(TypedDict):
    results: list[DailyResult]
    streak: int
    """The days in a row with a game played out, up to today or yesterday."""
    longest_streak: int


class ShelfGame(TypedDict):
    played: int
    won: int
    medals: list[Level]


class Record(TypedDict):
    """A person's best score at one game under one set of rules, with no help."""

    id: str
    game: str
    title: str
    rules: list[str]
    """How they differ from the usual ones."""
    score: Number
    measure: str
    time: int


class PersonsResults(TypedDict):
    person: Person | None
    """With none, these are the results of whoever played without giving a name."""
    games: int
    wins: int
    puzzles_solved: int
    shelf: dict[str, ShelfGame]
    """Only the games that they have played."""
    records: list[Record]


class Tally(TypedDict):
    """Of the games that two people both played, how many each won and the other did not."""

    people: list[Person]
    wins: list[int]
    games: int


class Statistics(TypedDict):
    people: list[PersonsResults]
    tallies: list[Tally]


class RecordAttempt(TypedDict):
    seat: int
    score: Number
    earlier: Number | None
    """The person's record before this game."""
    is_record: bool


class Medal(TypedDict):
    seat: int
    level: Level


class SuggestedSteps(TypedDict):
    """After a run of losses it is one more than they had, and after a run of wins one fewer."""

    seat: int
    person: str
    steps: int


class Achievements(TypedDict):
    """What one finished game means for the people who played it."""

    records: list[RecordAttempt]
    medals: list[Medal]
    """Those that nobody held before for their seat."""
    is_unaided: bool
    """If not, the records and medals are those that the game would have earned."""
    suggested_level: Level | None
    suggested_steps: SuggestedSteps | None
    tally: Tally | None
    """If just two of the family played."""


class Resumed(TypedDict):
    id: str
    game: str
    token: str | None
    """There is none if the family's seats are in use at another device."""


class FoundSeats(TypedDict):
    token: str | None
    """For the household's seats at that table, if it has any that are not in use."""


class ChildrensSeats(TypedDict):
    seats: list[int]


class FoundAnswers(TypedDict):
    answers: list[str]


class Merged(TypedDict):
    """What a file holds, and how much of it the household lacked."""

    people: list[str]
    finished: int
    unfinished: int
    new_people: int
    new_games: int
    changes_anything: bool
