"""The odds lab."""

from stoher.engine import Text
from stoher.games.baseball_two_dice.rules import TwoDiceBaseball
from stoher.lab import Lab, common


def lab() -> Lab:
    lesson = Text(
        "The common totals, from 5 to 9, are nearly all outs, and the hits have the rare "
        "ones. That is why every run counts."
    )
    return Lab([common.plays(TwoDiceBaseball, lesson), common.inning(TwoDiceBaseball, 8)])
