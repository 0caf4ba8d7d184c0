"""Hazard: the caster's odds, and whether to accept the bets."""

from fractions import Fraction
from functools import cache
from random import Random

from stoher.bots import stakes
from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Text
from stoher.games.dice.hazard import ACCEPT, MAINS, REFUSE, SUMS, Hazard, meaning


def _ways(total: int) -> int:
    return 6 - abs(total - 7)


@cache
def caster_wins() -> Fraction:
    def given(main: int, total: int) -> Fraction:
        result = meaning(total, main, None)
        return (
            Fraction(_ways(total), _ways(total) + _ways(main))
            if result == "chance"
            else Fraction(result == "wins")
        )

    wins = sum(_ways(main) * _ways(total) * given(main, total) for main in MAINS for total in SUMS)
    return Fraction(wins, 36 * sum(map(_ways, MAINS)))


def advise(game: Hazard, choice: Choice, level: Level, random: Random) -> Advice:
    about_even = Text(
        "The caster wins {percent} times in 100, so the bet is nearly even.",
        percent=round(100 * caster_wins()),
    )
    if ACCEPT in choice.actions:
        return (
            Advice(REFUSE, stakes.GUARD_THE_LEAD)
            if stakes.is_closing(game, choice.seat, level)
            else Advice(ACCEPT, about_even)
        )
    return stakes.advise(game, choice, level, random, about_even)
