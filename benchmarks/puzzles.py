"""The slowest verdict, solution and hint among the puzzles: `python benchmarks/puzzles.py`."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import stoher
from stoher.games.matchsticks.player.solver import answers, search
from stoher.games.matchsticks.puzzle import Puzzle
from stoher.registry import all_games

MUDDLES = 5
RANDOM_ACTIONS = 6

timings: dict[str, list[tuple[float, int]]] = defaultdict(list)


@contextmanager
def timing(what: str, number: int) -> Iterator[None]:
    began = time.process_time()
    yield
    timings[what].append((time.process_time() - began, number))


def muddle_and_solve(number: int, random: Random) -> None:
    """Every figure on the way is judged."""
    match, steps = stoher.new(number), 0
    while not match.over:
        if (steps := steps + 1) <= RANDOM_ACTIONS:
            action = random.choice(match.actions())
        else:
            with timing("A hint", number):
                action = match.hint().action
        match.play(action)
        table = match.view()["table"]
        with timing("A verdict", number):
            stoher.judge(number, [ends for ends in table["matches"] if ends], table["button"])


if __name__ == "__main__":
    for puzzle in all_games():
        if issubclass(puzzle, Puzzle):
            if not (puzzle.solutions or puzzle.examples):
                with timing("All the answers", puzzle.number):
                    search(puzzle)
            answers(puzzle)  # So that no hint's time includes the search.
            for seed in range(MUDDLES):
                muddle_and_solve(puzzle.number, Random(seed))
    for what, times in timings.items():
        seconds, number = max(times)
        print(f"{what}: at most {1000 * seconds:.0f} ms (puzzle {number}), of {len(times)}")
