"""Everest: cross out the numbers that are hardest to throw."""

from functools import cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import choose_by, throws_of
from stoher.engine import Choice, Text
from stoher.games.dice.everest import Everest, sums


@cache
def _rarity(number: int) -> float:
    """The mean number of throws until it can be made."""
    return 1 / sum(chance for throw, chance in throws_of(3).items() if (number,) in sums(throw))


def advise(game: Everest, choice: Choice, level: Level, random: Random) -> Advice:
    power = 0 if level == "easy" else 1.5
    values = {
        action: sum(_rarity(int(number)) ** power for number in action.split()[1:])
        for action in choice.actions
    }
    return Advice(
        choose_by(values, level, random), Text("Those are the numbers that would be hardest to throw later.")
    )
