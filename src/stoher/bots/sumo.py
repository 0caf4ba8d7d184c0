"""Sumo: either side is as good, but between players only a matched bet counts."""

from random import Random

from stoher.bots import stakes
from stoher.bots.advice import Advice, Level
from stoher.engine import Choice
from stoher.games.dice.sumo import Sumo


def advise(game: Sumo, choice: Choice, level: Level, random: Random) -> Advice:
    laid = {side.action: sum(bets.values()) for side, bets in game.sides.items()}
    lighter = [side for side in laid if laid[side] == min(laid.values())]
    return stakes.advise(game, choice, level, random, kinds=lighter if game.mode == "players" else None)
