"""The odds lab."""

from stoher.engine import Text
from stoher.games.barbooth.odds import shooter_wins
from stoher.games.barbooth.rules import LOSING, WINNING
from stoher.lab import Bar, Lab, OneThrow, common, stakes, titles


def lab() -> Lab:
    bars = [
        Bar(Text("It wins"), WINNING.__contains__, "good"),
        Bar(Text("It loses"), LOSING.__contains__, "bad"),
        Bar(Text("It decides nothing"), lambda dice: dice not in WINNING + LOSING),
    ]
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text("3-3, 5-5, 6-6 and 6-5 win. 1-1, 2-2, 4-4 and 1-2 lose. What does a throw do?"),
                2,
                bars,
                Text(
                    "Each list has three doubles, and one throw that can fall in two ways. Five against "
                    "five: the game is exactly fair."
                ),
            ),
            common.throws_until(
                titles.HOW_LONG,
                Text("How many throws does it take to decide a bet?"),
                2,
                (WINNING + LOSING).__contains__,
                15,
            ),
        ],
        [stakes.doubling(Text("You are the shooter."), shooter_wins(), 1 - shooter_wins())],
    )
