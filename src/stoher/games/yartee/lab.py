"""The odds lab."""

from stoher.engine import Faces, Text
from stoher.engine.dice import FACES
from stoher.games.yartee.rules import Yartee
from stoher.lab import Lab, Trial, keeping
from stoher.parts.keeping import groups, without


def lab() -> Lab:
    boxes = Yartee.boxes
    finals = [boxes["three_of_a_kind"].worth] * 3
    return Lab(
        [
            keeping.last_two_dice(
                boxes,
                (2, 3, 4),
                Text(
                    "A 1 or a 5 on either die makes a small straight: that is 20 throws. A large one "
                    "needs both dice to be right, and has only 4."
                ),
            ),
            keeping.first_throw(
                boxes,
                Text(
                    "Most first throws fit none of these boxes. That is what the other two throws are "
                    "for, and the boxes from ones to sixes."
                ),
            ),
            keeping.sixes_in_a_turn()._replace(
                title=Text("The bonus"),
                asks=Text(
                    "The bonus takes three of each number. You keep every 6, for three throws. How many "
                    "do you end with?"
                ),
            ),
        ],
        [
            Trial(
                Text(
                    "Only Three of a kind is left, which scores the sum of all five dice. Once you have "
                    "three alike, you throw only other dice under 4. What do you score, on average?"
                ),
                lambda least: Text("Collect the commonest number that is {least} or more.", least=least),
                keeping.by_rule(_kept, FACES, finals),
                keeping.at_best(finals),
                Text(
                    "Three sixes score far more than three ones. So it pays to give up a low pair, but "
                    "not to wait for sixes alone."
                ),
            )
        ],
    )


def _kept(least: int, dice: Faces) -> Faces:
    if groups(dice)[0] < 3:
        return keeping.commonest(keeping.high_dice(least, dice))
    three = keeping.commonest(dice)[:3]
    return three + keeping.high_dice(4, without(dice, three))
