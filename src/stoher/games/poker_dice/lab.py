"""The odds lab."""

from stoher.engine import Faces, Text
from stoher.games.poker_dice.rules import PokerDice
from stoher.lab import Lab, Trial, keeping

MIDDLE = {2, 3, 4, 5}


def lab() -> Lab:
    boxes = PokerDice.boxes
    finals = [lambda dice: boxes["large_straight"].worth(dice) > 0] * 3
    return Lab(
        [
            keeping.first_throw(
                boxes,
                Text(
                    "The rarer a hand is, the more it usually scores. The small straight is the bargain: "
                    "30 points, and four times as common as a full house."
                ),
            ),
            keeping.last_two_dice(
                boxes,
                (3, 3, 5),
                Text(
                    "A full house needs a 3 and a 5, in either order, or two fives. One more 3 is far "
                    "easier to get."
                ),
            ),
        ],
        [
            Trial(
                Text(
                    "You have three throws for a large straight, and keep one each of 2, 3, 4 and 5. When "
                    "should you keep a 1 or a 6 too? What is your chance?"
                ),
                lambda least: Text(
                    "Keep a 1 or a 6 once you have {least} of the four middle numbers.", least=least
                ),
                keeping.by_rule(_kept, range(5), finals),
                keeping.at_best(finals),
                Text(
                    "Both straights need all four middle numbers, but either end will do. An end that is "
                    "kept too early takes a die away from the hard part. Waiting for three of the four is "
                    "perfect."
                ),
                is_a_chance=True,
            )
        ],
    )


def _kept(least: int, dice: Faces) -> Faces:
    middle, ends = sorted(MIDDLE & set(dice)), sorted(set(dice) - MIDDLE)
    return (*middle, *ends[:1]) if len(middle) >= least else tuple(middle)
