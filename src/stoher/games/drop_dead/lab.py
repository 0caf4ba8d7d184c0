"""The odds lab."""

from functools import cache

from stoher.ai.coach.numbers import decimal, percent
from stoher.ai.odds import share_of_throws
from stoher.engine import Faces, Text
from stoher.games.drop_dead.rules import DropDead
from stoher.lab import Lab, ManyThrows, OneThrow, Walk, numbers, played, titles


def lab() -> Lab:
    game = Walk(5, lambda alive: alive, lambda alive, dice: (_score(dice), alive - _dead(dice) or None))
    return Lab(
        [
            OneThrow(
                titles.FIRST_THROW,
                Text("Every 2 and 5 drops dead. How many of five dice do you lose?"),
                5,
                numbers(5, _dead, good=[0], bad=range(1, 6)),
                Text(
                    "A throw scores only if no die drops dead. With five dice, that is just {chance} of "
                    "throws.",
                    chance=share_of_throws(5, lambda dice: not _dead(dice)),
                ),
            ),
            OneThrow(
                titles.TWO_DICE,
                Text(
                    "Two dice are left. They score their total, unless one shows a 2 or a 5. What do you "
                    "score?"
                ),
                2,
                numbers(2, _score, bad=[0]),
                Text(
                    "Each die has four safe faces, so 4 × 4 throws score. Two dice score far more often "
                    "than five."
                ),
            ),
            ManyThrows(
                titles.WHOLE_GAME,
                Text("What do you score before all five dice are dead?"),
                game,
                game.bands([0, *range(1, 72, 5)], bad=[0]),
                Text(
                    "The average is {mean}. Even so, {chance} of games end with no score at all.",
                    mean=decimal(game.mean()),
                    chance=percent(float(1 - game.at_least(1)), 1),
                ),
            ),
        ]
    )


@cache
def _after(dice: Faces) -> DropDead:
    game = DropDead(1, {})
    game.alive = [len(dice)]
    played(game.shoot(0), dice)
    return game


def _score(dice: Faces) -> int:
    return _after(dice).points[0]


def _dead(dice: Faces) -> int:
    return len(dice) - _after(dice).alive[0]
