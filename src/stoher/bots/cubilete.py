"""Cubilete: the most points from this turn, counting only a hand that would lead."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import keep_or_stand
from stoher.engine import Choice, Faces, Text
from stoher.games.dice.cubilete import Cubilete, hand_of
from stoher.games.dice.keeping import STAND


def advise(game: Cubilete, choice: Choice, level: Level, random: Random) -> Advice:
    to_beat = max((hand.rank for hand in game.hands.values()), default=())

    def value(dice: Faces) -> float:
        gain, place = rank = hand_of(dice).rank
        return gain * (1 + place / 50) if rank > to_beat else 0

    action = keep_or_stand(game.thrown, game.throws_left, value, level, random)
    return Advice(
        action,
        Text("Another throw would risk more than it could gain.")
        if action == STAND
        else Text("That gives the best chance of a winning hand."),
    )
