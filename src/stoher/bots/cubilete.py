"""Cubilete: the most points from this turn, counting only a hand that would lead."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import improve_hand
from stoher.engine import Choice, Faces
from stoher.games.dice.cubilete import Cubilete, hand_of


def advise(game: Cubilete, choice: Choice, level: Level, random: Random) -> Advice:
    to_beat = max((hand.rank for hand in game.hands.values()), default=())

    def value(dice: Faces) -> float:
        gain, place = rank = hand_of(dice).rank
        return gain * (1 + place / 50) if rank > to_beat else 0

    return improve_hand(game, value, level, random)
