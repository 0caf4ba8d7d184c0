"""The odds lab."""

from stoher.ai.odds import share_of_throws
from stoher.engine import Faces, Text
from stoher.games.aces.rules import ACE, LEFT, RIGHT
from stoher.lab import Lab, OneThrow, common, numbers, titles


def lab() -> Lab:
    return Lab(
        [
            OneThrow(
                titles.FIRST_THROW,
                Text("Every 1, 2 and 5 leaves your hand. How many of five dice go?"),
                5,
                numbers(5, _leaving, bad=[0]),
                Text(
                    "Each die is as likely to go as to stay, so the bars are a mirror image. All five "
                    "stay in only {chance} of throws.",
                    chance=share_of_throws(5, lambda dice: not _leaving(dice)),
                ),
            ),
            OneThrow(
                titles.TWO_DICE,
                Text("You have two dice left. How many of them show a 1, and go to the centre?"),
                2,
                numbers(2, lambda dice: dice.count(ACE), good=[1, 2]),
                Text(
                    "Six throws have a 1 on the first die, and six on the second. One throw is in both "
                    "groups, so there are 11 and not 12."
                ),
            ),
            common.throws_until(
                titles.LAST_DIE,
                Text("One die is left in the game. How many throws until it shows a 1?"),
                1,
                lambda dice: ACE in dice,
                25,
            ),
        ]
    )


def _leaving(dice: Faces) -> int:
    return sum(face in (ACE, LEFT, RIGHT) for face in dice)
