"""Centennial: the only skill is in not overlooking a number."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Text
from stoher.games.dice.centennial import Centennial
from stoher.games.dice.dice_game import PASS

# How often each level misses a number that takes two or three dice.
OVERSIGHTS = {"easy": 0.3, "medium": 0.15, "hard": 0.05, "best": 0.0}


def advise(game: Centennial, choice: Choice, level: Level, random: Random) -> Advice:
    needs_adding = len(choice.actions[0].split()) > 2
    if needs_adding and random.random() < OVERSIGHTS[level]:
        return Advice(PASS, Text("No single die shows the number."))
    return Advice(
        choice.actions[0], Text("That makes {number}, which you need.", number=game.needs(choice.seat))
    )
