"""The odds lab."""

from stoher.ai.coach.numbers import percent
from stoher.engine import Text
from stoher.games.ten.odds import three_dice_reach
from stoher.games.ten.rules import Ten
from stoher.lab import Lab, OneThrow, numbers, stakes, titles


def lab() -> Lab:
    needed = Ten(2, {}).needed
    wins = three_dice_reach(needed)
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text("You win if three dice make {needed} or more. What do they add up to?", needed=needed),
                3,
                numbers(3, sum, range(needed, 19), range(needed)),
                Text(
                    "The middle lies between 10 and 11, so the 27 ways to make 10 tip the game: you win "
                    "{chance} of the bets. If the banker had them, it would be exactly fair.",
                    chance=percent(wins, 1),
                ),
            ),
        ],
        [stakes.doubling(Text("You bet against the banker."), wins, 1 - wins)],
    )
