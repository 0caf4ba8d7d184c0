"""Thirty-six and Twenty-one: never stand behind, and otherwise stand within three of the goal."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import SLIPS
from stoher.engine import ROLL, Choice, Text
from stoher.games.dice.keeping import STAND
from stoher.games.dice.up_to import UpToGame


def advise(game: UpToGame, choice: Choice, level: Level, random: Random) -> Advice:
    total, standing = game.points[choice.seat], game.standing()
    others = [seat for seat in game.rivals if seat != choice.seat]
    to_beat = max(standing[seat] for seat in others)
    room = game.goal - total
    if total < to_beat and level != "easy":
        return Advice(ROLL, Text("Somebody has more, so standing cannot win."))
    if total > to_beat and set(others) <= game.done:
        return Advice(STAND, Text("Standing wins the game."))
    if room >= 6:
        return Advice(ROLL, Text("No throw can put you out."))
    why = Text("Of the six faces, {count} would put you out.", count=6 - room)
    return Advice(ROLL if room > 3 + 2 * (random.random() < SLIPS[level]) else STAND, why)
