"""Puzzle hints: find every answer on the puzzle's grid, and take a step towards the nearest."""

from collections.abc import Iterator
from functools import cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Counted, Text
from stoher.games.matchsticks.geometry import Segment, sides
from stoher.games.matchsticks.puzzle import Puzzle

Figure = frozenset[Segment]


def advise(game: Puzzle, choice: Choice, level: Level, random: Random) -> Advice:
    present = frozenset(game.figure)
    answer = min(answers(type(game)), key=lambda answer: len(answer ^ present))

    def mends(change: tuple[int, Segment | None]) -> bool:
        lifted, laid = game.matches[change[0]], change[1]
        return lifted not in answer and (laid is None or laid in answer)

    steps = {action: change for action, change in game.changes().items() if mends(change)}
    # Mistakes are mended first: that frees the budget for the steps that remain.
    action = min(
        steps,
        key=lambda action: (steps[action][1] not in game.start, game.matches[steps[action][0]] in game.start),
    )
    index, place = steps[action]
    if place in game.start:
        return Advice(action, Text("The nearest answer needs a match where this one lay at the start."))
    if game.matches[index] not in game.start:
        return Advice(action, Text("The nearest answer has no match where this one lies now."))
    left = len(present - answer) - 1
    if not left:
        return Advice(action, Text("That solves it."))
    return Advice(
        action, Counted("After that, {n} more step solves it.", "After that, {n} more steps solve it.", left)
    )


@cache
def answers(puzzle: type[Puzzle]) -> list[Figure]:
    """With no match left over, an answer is some shapes and nothing else; the judge has the last word."""
    places, start = puzzle.places(), frozenset(puzzle.start)
    size = len(start) - puzzle.budget.remove
    shapes = [
        frozenset(place for place in places if place.is_covered_by(sides(outline)))
        for outline in puzzle.goal.shape.find_all(places)
    ]

    def unions(figure: Figure, shapes: list[Figure], wanted: int) -> Iterator[Figure]:
        if not wanted:
            yield figure
            return
        fitting = [
            shape
            for shape in shapes
            if len(figure | shape) <= size and len((figure | shape) - start) <= puzzle.budget.move
        ]
        for index, shape in enumerate(fitting):
            yield from unions(figure | shape, fitting[index + 1 :], wanted - 1)

    figures = dict.fromkeys(unions(frozenset(), shapes, puzzle.goal.count))
    return [figure for figure in figures if puzzle.judge(list(figure)).solved]
