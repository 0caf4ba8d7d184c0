"""The odds lab."""

from stoher.ai.coach.numbers import decimal, percent
from stoher.engine import Text
from stoher.games.chicago.rules import TARGETS
from stoher.lab import Lab, ManyThrows, OneThrow, Walk, numbers, titles


def lab() -> Lab:
    game = Walk(
        TARGETS[0],
        2,
        lambda target, dice: (target * (sum(dice) == target), target + 1 if target + 1 in TARGETS else None),
    )
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text("Each round asks for one total of two dice. Which are easy, and which are hard?"),
                2,
                numbers(2, sum),
                Text(
                    "A 7 can be made in six ways, but a 2 or a 12 in only one. So the round for 7 is six "
                    "times as easy as the first or the last."
                ),
            ),
            ManyThrows(
                titles.WHOLE_GAME,
                Text("How many points do you have after all eleven rounds?"),
                game,
                game.bands(range(29), bad=[0]),
                Text(
                    "The average is {mean}, but the likeliest score is 0: in {chance} of games, every "
                    "round is missed.",
                    mean=decimal(game.mean()),
                    chance=percent(float(1 - game.at_least(1)), 1),
                ),
            ),
        ]
    )
