"""Finding every answer to a puzzle. A search for its kind of goal proposes figures; the judge checks them."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations

from stoher.ai.cache import entry_name, kept
from stoher.games.matchsticks.geometry import Segment
from stoher.games.matchsticks.goals.counting import CountShapes
from stoher.games.matchsticks.goals.goal import Figure
from stoher.games.matchsticks.goals.likeness import Likeness, TwoArrows
from stoher.games.matchsticks.goals.reading import FORMS, Display, strokes
from stoher.games.matchsticks.judge import Problem
from stoher.games.matchsticks.motions import placings
from stoher.games.matchsticks.notation import write_place
from stoher.games.matchsticks.player.on_lattices import unions_of_shapes
from stoher.games.matchsticks.player.removals import remainders
from stoher.games.matchsticks.snapping import Lattice


@cache
def answers(problem: type[Problem]) -> Sequence[Figure]:
    """Every answer that fits on the puzzle's table, or its examples if there are endlessly many."""
    if known := problem.solutions or problem.examples:
        return [Figure(matches) for matches in known]
    # The longest search would take a phone several seconds.
    name = entry_name(right_figures, problem)
    found = kept(name, __name__, lambda: pickle.dumps(search(problem)))
    return list(pickle.loads(found))


def search(problem: type[Problem]) -> list[Figure]:
    return right_figures(problem, _proposals(problem))


def right_figures(problem: type[Problem], figures: Iterable[Figure]) -> list[Figure]:
    """Those that solve the puzzle, without duplicates, and sorted so that the order is stable."""
    affordable = (figure for figure in figures if _moves(problem, figure.matches) == problem.budget.move)
    distinct = {tuple(sorted(map(write_place, figure.matches))): figure for figure in affordable}
    return [distinct[name] for name in sorted(distinct) if problem.judge(distinct[name]).solved]


def _proposals(problem: type[Problem]) -> Iterator[Figure]:
    goal, snapping = problem.goal, problem.snapping
    if isinstance(goal, Likeness):
        for motion in placings(goal.picture, problem.start):
            button = goal.button_after(motion) if problem.budget.button else problem.button
            yield Figure(motion.figure(goal.picture), button)
    elif isinstance(goal, TwoArrows):
        arrows = (motion.figure(goal.arrow) for motion in placings(goal.arrow, problem.start))
        distinct = {frozenset(map(write_place, arrow)): arrow for arrow in arrows}
        yield from (Figure([*one, *other]) for one, other in combinations(distinct.values(), 2))
    elif isinstance(goal, Display):
        yield from _rows_of_signs(problem, goal)
    elif isinstance(goal, CountShapes) and isinstance(snapping, Lattice):
        yield from unions_of_shapes(problem, goal.wanted[0], [snapping], problem.table())
    elif isinstance(goal, CountShapes):
        yield from remainders(problem, goal)


def _rows_of_signs(problem: type[Problem], goal: Display) -> Iterator[Figure]:
    """Each row is kept with how many matches it lays and lifts, and is dropped once either is too many."""
    places, budget = problem.snapping.places(problem.table(), problem.start), problem.budget.move
    rows: list[tuple[list[Segment], int, int]] = [([], 0, 0)]
    for cell in goal.cells:
        lying = sum(cell <= match.middle.real <= cell + 1 for match in problem.start)
        every = (strokes(form, cell) for form in chain(*FORMS.values()))
        signs = [
            (sign, _moves(problem, sign)) for sign in every if all(each.is_among(places) for each in sign)
        ]
        longer = (
            (row + sign, laid + new, lifted + lying - (len(sign) - new))
            for row, laid, lifted in rows
            for sign, new in signs
        )
        rows = [(row, laid, lifted) for row, laid, lifted in longer if max(laid, lifted) <= budget]
    return (Figure(row) for row, laid, lifted in rows if laid == lifted == budget)


def _moves(problem: type[Problem], matches: Sequence[Segment]) -> int:
    return sum(not match.is_among(problem.start) for match in matches)
