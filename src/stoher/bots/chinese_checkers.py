"""Chinese checkers: move forward as a group, and look for what a move opens up."""

from functools import cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Counted, Text
from stoher.games.board.chinese_checkers import (
    NAMES,
    TARGETS,
    ChineseCheckers,
    Hole,
    Move,
    Position,
    after,
    moves,
    progress,
)

# How many of the best moves each level follows up with a second move of its own.
FOLLOWED_UP = {"hard": 4, "best": 20}


def advise(game: ChineseCheckers, choice: Choice, level: Level, random: Random) -> Advice:
    seat, corner, position = choice.seat, game.corners[choice.seat], game.position
    candidates = list(game.offered.values())
    random.shuffle(candidates)
    if level == "easy":
        # A beginner sees no chain of more than one jump.
        candidates = [move for move in candidates if move.jumps < 2] or candidates

    def cost(position: Position, move: Move) -> float:
        own = {hole for hole, owner in position.items() if owner == seat}
        return _distance_to_go(own - {move.path[0]} | {move.path[-1]}, corner)

    def cost_after_two(move: Move) -> float:
        first, following = cost(position, move), after(position, move)
        second = min(
            (cost(following, reply) for reply in moves(following, seat, TARGETS[corner])), default=first
        )
        return (
            first and first / 2 + second
        )  # The second move may be blocked by then, so the first counts too.

    candidates.sort(key=lambda move: cost(position, move))
    move = (
        min(candidates[: FOLLOWED_UP[level]], key=cost_after_two) if level in FOLLOWED_UP else candidates[0]
    )
    return Advice(move.action, _why(move, corner))


def _distance_to_go(pieces: set[Hole], corner: int) -> float:
    """Zero when all are home. The squares make the hindmost piece the most urgent."""
    target, rows = TARGETS[corner], _rows_to_go(corner)
    gaps = target - pieces
    if not gaps:
        return 0
    strays = sum(min(_steps(hole, gap) for gap in gaps) for hole in pieces - target)
    return sum(rows[hole] + rows[hole] ** 2 / 30 for hole in pieces) + strays / 3


@cache
def _rows_to_go(corner: int) -> dict[Hole, int]:
    return {hole: 8 - progress(hole, corner) for hole in NAMES}


@cache
def _steps(one: Hole, other: Hole) -> int:
    across, up = abs(one[0] - other[0]), abs(one[1] - other[1])
    return max(up, (across + up) // 2)


def _why(move: Move, corner: int) -> Text:
    origin, end = move.path[0], move.path[-1]
    gained = progress(end, corner) - progress(origin, corner)
    if end in TARGETS[corner] and origin not in TARGETS[corner]:
        return Text("It brings a marble into the opposite point.")
    if gained > 1:
        return Counted("It gains {n} row in one move.", "It gains {n} rows in one move.", gained)
    return Text("It is a small move that prepares the way for others.")
