"""The odds lab."""

from stoher.ai.odds import share_of_throws
from stoher.engine import Text
from stoher.games.twenty_one.player import weigh
from stoher.games.twenty_one.rules import TwentyOne
from stoher.lab import Lab, stopping, titles


def lab() -> Lab:
    total = 13
    return Lab(
        [
            stopping.one_throw(
                TwentyOne,
                titles.TWO_DICE,
                Text("You have 13, so you must still throw two dice. Over 21 is out. Where do you end?"),
                total,
                TwentyOne(2, {}).dice_at(total),
                Text(
                    "13 is an unlucky number here: {chance} of throws put you out. At 14 you would throw "
                    "one die, and be quite safe.",
                    chance=share_of_throws(2, lambda dice: total + sum(dice) > TwentyOne.goal),
                ),
            ),
            stopping.standing_at(TwentyOne, 18),
        ],
        [stopping.against_perfect_play(TwentyOne, weigh, range(14, 22), throw_by_throw=False)],
    )
