"""The odds lab."""

from stoher.ai.coach.numbers import percent
from stoher.ai.odds import share_of_throws
from stoher.ai.probability.throws import mean_of
from stoher.engine import Counted, Faces, Text
from stoher.games.cubilete.rules import ACE, KING, hand_of
from stoher.lab import Lab, OneThrow, Trial, keeping, numbers, titles
from stoher.parts.keeping import groups

KEPT = (KING, KING, KING)


def lab() -> Lab:
    finals = [_points] * 3
    return Lab(
        [
            OneThrow(
                titles.FIRST_THROW,
                Text("A 1 is an ace, and stands for any face. How many alike does the first throw give?"),
                5,
                numbers(5, lambda dice: len(keeping.commonest(dice, ACE)), good=[5]),
                Text(
                    "Wild aces help a great deal. With them, {wild} of throws are five alike; without "
                    "them, only {plain}.",
                    wild=share_of_throws(5, lambda dice: _points(dice) > 0),
                    plain=percent(mean_of(5, lambda dice: groups(dice) == [5]), 2),
                ),
            ),
            OneThrow(
                titles.TWO_DICE,
                Text(
                    "You keep three kings, and throw two dice. A 2 is a king, and a 1 is an ace. How many "
                    "points is the hand worth?"
                ),
                2,
                numbers(2, lambda dice: _points(KEPT + dice), good=range(1, 11)),
                Text(
                    "Each die has two good faces, so 2 × 2 throws make five alike. Only one of those has "
                    "no ace in it."
                ),
            ),
        ],
        [
            Trial(
                Text(
                    "Five aces are worth 10 points, but they are rare. You keep the aces and the "
                    "commonest other face, unless the rule says otherwise. What is a hand worth, on "
                    "average?"
                ),
                lambda least: Counted(
                    "With {n} ace or more, keep only the aces.",
                    "With {n} aces or more, keep only the aces.",
                    least,
                ),
                keeping.by_rule(_kept, range(1, 6), finals),
                keeping.at_best(finals),
                Text(
                    "An ace fits every hand, so keeping only aces leaves all of them open. Perfect play "
                    "also knows that kings are worth more than the rest."
                ),
            )
        ],
    )


def _points(dice: Faces) -> int:
    return hand_of(dice).rank[0]


def _kept(least: int, dice: Faces) -> Faces:
    if dice.count(ACE) >= least:
        return (ACE,) * dice.count(ACE)
    return keeping.commonest(dice, ACE)
