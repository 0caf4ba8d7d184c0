"""Hazard is nearly even, so the only skill is in sizing bets: careful when ahead, bold when behind."""

from fractions import Fraction
from functools import cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Text
from stoher.games.dice.hazard import ACCEPT, MAINS, REFUSE, SUMS, Hazard, meaning
from stoher.games.dice.stakes import PASS

# How many rounds from the end a level starts to sit on a lead. Any sooner, and there would be no game.
CLOSING_ROUNDS = {"easy": 0, "medium": 0, "hard": 1, "best": 2}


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
    lead = game.purses[choice.seat] - max(game.purses[seat] for seat in game.others_in_play(choice.seat))
    closing = lead > 0 and game.rounds - game.round < CLOSING_ROUNDS[level]
    guard_the_lead = Text("You are ahead and the game is nearly over, so risk as little as you can.")
    about_even = Text(
        "The caster wins {percent} times in 100, so the bet is nearly even.",
        percent=round(100 * caster_wins()),
    )
    if ACCEPT in choice.actions:
        return Advice(REFUSE, guard_the_lead) if closing else Advice(ACCEPT, about_even)
    bets = [action for action in choice.actions if action != PASS]
    if closing:
        return Advice(PASS if PASS in choice.actions else bets[0], guard_the_lead)
    if level == "easy":
        return Advice(random.choice(bets), about_even)
    if level == "medium" or lead == 0:
        return Advice(bets[min(len(bets) - 1, game.limit // 2)], about_even)
    if lead < 0:
        return Advice(bets[-1], Text("You are behind, and only a bold bet can catch up."))
    return Advice(bets[(len(bets) - 1) // 3], Text("You are ahead, so a small bet is enough."))
