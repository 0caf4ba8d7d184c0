"""The odds lab."""

from functools import partial

from stoher.ai.coach.numbers import decimal
from stoher.engine import Faces, Text
from stoher.games.buck_dice.rules import FULL, BuckDice
from stoher.lab import Lab, OneThrow, Walk, common, numbers, played, titles

POINT = 4


def lab() -> Lab:
    filling = Walk(0, 3, lambda held, dice: (1, after if (after := _bucket(held, dice)) < FULL else None))
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text(
                    "The point number is {point}. Each die that shows it scores 1, three of them {full}, "
                    "and any other three alike 5. What does a throw score?",
                    point=POINT,
                    full=FULL,
                ),
                3,
                numbers(3, partial(_bucket, 0), good=range(1, FULL + 1), bad=[0]),
                Text(
                    "The big buck is one throw in 216, and the little buck is five. Most buckets fill a "
                    "drop at a time."
                ),
            ),
            common.length_of_a_game(
                Text("How many throws does it take to reach exactly 15?"), filling, range(1, 50, 3)
            )._replace(
                lesson=Text(
                    "The average is {mean}. The big buck makes even a single throw enough, now and then.",
                    mean=decimal(filling.mean()),
                )
            ),
        ]
    )


def _bucket(held: int, dice: Faces) -> int:
    game = BuckDice(2, {})
    game.point, game.points[0] = POINT, held
    played(game.shoot(0), dice)
    return game.points[0]
