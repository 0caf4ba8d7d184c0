"""The odds lab."""

from stoher.ai.odds import going_over_the_goal
from stoher.engine import Text
from stoher.games.thirty_six.player import weigh
from stoher.games.thirty_six.rules import ThirtySix
from stoher.lab import Lab, stopping, titles


def lab() -> Lab:
    return Lab(
        [
            stopping.one_throw(
                ThirtySix,
                titles.TWO_THROWS,
                Text("You have 27, and mean to throw twice more. Over 36 is out. Where do you end?"),
                27,
                2,
                Text(
                    "Only 10, 11 and 12 are too much, and they fill just one corner of the table. But you "
                    "need not decide now: look at the first throw before you risk the second."
                ),
            ),
            stopping.one_throw(
                ThirtySix,
                Text("Once more?"),
                Text("You have 33, and throw once more. Where do you end?"),
                33,
                1,
                going_over_the_goal(),
            ),
            stopping.standing_at(ThirtySix, 33),
        ],
        [stopping.against_perfect_play(ThirtySix, weigh, range(29, 37), throw_by_throw=True)],
    )
