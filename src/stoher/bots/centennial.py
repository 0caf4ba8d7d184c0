"""Centennial: the only skill is in not overlooking a number."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import SLIPS
from stoher.engine import Choice, Text
from stoher.games.dice.centennial import Centennial
from stoher.games.dice.dice_game import PASS


def advise(game: Centennial, choice: Choice, level: Level, random: Random) -> Advice:
    needs_adding = len(choice.actions[0].split()) > 2
    if needs_adding and random.random() < SLIPS[level] / 2:
        return Advice(PASS, Text("No single die shows the number."))
    return Advice(choice.actions[0], Text("That makes the number that you need."))
