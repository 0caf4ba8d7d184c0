"""The odds lab."""

from functools import cache, partial

from stoher.ai.odds import share_of_throws
from stoher.engine import Faces, Text
from stoher.games.indian_dice.player import THROWS, leading_with
from stoher.games.indian_dice.rules import LADDER, WILD, hand_of
from stoher.lab import Lab, OneThrow, Trial, keeping, kinds, titles

RUNGS = dict(enumerate(LADDER.values()))
KEPT = (WILD, 6, 6)


def lab() -> Lab:
    finals = [partial(leading_with, THROWS - left) for left in range(THROWS)]
    from_the_top = dict(reversed(RUNGS.items()))
    return Lab(
        [
            OneThrow(
                titles.FIRST_THROW,
                Text("A 1 stands for any number. Which hand does the first throw give?"),
                5,
                kinds(_rung, from_the_top),
                Text(
                    "Wild ones upset the ladder: three alike is commoner than two pairs, and four alike "
                    "than a full house."
                ),
            ),
            OneThrow(
                titles.TWO_DICE,
                Text("You keep a wild 1 and two sixes, and throw two dice. Which hand do you get?"),
                2,
                kinds(lambda dice: _rung(KEPT + dice), from_the_top, good=[4, 5, 6]),
                Text(
                    "A 1 helps as much as a 6, so each die has two good faces. The hand gets better in "
                    "{chance} of throws.",
                    chance=share_of_throws(2, lambda dice: _rung(KEPT + dice) > _rung((*KEPT, 2, 3))),
                ),
            ),
        ],
        [
            Trial(
                Text(
                    "You throw first, keeping ones and the commonest number. A perfect player then gets "
                    "only as many throws as you took. What is your chance of winning the leg?"
                ),
                lambda rung: Text("Stand on this or better: {hand}.", hand=RUNGS[rung]),
                keeping.by_rule(
                    lambda rung, dice: dice if _rung(dice) >= rung else keeping.commonest(dice, WILD),
                    range(1, len(RUNGS)),
                    finals,
                ),
                keeping.at_best(finals),
                Text(
                    "Stopping early takes throws from your rival too. So a good first throw is worth more "
                    "than a slightly better third one."
                ),
                is_a_chance=True,
            )
        ],
    )


@cache
def _rung(dice: Faces) -> int:
    return hand_of(dice).rank[0]
