"""Ten: the players have the odds on their side, unless the banker wins on ten."""

from random import Random

from stoher.bots import stakes
from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import throws_of
from stoher.engine import Choice, Text
from stoher.games.dice.ten import Ten


def advise(game: Ten, choice: Choice, level: Level, random: Random) -> Advice:
    if game.bank_wins_ten or level == "easy" or stakes.is_closing(game, choice.seat, level):
        return stakes.advise(game, choice, level, random)
    chance = sum(chance for throw, chance in throws_of(3).items() if sum(throw) >= game.needed)
    return Advice(
        choice.actions[-1],
        Text("This bet wins {percent} times in 100, so stake all that you may.", percent=round(100 * chance)),
    )
