"""Board games, dice games and matchstick puzzles, in Czech and English.

>>> import stoher
>>> match = stoher.new("pig", first=0, dice=[6, 4])
>>> match.play("roll"); match.play("roll"); match.play("hold")
>>> match.scores
[10, 0]
"""

from stoher.engine import IllegalAction, OutOfDice
from stoher.learning import env
from stoher.library import Match, catalog, daily, judge, load, new, read_games

__all__ = [
    "IllegalAction",
    "Match",
    "OutOfDice",
    "catalog",
    "daily",
    "env",
    "judge",
    "load",
    "new",
    "read_games",
]
