"""The odds lab."""

from functools import cache, partial

from stoher.ai.odds import share_of_throws
from stoher.ai.probability.throws import mean_of
from stoher.engine import Choice, Faces, Text
from stoher.games.hooligan.player import ALL_BOXES, WALL, mean_total
from stoher.games.hooligan.rules import DECLARE, STRAIGHTS, H, Hooligan, worth
from stoher.lab import Bar, Lab, OneThrow, Trial, keeping, numbers, titles

KEPT = (2, 3, 4)


def lab() -> Lab:
    straight = [
        Bar(Text("A hooligan"), lambda dice: worth(H, KEPT + dice), "good"),
        Bar(Text("One die short"), lambda dice: _towards(KEPT + dice) == 4),
        Bar(Text("No nearer"), lambda dice: _towards(KEPT + dice) == 3, "bad"),
    ]
    return Lab(
        [
            OneThrow(
                titles.FIRST_THROW,
                Text("A hooligan is 1-2-3-4-5 or 2-3-4-5-6. How many of its dice does the first throw give?"),
                5,
                numbers(5, _towards, good=[5]),
                Text(
                    "A whole hooligan comes at once in only {chance} of throws, but one that is a die "
                    "short is common.",
                    chance=share_of_throws(5, lambda dice: worth(H, dice) > 0),
                ),
            ),
            OneThrow(
                titles.TWO_DICE,
                Text(
                    "You keep {kept}, and throw two dice for a straight of five. How near do you get?",
                    kept=KEPT,
                ),
                2,
                straight,
                Text(
                    "You need a 5, and with it a 1 or a 6. Each of those pairs can fall in two ways, "
                    "which makes four."
                ),
            ),
            keeping.sixes_in_a_turn(),
        ],
        [
            Trial(
                Text(
                    "In your first turn you throw for the commonest number, unless the rule says "
                    "otherwise. After that you play perfectly. What does the game score, on average?"
                ),
                lambda least: Text(
                    "Throw for the hooligan if you have {least} or more of its dice.", least=least
                ),
                {least: mean_of(5, partial(_total, least)) for least in range(1, 6)},
                mean_total(ALL_BOXES),
                Text(
                    "The hooligan is all or nothing, and can be tried only once. With six turns still to "
                    "come, even four of its dice are too few: you can afford to wait."
                ),
            )
        ],
    )


def _towards(dice: Faces) -> int:
    return max(len(set(dice) & set(straight)) for straight in STRAIGHTS)


def _total(least: int, dice: Faces) -> float:
    return _forecast(dice)[f"{DECLARE} {H if _towards(dice) >= least else keeping.commonest(dice)[0]}"]


@cache
def _forecast(dice: Faces) -> dict[str, float]:
    game = Hooligan(1, {})
    game.thrown, game.throws_left = dice, 2
    return WALL.forecast(game, Choice(0, [DECLARE], game.aim))
