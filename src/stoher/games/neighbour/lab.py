"""The odds lab."""

from stoher.engine import Faces, Text
from stoher.games.neighbour.rules import Neighbour
from stoher.lab import Lab, OneThrow, numbers, played


def lab() -> Lab:
    return Lab(
        [
            _paying(
                2,
                Text("Two players"),
                Text(
                    "Each die is yours or your neighbour’s, like heads or tails. So 1 and 2 are each "
                    "three times as likely as 0 or 3."
                ),
            ),
            _paying(
                3,
                Text("Three players"),
                Text(
                    "On average you pay one counter a throw. But exactly one comes in less than half of "
                    "the throws."
                ),
            ),
            _paying(
                6,
                Text("Six players"),
                Text(
                    "With only one number, most throws cost you nothing. It makes no difference which "
                    "number it is, or who throws."
                ),
            ),
        ]
    )


def _paying(players: int, title: Text, lesson: Text) -> OneThrow:
    def paid(dice: Faces) -> int:
        game = Neighbour(players, {})
        played(game.turn(0), dice)
        return game.counters - game.left[0]

    asks = Text(
        "You own {faces}, and get rid of a counter for each die that shows a number of yours. "
        "How many go in one throw?",
        faces=Neighbour(players, {}).faces[0],
    )
    return OneThrow(title, asks, 3, numbers(3, paid, good=[1, 2, 3]), lesson)
