"""The odds lab."""

from stoher.ai.odds import share_of_throws
from stoher.engine import Faces, Text
from stoher.games.sheep_and_rams.rules import SheepAndRams
from stoher.lab import Lab, OneThrow, common, numbers, played, titles
from stoher.parts.keeping import groups

LYING = (1, 4, 4)


def lab() -> Lab:
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text("You need three or more alike. How many alike do five dice show?"),
                5,
                numbers(5, _alike, good=[3, 4, 5]),
                Text(
                    "It is hard to throw five dice without a pair. But only {chance} of throws have three "
                    "or more alike.",
                    chance=share_of_throws(5, _is_a_hand),
                ),
            ),
            OneThrow(
                titles.TWO_DICE,
                Text(
                    "Three dice have stopped on {lying}, and two are still rolling. How many alike will "
                    "there be?",
                    lying=LYING,
                ),
                2,
                numbers(2, lambda dice: _alike(LYING + dice), good=[3, 4]),
                Text(
                    "Eleven throws have a 4 in them. It is easy to forget the twelfth way to three alike: "
                    "two more ones."
                ),
            ),
            common.throws_until(
                titles.HOW_LONG,
                Text("How many throws until three or more dice are alike?"),
                5,
                _is_a_hand,
                20,
            ),
        ]
    )


def _alike(dice: Faces) -> int:
    return groups(dice)[0]


def _is_a_hand(dice: Faces) -> bool:
    game = SheepAndRams(2, {})
    played(game.round_of([0]), dice)
    return 0 in game.hands
