"""The odds lab."""

from stoher.ai.coach.numbers import decimal
from stoher.ai.odds import share_of_throws
from stoher.ai.probability.setting_aside import DICE, for_the_mean
from stoher.engine import Faces, Text
from stoher.engine.dice import FACES
from stoher.games.par.rules import PAR
from stoher.lab import Lab, ManyThrows, OneThrow, Trial, Walk, keeping, numbers, titles

ASIDE, POINT = 16, 3
OVER, UNDER = range(PAR + 1, 31), range(PAR)


def lab() -> Lab:
    turn = _turn(5)
    return Lab(
        [
            OneThrow(
                titles.TWO_DICE,
                Text(
                    "You have set aside {aside}, and throw the last two dice. Par is {par}. What is your "
                    "total?",
                    aside=ASIDE,
                    par=PAR,
                ),
                2,
                numbers(2, lambda dice: ASIDE + sum(dice), OVER, UNDER),
                Text(
                    "Two dice make 7 on average, and you need 8. So you stay under par in {chance} of "
                    "throws.",
                    chance=share_of_throws(2, lambda dice: ASIDE + sum(dice) < PAR),
                ),
            ),
            OneThrow(
                Text("The point"),
                Text(
                    "You are {point} over par, and throw five dice. Each {point} earns {point} counters. "
                    "How many does a rival pay you?",
                    point=POINT,
                ),
                DICE,
                numbers(DICE, lambda dice: POINT * dice.count(POINT), good=range(1, 31)),
                Text(
                    "Six dice would show your number once on average, but you have only five. So a point "
                    "over par earns a little less than a point under par costs."
                ),
            ),
            ManyThrows(
                titles.WHOLE_TURN,
                Text("You set aside every 5 and 6, or else the highest die. What is your total?"),
                turn,
                turn.bands([5, *range(16, 31)], OVER, UNDER),
                Text(
                    "The average is {mean}. Par is well chosen: it is just about what a careful player "
                    "makes.",
                    mean=decimal(turn.mean()),
                ),
            ),
        ],
        [
            Trial(
                Text("If the rule keeps no die, you set aside the highest. What is your total, on average?"),
                keeping.high_dice_in_words,
                {least: _turn(least).mean() for least in FACES},
                for_the_mean()[DICE][0],
                Text(
                    "Perfect play is choosy while it has many dice to throw, and takes a 4 only near the end."
                ),
            )
        ],
    )


def _turn(least: int) -> Walk:
    def step(count: int, dice: Faces) -> tuple[int, int | None]:
        kept = keeping.high_dice(least, dice) or (max(dice),)
        return sum(kept), count - len(kept) or None

    return Walk(DICE, lambda count: count, step)
