"""What a recipe for daily puzzles makes, and how its difficulty is measured."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb
from typing import Protocol

from stoher.engine import Text
from stoher.games.matchsticks.daily.chance import Share
from stoher.games.matchsticks.geometry import Segment
from stoher.games.matchsticks.goals.goal import Goal
from stoher.games.matchsticks.judge import Budget
from stoher.games.matchsticks.snapping import Snapping


@dataclass(frozen=True)
class Draft:
    """The attributes of a `Problem`."""

    start: Sequence[Segment]
    budget: Budget
    goal: Goal
    snapping: Snapping
    margin: complex
    line: Text
    nudge: Text
    solutions: Sequence[Sequence[Segment]]
    fixed: Sequence[Segment] = ()


class Recipe(Protocol):
    def drafts(self, share: Share, tries: range) -> Iterator[Draft]:
        """The good puzzles in this share whose `blind_tries` are in the range."""


def blind_tries(budget: Budget, matches: int, empty_places: int, answers: int) -> int:
    """The measure of difficulty: the ways to do as the task says, for each one that is right.

    On a grid, only the empty places that touch the figure count.
    """
    return comb(matches, budget.move + budget.remove) * comb(empty_places, budget.move) // answers
