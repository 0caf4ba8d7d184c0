"""Ship, captain and crew: the biggest crew, and above all one that leads."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import improve_hand
from stoher.engine import Choice, Faces
from stoher.games.dice.ship_captain_crew import ShipCaptainCrew


def advise(game: ShipCaptainCrew, choice: Choice, level: Level, random: Random) -> Advice:
    to_beat = max(game.points)
    is_last = len(game.hands) == game.players - 1

    def value(dice: Faces) -> float:
        return (sum(dice) > to_beat) + (sum(dice) == to_beat) / 2 + (0 if is_last else sum(dice) / 6)

    return improve_hand(game, value, level, random)
