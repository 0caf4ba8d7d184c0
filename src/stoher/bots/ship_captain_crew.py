"""Ship, captain and crew: the biggest crew, and above all one that leads."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import keep_or_stand
from stoher.engine import Choice, Faces, Text
from stoher.games.dice.keeping import STAND
from stoher.games.dice.ship_captain_crew import ShipCaptainCrew


def advise(game: ShipCaptainCrew, choice: Choice, level: Level, random: Random) -> Advice:
    to_beat = max(game.points)
    is_last = len(game.hands) == game.players - 1

    def value(dice: Faces) -> float:
        return (sum(dice) > to_beat) + (sum(dice) == to_beat) / 2 + (0 if is_last else sum(dice) / 6)

    action = keep_or_stand(game.thrown, game.throws_left, value, level, random)
    return Advice(
        action,
        Text("Another throw would risk more than it could gain.")
        if action == STAND
        else Text("That gives the best chance of a winning hand."),
    )
