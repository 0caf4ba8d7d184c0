"""The odds lab."""

from stoher.ai.odds import share_of_throws
from stoher.engine import Faces, Text
from stoher.games.baseball_three_dice.rules import ThreeDiceBaseball
from stoher.lab import Lab, OneThrow, Walk, common, numbers, played, titles


def lab() -> Lab:
    turn = Walk(0, 3, lambda state, dice: (_runs(dice), state if _runs(dice) else None))
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text("Every 1 is a run. How many runs do three dice bring?"),
                3,
                numbers(3, _runs, good=[1, 2, 3], bad=[0]),
                Text(
                    "Three dice do not give half a chance of a 1. They all miss in 5 × 5 × 5 = 125 ways, "
                    "which leaves only {chance}.",
                    chance=share_of_throws(3, lambda dice: _runs(dice) > 0),
                ),
            ),
            common.runs(turn, 8),
        ]
    )


def _runs(dice: Faces) -> int:
    game = ThreeDiceBaseball(2, {})
    game.line[0].append(0)
    played(game.half(0), dice)
    return game.points[0]
