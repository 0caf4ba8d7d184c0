"""The odds lab."""

from stoher.engine import Text
from stoher.games.multiplication.rules import Multiplication
from stoher.lab import Lab, OneThrow, common, numbers, titles

KEPT = (6, 4)


def lab() -> Lab:
    game = Multiplication(2, {})
    return Lab(
        [
            OneThrow(
                titles.LAST_DIE,
                Text(
                    "You have kept {kept}. The last die multiplies their sum. What do you score?", kept=KEPT
                ),
                1,
                numbers(1, lambda dice: game.total(KEPT + dice)),
                Text(
                    "All six results are equally likely, and the best is six times the worst. The last "
                    "die matters more than the other two together."
                ),
            ),
            common.highest_die(titles.TWO_DICE, 2),
            common.three_highest(
                Multiplication,
                Text(
                    "The first two kept dice are added, and the third multiplies them. What does a turn "
                    "score?"
                ),
                range(1, 73, 6),
            ),
        ]
    )
