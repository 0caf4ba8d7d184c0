"""The odds lab."""

from stoher.ai.odds import share_of_throws
from stoher.engine import Text
from stoher.games.basketball.rules import Basketball
from stoher.lab import Lab, OneThrow, numbers, titles


def lab() -> Lab:
    dice = Basketball.dice.default
    return Lab(
        [
            OneThrow(
                Text("A quarter"),
                Text("Every pip is a point. What do {dice} dice add up to?", dice=dice),
                dice,
                numbers(dice, sum),
                Text(
                    "High dice and low dice even each other out, and the bars make a bell. {chance} of "
                    "all throws lie between 23 and 33.",
                    chance=share_of_throws(dice, lambda throw: 23 <= sum(throw) <= 33),
                ),
            ),
            OneThrow(
                titles.TWO_DICE,
                Text("With only two dice, what does one shot score?"),
                2,
                numbers(2, sum),
                Text(
                    "One die gives level bars, and two give a roof. With every further die, the roof is "
                    "rounded more into a bell."
                ),
            ),
        ]
    )
