"""Which puzzle a date has. The weekday sets its difficulty, and the kinds take turns."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache, partial
from typing import Literal, NamedTuple

from stoher.games.matchsticks.daily.chance import Share
from stoher.games.matchsticks.daily.grids import SQUARE_GRID, TRIANGLE_GRID, Grid
from stoher.games.matchsticks.daily.recipe import Draft, Recipe
from stoher.games.matchsticks.daily.shapes import Shapes
from stoher.games.matchsticks.daily.sums import Sums
from stoher.games.matchsticks.judge import Budget, Problem

# That is a day or two over ten years. Then the puzzles come round again, so all of them can be checked.
WEEKS = 522

# Sunday has no sums to fall back on, and so it tries for longer.
ATTEMPTS, ATTEMPTS_ON_SUNDAY = 6000, 100_000

_SHORT = ("n±n=n", "n±n=Nn", "Nn±n=n")
_LONG = ("Nn±n=Nn", "n±n±n=n", "n±Nn=Nn", "Nn±Nn=n")


class Weekday(NamedTuple):
    difficulty: Literal[1, 2, 3]
    tries: range  # Of `blind_tries`. The ranges do not overlap, so two weekdays never have the same puzzle.
    recipes: Sequence[Recipe]


def _sums(move: int, *patterns: str) -> Recipe:
    return Sums(Budget(move=move), patterns)


def _shapes(
    grid: Grid,
    fewest: int,
    most: int,
    *,
    move: Sequence[int] = (),
    remove: Sequence[int] = (),
    attempts: int = ATTEMPTS,
) -> Recipe:
    budgets = [*(Budget(move=each) for each in move), *(Budget(remove=each) for each in remove)]
    return Shapes(grid, range(fewest, most + 1), budgets, attempts)


_squares, _triangles = partial(_shapes, SQUARE_GRID), partial(_shapes, TRIANGLE_GRID)

WEEK = [
    Weekday(
        1,
        range(20, 200),
        [_sums(1, *_SHORT, *_LONG), _squares(12, 26, remove=[2, 3]), _triangles(11, 21, remove=[2, 3])],
    ),
    Weekday(
        1,
        range(200, 1_500),
        [_sums(1, *_LONG), _squares(15, 26, remove=[3, 2, 4]), _triangles(13, 22, remove=[3, 4])],
    ),
    Weekday(
        2,
        range(1_500, 10_000),
        [
            _sums(2, *_SHORT, *_LONG),
            _squares(16, 26, move=[2], remove=[4, 5, 3]),
            _triangles(14, 23, move=[2], remove=[4, 5]),
        ],
    ),
    Weekday(
        2,
        range(10_000, 40_000),
        [
            _sums(2, *_LONG),
            _squares(16, 26, move=[2], remove=[5, 4, 6]),
            _triangles(14, 23, move=[2], remove=[5, 6]),
        ],
    ),
    Weekday(
        2,
        range(40_000, 400_000),
        [
            _sums(3, *_SHORT[1:], *_LONG),
            _squares(19, 26, move=[2], remove=[5, 6, 7]),
            _triangles(16, 24, move=[2], remove=[6, 7]),
        ],
    ),
    Weekday(
        3,
        range(400_000, 8_000_000),
        [_sums(3, *_LONG), _squares(18, 26, move=[3]), _triangles(14, 19, move=[3])],
    ),
    Weekday(
        3,
        range(8_000_000, 10**10),
        [
            _squares(16, 26, move=[4], attempts=ATTEMPTS_ON_SUNDAY),
            _triangles(13, 18, move=[4], attempts=ATTEMPTS_ON_SUNDAY),
        ],
    ),
]


def problem_of(day: date) -> type[Problem]:
    return _problem((day.toordinal() - 1) // 7 % WEEKS, day.weekday())


@cache
def _problem(week: int, weekday: int) -> type[Problem]:
    draft = next(_drafts(week, weekday))
    return type("DailyProblem", (Problem,), {**vars(draft), "difficulty": WEEK[weekday].difficulty})


def _drafts(week: int, weekday: int) -> Iterator[Draft]:
    _, tries, recipes = WEEK[weekday]
    turn = (week + weekday) % len(recipes)
    if not isinstance(recipes[turn], Sums):
        share = Share(f"{weekday} {turn}", week // len(recipes), WEEKS // len(recipes))
        yield from recipes[turn].drafts(share, tries)
    # Sums are plentiful, so every week has a share of them, in case it finds no good figure.
    if isinstance(recipes[0], Sums):
        yield from recipes[0].drafts(Share(f"{weekday}", week, WEEKS), tries)
