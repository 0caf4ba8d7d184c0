"""Peg solitaire by beam search: play to the end, keeping only the most compact positions at each step."""

from functools import cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Counted, Text
from stoher.games.board.peg_solitaire import HOLES, JUMPS, NAMES, Jump, PegSolitaire, after

BEAM = {"easy": 1, "medium": 4, "hard": 40, "best": 600}

_PATTERNS = [(sum(jump), jump.origin | jump.over) for jump in JUMPS]


def advise(game: PegSolitaire, choice: Choice, level: Level, random: Random) -> Advice:
    goal = HOLES[game.hole]
    candidates = list(game.offered.values())
    if level == "easy":
        random.shuffle(candidates)
        candidates = candidates[:2]
    # Each position, with the first jump on the way to it.
    beam: dict[int, Jump] = {after(game.pegs, jump): jump for jump in candidates}
    while True:
        kept = sorted(beam, key=lambda pegs: (_scatter(pegs, goal), pegs))[: BEAM[level]]
        following = {
            pegs ^ line: beam[pegs] for pegs in kept for line, filled in _PATTERNS if pegs & line == filled
        }
        if not following:
            break
        beam = following
    if goal in beam:
        return Advice(beam[goal].action, Text("From there a perfect finish is still possible."))
    why = Counted(
        "It leads to the best finish in sight: {n} peg.",
        "It leads to the best finish in sight: {n} pegs.",
        kept[0].bit_count(),
    )
    return Advice(beam[kept[0]].action, why)


def _scatter(pegs: int, goal: int) -> int:
    """The length of the pegs' outline, and how far they lie from the centre and the goal."""
    outline = (pegs ^ pegs << 1).bit_count() + (pegs ^ pegs << 8).bit_count()
    return 2 * outline + sum(weight * (pegs & holes).bit_count() for weight, holes in _rings(goal))


@cache
def _rings(goal: int) -> list[tuple[int, int]]:
    def apart(one: int, other: int) -> int:
        (row, column), (other_row, other_column) = (divmod(hole.bit_length() - 1, 8) for hole in (one, other))
        return abs(row - other_row) + abs(column - other_column)

    weights = {hole: apart(hole, HOLES["d4"]) + apart(hole, goal) for hole in NAMES}
    return [
        (weight, sum(hole for hole in NAMES if weights[hole] == weight)) for weight in set(weights.values())
    ]
