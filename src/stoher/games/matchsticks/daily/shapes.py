"""Daily puzzles that count squares or triangles."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from stoher.engine import Counted, Text
from stoher.games.matchsticks.daily.chance import Share
from stoher.games.matchsticks.daily.grids import Edges, Grid, is_in_one_piece, nodes
from stoher.games.matchsticks.daily.recipe import Draft, blind_tries
from stoher.games.matchsticks.daily.search import Result, Search
from stoher.games.matchsticks.daily.starts import starts
from stoher.games.matchsticks.goals.counting import CountShapes, Exactly
from stoher.games.matchsticks.judge import Budget
from stoher.games.matchsticks.shapes import Shape

COUNTS = range(2, 9)  # More shapes than that are a chore to count.
MOST_ANSWERS = 4
# With no more matches to lift than this, it may be enough to peel shapes off the outside.
MOST_PEELED = 3


@dataclass(frozen=True)
class Shapes:
    grid: Grid
    sizes: range  # How many matches the start may have.
    budgets: Sequence[Budget]  # The first is preferred.
    attempts: int  # At making up a start, after which it gives up.

    def drafts(self, share: Share, tries: range) -> Iterator[Draft]:
        for start in starts(self.grid, self.sizes, share, self.attempts):
            search = Search(self.grid, start)
            for budget in self.budgets:
                if blind_tries(budget, len(start), search.places_at_hand, 1) < tries.start:
                    continue
                for results in _tasks(search, budget):
                    answers = list(map(search.figure, results))
                    if blind_tries(budget, len(start), search.places_at_hand, len(answers)) in tries and all(
                        _is_pleasing(budget, start, answer) for answer in answers
                    ):
                        yield self._draft(budget, start, answers, results[0].shapes)

    def _draft(self, budget: Budget, start: Edges, answers: Sequence[Edges], shapes: Sequence[int]) -> Draft:
        grid = self.grid
        return Draft(
            start=grid.matches(start),
            budget=budget,
            goal=CountShapes(Exactly(len(shapes), grid.shape)),
            snapping=grid.lattice,
            margin=complex(1, grid.row_height),
            line=_line(budget, grid.shape, len(shapes)),
            nudge=_nudge(shapes.count(grid.shape.corners), len(shapes)),
            solutions=list(map(grid.matches, answers)),
        )


def _tasks(search: Search, budget: Budget) -> list[list[Result]]:
    """For each number of shapes that takes the whole budget to reach, its answers. The fewest come first."""
    by_count = defaultdict(list)
    for result in search.by_moving(budget.move) if budget.move else search.by_removing(budget.remove):
        by_count[len(result.shapes)].append(result)
    tasks = [
        sorted(results)
        for count in COUNTS
        if count != search.shapes_at_the_start
        and 0 < len(results := by_count[count]) <= MOST_ANSWERS
        and all(result.lifted == budget.move + budget.remove for result in results)
    ]
    return sorted(tasks, key=len)


def _is_pleasing(budget: Budget, start: Edges, answer: Edges) -> bool:
    remaining = nodes(answer)
    opens_a_gap = any(remaining.issuperset(place) for place in start - answer)
    return is_in_one_piece(answer) and (opens_a_gap or 0 < budget.remove <= MOST_PEELED)


def _line(budget: Budget, shape: Shape, count: int) -> Text:
    """The verb agrees with the number of shapes in some languages, so the sentence is counted by that."""
    if budget.move:
        return Counted(
            "{move} so that there is exactly {shapes}.",
            "{move} so that there are exactly {shapes}.",
            count,
            move=Counted("Move {n} match", "Move {n} matches", budget.move),
            shapes=shape.counted(count),
        )
    return Counted(
        "{take} so that exactly {shapes} remains.",
        "{take} so that exactly {shapes} remain.",
        count,
        take=Counted("Take away {n} match", "Take away {n} matches", budget.remove),
        shapes=shape.counted(count),
    )


def _nudge(small: int, count: int) -> Text:
    if small == count:
        return Text("It can be done with small shapes alone, with one match to a side.")
    if not small:
        return Text("It can be done with big shapes alone, with at least two matches to a side.")
    return Counted(
        "It can be done with {n} big shape, and the rest small.",
        "It can be done with {n} big shapes, and the rest small.",
        count - small,
    )
