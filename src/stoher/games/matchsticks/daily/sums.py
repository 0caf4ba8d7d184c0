"""Daily puzzles in which a wrong sum is to be made true."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from math import prod
from typing import NamedTuple

from stoher.engine import Counted, Text
from stoher.games.matchsticks.daily.chance import Share
from stoher.games.matchsticks.daily.recipe import Draft, blind_tries
from stoher.games.matchsticks.goals.reading import FORMS, TrueSum, strokes, worth
from stoher.games.matchsticks.judge import Budget
from stoher.games.matchsticks.snapping import Slots

MOST_ANSWERS = 3
CELL_WIDTH = 1.5

# What each mark of a pattern may stand for. N begins a number of two digits.
_SIGNS_FOR = {"n": "0123456789", "N": "123456789", "±": "+−", "=": "="}
# A 1 stands at the right of its cell, so after another digit it looks like a number of its own.
_STRAY_ONE = re.compile(r"\d1")
_NEEDLESS_ZERO = re.compile(r"(?<!\d)0\d")


class _Rewriting(NamedTuple):
    """The first signs of a sum as they are to be, and how many matches that lifts and lays."""

    signs: str = ""
    forms: tuple[str, ...] = ()
    lifted: int = 0
    laid: int = 0

    def with_next(self, old: str, signs: str, most: int) -> Iterator["_Rewriting"]:
        for sign, form, lifted, laid in _changes(old, signs):
            if self.lifted + lifted <= most and self.laid + laid <= most:
                yield _Rewriting(
                    self.signs + sign, (*self.forms, form), self.lifted + lifted, self.laid + laid
                )

    @property
    def is_written_as_usual(self) -> bool:
        """The judge also accepts a 6 without its top or a number like 07, but no puzzle relies on that."""
        return self.forms == tuple(FORMS[sign][0] for sign in self.signs) and not _NEEDLESS_ZERO.search(
            self.signs
        )


@dataclass(frozen=True)
class Sums:
    budget: Budget
    patterns: Sequence[str]  # Such as "n±n=Nn". The first is preferred.

    def drafts(self, share: Share, tries: range) -> Iterator[Draft]:
        moves = self.budget.move
        for start in chain.from_iterable(_starts(pattern, share) for pattern in self.patterns):
            if not _is_usable(start) or any(_true_sums(start, fewer) for fewer in range(moves)):
                continue
            answers = sorted(_true_sums(start, moves), key=lambda answer: not answer.is_written_as_usual)
            if 0 < len(answers) <= MOST_ANSWERS and answers[0].is_written_as_usual:
                loose = [sign for sign in start if sign != "="]
                matches = sum(len(FORMS[sign][0]) for sign in loose)
                places = sum(len(FORMS["8" if sign.isdigit() else "+"][0]) for sign in loose)
                if blind_tries(self.budget, matches, places - matches, len(answers)) in tries:
                    yield self._draft(start, answers)

    def _draft(self, start: str, answers: Sequence[_Rewriting]) -> Draft:
        goal = TrueSum([CELL_WIDTH * place for place in range(len(start))])
        return Draft(
            start=goal.written(start),
            fixed=strokes(FORMS["="][0], goal.cells[start.index("=")]),
            budget=self.budget,
            goal=goal,
            snapping=Slots(goal.slots(start.replace("−", "+"))),
            margin=0.1 + 0.4j,
            line=Counted(
                "Move {n} match so that the sum is true. The equals sign stays as it is.",
                "Move {n} matches so that the sum is true. The equals sign stays as it is.",
                self.budget.move,
            ),
            nudge=_nudge(start, answers[0].signs),
            solutions=[[*chain(*map(strokes, answer.forms, goal.cells))] for answer in answers],
        )


def _starts(pattern: str, share: Share) -> Iterator[str]:
    choices = [_SIGNS_FOR[mark] for mark in pattern]
    for number in share.dealt_from(prod(map(len, choices))):
        start, left = "", number
        for signs in choices:
            left, index = divmod(left, len(signs))
            start += signs[index]
        yield start


def _is_usable(start: str) -> bool:
    """Of two starts that mirror each other, as 2+1=8 and 5+1=8 do, only one is."""
    has_a_mirror_image = set(start).isdisjoint("4679")
    is_the_image = has_a_mirror_image and start.translate(str.maketrans("25", "52")) < start
    return not (is_the_image or _STRAY_ONE.search(start))


def _true_sums(start: str, most: int) -> list[_Rewriting]:
    """All that so many moves, or fewer, can make of it."""
    left, result = start.split("=")
    beginnings = [_Rewriting()]
    for old in f"{left}=":
        signs = _SIGNS_FOR["n" if old.isdigit() else "=" if old == "=" else "±"]
        beginnings = [longer for each in beginnings for longer in each.with_next(old, signs, most)]
    found = []
    for beginning in beginnings:
        total, endings = worth(beginning.signs[:-1]), [beginning]
        if 0 <= total < 10 ** len(result):
            for old, new in zip(result, str(total).zfill(len(result)), strict=True):
                endings = [longer for each in endings for longer in each.with_next(old, new, most)]
            found += [each for each in endings if each.lifted == each.laid]
    return found


@cache
def _changes(old: str, signs: str) -> list[tuple[str, str, int, int]]:
    """Each form of each of these signs, with the matches to lift from the old sign and to lay."""
    lying = set(FORMS[old][0])
    return [
        (sign, form, len(lying - set(form)), len(set(form) - lying)) for sign in signs for form in FORMS[sign]
    ]


def _nudge(start: str, answer: str) -> Text:
    if start.count("+") != answer.count("+"):
        return Text("A plus and a minus differ by just one match.")
    if start.split("=")[1] == answer.split("=")[1]:
        return Text("The number after the equals sign can stay as it is.")
    return Text("Try changing the number after the equals sign.")
