"""The odds lab."""

from functools import cache, partial

import numpy as np

from stoher.ai.odds import share_of_throws
from stoher.ai.probability.throws import throws_of
from stoher.engine import Faces, Text
from stoher.games.dice_100.player.turn import throwing
from stoher.games.dice_100.rules import TEN_THOUSAND, UNIT, Dice100
from stoher.games.dice_100.scoring import Scoring
from stoher.lab import Lab, OneThrow, Trial, kinds, numbers, titles
from stoher.parts.amounts import points

HORIZON = 600  # In units. Perfect play banks long before that.


def lab() -> Lab:
    five, six = Dice100(2, {}), Dice100(2, {"rules": TEN_THOUSAND})
    worth, least = partial(_worth, five.scoring), six.bank_from
    sizes: dict[int, Text | str] = {
        0: Text("nothing"),
        1: Text("too little to bank"),
        2: f"{least}–{1000 - UNIT}",
        3: Text("1000 or more"),
    }
    return Lab(
        [
            OneThrow(
                titles.FIRST_THROW,
                Text("Ones, fives and three alike score. What is a throw of five dice worth?"),
                5,
                numbers(5, worth, bad=[0]),
                Text(
                    "Five dice score nothing in {chance} of throws. That is rare, but it costs your whole "
                    "score.",
                    chance=share_of_throws(5, lambda dice: not worth(dice)),
                ),
            ),
            OneThrow(
                titles.TWO_DICE,
                Text(
                    "A 1 scores 100, and a 5 scores 50. You dare to throw the last two dice. What are "
                    "they worth?"
                ),
                2,
                numbers(2, worth, bad=[0]),
                Text(
                    "Each die has four blank faces, so 4 × 4 throws lose the turn. The fewer the dice, "
                    "the sooner you should bank."
                ),
            ),
            OneThrow(
                Text("Six dice"),
                Text(
                    "In Farkle, with six dice, you need {least} to bank. What is the first throw worth?",
                    least=least,
                ),
                6,
                kinds(
                    lambda dice: sum(_worth(six.scoring, dice) >= step for step in (UNIT, least, 1000)),
                    sizes,
                    good=[2, 3],
                    bad=[0],
                ),
                Text(
                    "Six dice hardly ever score nothing. But most first throws are too small to bank, so "
                    "you must risk another."
                ),
            ),
        ],
        [
            _banking(
                five,
                Text(
                    "It is your first turn, with five dice. You set aside every die that scores. What do "
                    "you bank, on average?"
                ),
            ),
            _banking(
                six, Text("The same for Farkle, with six dice. What do you bank in a turn, on average?")
            ),
        ],
    )


def _worth(scoring: Scoring, dice: Faces) -> int:
    return max(scoring.ways(dice).values(), default=0)


def _banking(game: Dice100, asks: Text) -> Trial:
    scoring = game.scoring

    @cache
    def scoring_throws(count: int) -> dict[tuple[int, int], float]:
        """The chance of each gain, with the number of dice that are then thrown."""
        chances: dict[tuple[int, int], float] = {}
        for dice, chance in throws_of(count).items():
            if ways := scoring.ways(dice):
                kept = max(ways, key=ways.__getitem__)
                result = ways[kept], count - len(kept) or scoring.dice
                chances[result] = chances.get(result, 0) + chance
        return chances

    @cache
    def mean(enough: int, at_stake: int, count: int) -> float:
        if at_stake >= enough:
            return at_stake
        throws = scoring_throws(count).items()
        return sum(chance * mean(enough, at_stake + gain, left) for (gain, left), chance in throws)

    best = throwing(scoring, np.arange(HORIZON, dtype=float), 0, 0, game.bank_from // UNIT)
    return Trial(
        asks,
        lambda enough: Text("Bank at {points}.", points=points(enough)),
        {enough: mean(enough, 0, scoring.dice) for enough in range(max(UNIT, game.bank_from), 1001, UNIT)},
        UNIT * best[0, scoring.dice],
        Text(
            "No number reaches perfect play. That also counts the dice that are left, and "
            "sometimes leaves a 5 lying so as to throw more of them."
        ),
    )
