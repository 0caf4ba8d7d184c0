"""The odds lab."""

from stoher.engine import Faces, Text
from stoher.games.general.rules import GENERAL, General
from stoher.lab import Lab, Trial, keeping


def lab() -> Lab:
    boxes = General(1, {}).boxes
    finals = [lambda dice: GENERAL.worth(dice) > 0] * 3
    return Lab(
        [
            keeping.first_throw(
                boxes,
                Text(
                    "The big general, which wins on the spot, is 6 throws in 7776. That is once in 1296 "
                    "turns."
                ),
            ),
            keeping.last_two_dice(
                boxes,
                (3, 4, 5),
                Text(
                    "A 1 may stand for a 2 or a 6. So 1-2, 2-6, 1-6 and 1-1 all make the straight, and "
                    "that is seven throws instead of four."
                ),
            ),
        ],
        [
            Trial(
                Text("You have three throws to make a general: five alike. What is your chance?"),
                lambda least: Text(
                    "Keep the commonest face if you have {least} or more of it. Otherwise throw all five.",
                    least=least,
                ),
                keeping.by_rule(_kept, range(1, 6), finals),
                keeping.at_best(finals),
                Text(
                    "Here a simple rule is perfect: keep any pair. Keeping a single die makes no "
                    "difference, since the first die of a new throw is just as good."
                ),
                is_a_chance=True,
                first=4,
            )
        ],
    )


def _kept(least: int, dice: Faces) -> Faces:
    return alike if len(alike := keeping.commonest(dice)) >= least else ()
