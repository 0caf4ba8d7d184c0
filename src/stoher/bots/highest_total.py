"""For any game that sets dice aside for the highest total: Par, and high dice."""

from functools import cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import choose_by, throws_of
from stoher.engine import Choice, Faces, Text
from stoher.games.dice.dice_game import DiceGame
from stoher.games.dice.keeping import KEEP, STAND, ordered, with_dice


def advise(game: DiceGame, choice: Choice, level: Level, random: Random) -> Advice:
    values = _values(ordered(game.thrown))
    action = choose_by(values, level, random)
    return Advice(
        action,
        Text("On average that ends with about {total}.", total=round(sum(game.aside) + values[action])),
    )


def _values(dice: Faces) -> dict[str, float]:
    keeps = {
        with_dice(KEEP, dice[rest:]): sum(dice[rest:]) + mean_total(rest) for rest in range(1, len(dice))
    }
    return {STAND: sum(dice), **keeps}


@cache
def mean_total(dice: int) -> float:
    return sum(chance * max(_values(throw).values()) for throw, chance in throws_of(dice).items())
