"""The odds lab."""

from stoher.engine import Text
from stoher.games.going_to_boston.rules import GoingToBoston
from stoher.lab import Lab, common, titles


def lab() -> Lab:
    asks = Text(
        "You keep the highest of three dice, then of two, and then the last die. What do they add up to?"
    )
    return Lab(
        [
            common.highest_die(titles.FIRST_THROW, 3),
            common.highest_die(titles.TWO_DICE, 2),
            common.three_highest(GoingToBoston, asks, range(3, 19)),
        ]
    )
