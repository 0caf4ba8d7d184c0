"""The puzzles' figures and answers, for their pictures, the printed cards and the end of a game."""

from collections.abc import Sequence

from stoher.engine import View
from stoher.games.matchsticks.geometry import Box, Segment, heading
from stoher.games.matchsticks.notation import figure_numbers, match_numbers
from stoher.games.matchsticks.player.solver import answers
from stoher.games.matchsticks.puzzle import Puzzle, PuzzleGame

CARD_MARGIN = 0.2 + 0.2j

box_around = Box.around


def pictured(puzzle: type[Puzzle]) -> Sequence[Segment]:
    """An empty table is pictured by the matches that wait to be laid."""
    return puzzle.start or [Segment(x / 4, x / 4 + heading(80)) for x in range(puzzle.budget.add)]


def known_answers(game: PuzzleGame) -> View:
    problem: type = game.problem
    return {
        "complete": not game.problem.examples,
        "answers": [figure_numbers(*answer) for answer in answers(problem)],
    }


def preview(game: PuzzleGame) -> View:
    problem = game.problem
    matches = list(map(match_numbers, problem.start))
    return {"task": problem.line, "difficulty": problem.difficulty, "matches": matches}
