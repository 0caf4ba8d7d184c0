"""The judge. It knows no answers: it checks the budget, and then the goal, from the figure alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import Any, ClassVar, Literal

from stoher.engine import Counted, Refusal, Text, quoted
from stoher.games.matchsticks.geometry import TOLERANCE, Box, Point, Segment, near
from stoher.games.matchsticks.goals.goal import Figure, Goal, Verdict, sentences
from stoher.games.matchsticks.notation import read_button, read_match
from stoher.games.matchsticks.snapping import Slots, Snapping


@dataclass(frozen=True)
class Budget:
    """Exactly how many matches are to be moved, removed and added, and whether the button may move."""

    move: int = 0
    remove: int = 0
    add: int = 0
    button: bool = False


class Problem:
    """What a puzzle lays on the table, and what it asks for."""

    line: ClassVar[Text]
    nudge: ClassVar[Text]
    difficulty: ClassVar[Literal[1, 2, 3]]
    shown: ClassVar[Sequence[Segment]] = ()  # A picture beside the task.
    colon: ClassVar[Sequence[Point]] = ()  # Dots that are drawn on the table.

    start: ClassVar[Sequence[Segment]] = ()
    fixed: ClassVar[Sequence[Segment]] = ()
    button: ClassVar[Point | None] = None
    budget: ClassVar[Budget]
    goal: ClassVar[Goal]
    snapping: ClassVar[Snapping] = Slots()
    # The empty space around the figure: the real part at the sides, the imaginary part above and below.
    margin: ClassVar[complex] = 1 + 1j
    # Some right figures, where there are too many to search for.
    examples: ClassVar[Sequence[Sequence[Segment]]] = ()
    # Every right figure, where they are known without a search.
    solutions: ClassVar[Sequence[Sequence[Segment]]] = ()

    @classmethod
    def task(cls) -> Text:
        """Its own `line`, and then the conditions of its goal."""
        return sentences(cls.line, *cls.goal.conditions())

    @classmethod
    @cache
    def table(cls) -> Box:
        only_removing = not (cls.budget.move or cls.budget.add)
        return Box.around(cls.start or [Segment(0, 1)], 0 if only_removing else cls.margin)

    @classmethod
    def size(cls) -> int:
        """How many matches an answer has."""
        return len(cls.start) + cls.budget.add - cls.budget.remove

    @classmethod
    def judge(cls, figure: Figure) -> Verdict:
        if fault := cls._physical_fault(figure.matches) or cls._fixed_part_fault(figure):
            return fault
        moved = [match for match in figure.matches if not match.is_among(cls.start)]
        if len(moved) == cls.budget.move + cls.budget.add:
            return cls.goal.judge(figure)
        if not cls.budget.move:
            return Verdict(False, Text("Matches may only be removed here, not moved."), at_fault=moved)
        why = Counted(
            "Move exactly {n} match, not {count}.",
            "Move exactly {n} matches, not {count}.",
            cls.budget.move,
            count=len(moved),
        )
        if not moved:
            return Verdict(False, why)
        verdict = cls.goal.judge(figure)
        besides = Text("Apart from that, the figure is right.") if verdict.solved else verdict.why
        return replace(verdict, solved=False, why=sentences(why, besides))

    @classmethod
    def _physical_fault(cls, matches: Sequence[Segment]) -> Verdict | None:
        if len(matches) != cls.size():
            why = Counted(
                "The figure must have {n} match, not {count}.",
                "The figure must have {n} matches, not {count}.",
                cls.size(),
                count=len(matches),
            )
            return Verdict(False, why)
        if misfits := [match for match in matches if abs(match.length - 1) > TOLERANCE]:
            return Verdict(False, Text("Every match must be one unit long."), at_fault=misfits)
        raised = [match for match in matches if not match.is_on_the_table]
        if raised and not cls.goal.leaves_the_table:
            return Verdict(False, Text("Every match must lie flat on the table."), at_fault=raised)
        for one, other in combinations(matches, 2):
            if one.lies_along(other):
                return Verdict(False, Text("Two matches lie along each other."), at_fault=[one, other])
        return None

    @classmethod
    def _fixed_part_fault(cls, figure: Figure) -> Verdict | None:
        if not all(match.is_among(figure.matches) for match in cls.fixed):
            return Verdict(False, Text("A match that must stay where it is has been moved."))
        if not (cls.budget.button or near(cls.button or 0, figure.button or 0)):
            return Verdict(False, Text("The button must stay where it is."))
        return None

    @classmethod
    def judge_numbers(cls, matches: object, button: object) -> tuple[bool, Text]:
        """For a figure that a program gives as coordinates."""
        verdict = cls.judge(cls.read_figure(matches, button))
        return verdict.solved, verdict.why

    @classmethod
    def read_figure(cls, matches: Any, button: Any) -> Figure:
        """A figure as a program gives it. A button that is not given lies where it began."""
        if not isinstance(matches, list | tuple):
            raise Refusal(Text("A figure is a list of matches, not {value}.", value=quoted(matches)))
        if button is not None and cls.button is None:
            raise Refusal(Text("This puzzle has no button."))
        point = cls.button if button is None else read_button(button)
        return Figure([read_match(match) for match in matches], point)
