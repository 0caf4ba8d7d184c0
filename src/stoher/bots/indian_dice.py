"""Indian dice: beat the hand that matters, and otherwise climb as high as possible."""

from functools import cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import hands, improve_hand
from stoher.engine import Choice, Faces, Text
from stoher.games.dice.indian_dice import IndianDice, hand_of
from stoher.games.dice.keeping import STAND


@cache
def _strengths() -> dict[tuple[int, ...], float]:
    """Each rank's place among all that five dice can make, from 0 to 1."""
    ranks = sorted({hand_of(dice).rank for dice in hands(5)})
    return {rank: (place / len(ranks)) ** 3 for place, rank in enumerate(ranks)}


def advise(game: IndianDice, choice: Choice, level: Level, random: Random) -> Advice:
    to_beat = (min if game.for_loser else max)((hand.rank for hand in game.hands.values()), default=())

    def value(dice: Faces) -> float:
        rank = hand_of(dice).rank
        return _strengths()[rank] + 3 * (rank > to_beat)

    if not game.hands and hand_of(game.thrown).rank[0] >= 5:
        return Advice(STAND, Text("That is strong, and stopping now leaves the others fewer throws."))
    return improve_hand(game, value, level, random)
