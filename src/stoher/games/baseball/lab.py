"""The odds lab."""

from stoher.ai.coach.numbers import decimal, percent
from stoher.engine import Text
from stoher.games.baseball.odds import batter_wins
from stoher.games.baseball.rules import NEEDED
from stoher.lab import Lab, ManyThrows, Walk, common, stakes, titles


def lab() -> Lab:
    turn = Walk(5, lambda dice: dice, lambda dice, throw: (max(throw), dice - 1 or None))
    return Lab(
        [
            common.highest_die(titles.FIRST_THROW, 5),
            common.highest_die(titles.TWO_DICE, 2),
            ManyThrows(
                titles.WHOLE_TURN,
                Text("The highest die of each of five throws is set aside. What do they add up to?"),
                turn,
                turn.bands([5, *range(15, 31)], good=range(NEEDED, 31), bad=range(NEEDED)),
                Text(
                    "The batter needs {needed}, but the average is only {mean}. So the batter wins just "
                    "{chance} of the bets.",
                    needed=NEEDED,
                    mean=decimal(turn.mean()),
                    chance=percent(batter_wins(), 1),
                ),
            ),
        ],
        [stakes.doubling(Text("You are the batter."), batter_wins(), 1 - batter_wins())],
    )
