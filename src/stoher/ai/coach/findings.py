"""What a review finds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from stoher.engine import Choice, Match, Seat, Step, Text

COSTLIEST = 3  # So many of a seat's mistakes are named.

# What a position is worth: a chance of winning, a mean total, or the points that backgammon will bring.
Scale = Literal["chance", "total", "equity"]
Chart = dict[int, Sequence[float]]  # By the number of steps played: what the position is worth to each seat.


class Decision(NamedTuple):
    step: int  # How many came before it.
    seat: Seat
    played: str
    better: str
    value: float
    best_value: float

    @property
    def cost(self) -> float:
        return self.best_value - self.value


class Lesson(NamedTuple):
    """A mistake, in words."""

    decision: Decision
    played: Text
    better: Text
    why: Text


@dataclass
class SheetCosts:
    """The points that one seat's decisions took from its mean total."""

    mistakes: float = 0
    to_win: float = 0  # Given up on purpose, for a better chance of winning.


class Figures(NamedTuple):
    label: Text
    values: Sequence[Text | str]  # By seat.
    is_main: bool = False  # The rows under a main one go into it.


class Slip(NamedTuple):
    step: int
    seat: Seat
    played: Text
    cost: Text | str
    is_grave: bool


class Appraisal(NamedTuple):
    """Skill and luck, as the players of a game measure them."""

    lost: Sequence[float]  # By seat: what its decisions cost,
    luck: Sequence[float]  # and what its throws brought, on the same scale.
    figures: Sequence[Figures]
    definitions: Sequence[Text]
    slips: Sequence[Slip]  # In the order of play.


@dataclass
class Findings:
    scale: Scale = "chance"
    chart: Chart = field(default_factory=dict)
    decisions: list[Decision] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)  # By seat, and the costliest first.
    is_exact: bool = False
    is_played_out: bool = False  # Whether the chart draws on trial games.
    is_complete: bool = True  # Whether every decision was weighed.
    sheet_costs: list[SheetCosts] = field(default_factory=list)  # By seat, where a sheet is solved.
    appraisal: Appraisal | None = None
    appraised: float | None = None  # The share of that work which is done, once it has begun.


def positions(match: Match) -> Iterator[tuple[int, Match, Choice, Step]]:
    """Each step, with its number and the match before it. The match is one object, which is played on."""
    twin = Match(match.rules, match.players, match.options)
    for number, step in enumerate(match.log):
        if twin.choice:  # There is none at a draw that nobody claimed.
            yield number, twin, twin.choice, step
        twin.replay(step)


def position_at(match: Match, step: int) -> Match:
    return next(twin for number, twin, _, _ in positions(match) if number == step)


def spread(numbers: Sequence[int], most: int) -> set[int]:
    return {numbers[place * len(numbers) // most] for place in range(most)} if numbers else set()
