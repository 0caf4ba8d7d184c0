"""Plays a dice game that has no player of its own yet, so that a new game can be tried at once."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Game, Text


def advise(game: Game, choice: Choice, level: Level, random: Random) -> Advice:
    return Advice(random.choice(choice.actions), Text("The computer only guesses at this game."))
