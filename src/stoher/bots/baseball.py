"""Baseball: the batter has the worse of the bet."""

from random import Random

from stoher.bots import highest_total, stakes
from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Text
from stoher.games.dice.baseball import Baseball


def advise(game: Baseball, choice: Choice, level: Level, random: Random) -> Advice:
    if not game.asked:
        return highest_total.advise(game, choice, level, random)
    must_catch_up = -stakes.lead(game, choice.seat) > 2 * (game.last_round - game.round)
    if level in ("easy", "medium") or must_catch_up:
        return stakes.advise(game, choice, level, random, Text("The batter loses more often than not."))
    return Advice(choice.actions[0], Text("The batter loses more often than not."))
