"""Dice 100: the exact mean gain of the rest of this turn."""

from functools import lru_cache
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.bots.keeping import choose_by, throws_of
from stoher.engine import Choice, Faces, Text
from stoher.games.amounts import points
from stoher.games.dice.dice_100 import BANK, DICE, Dice100, ways_to_score
from stoher.games.dice.keeping import KEEP, ordered, with_dice

ENOUGH = 3000  # No throw is worth its risk beyond this.


def advise(game: Dice100, choice: Choice, level: Level, random: Random) -> Advice:
    banked = game.points[choice.seat]
    if banked + game.at_stake + game.on_offer >= game.target:
        return Advice(BANK, Text("Banking wins the game."))
    values = _values(
        ordered(game.thrown), game.at_stake, min(banked, ENOUGH), min(game.target - banked, ENOUGH)
    )
    action = choose_by(values, level, random)
    if action == BANK:
        return Advice(BANK, Text("Another throw would risk more than it could gain."))
    return Advice(
        action,
        Text("On average that ends the turn with about {points}.", points=points(round(values[action]))),
    )


def _values(dice: Faces, at_stake: int, banked: int, enough: int) -> dict[str, float]:
    ways = ways_to_score(dice)
    values: dict[str, float] = {BANK: at_stake + max(ways.values())}
    if values[BANK] < enough:
        for kept, gain in ways.items():
            values[with_dice(KEEP, kept)] = _mean(
                len(dice) - len(kept) or DICE, at_stake + gain, banked, enough
            )
    return values


@lru_cache(maxsize=20_000)
def _mean(dice: int, at_stake: int, banked: int, enough: int) -> float:
    bust = -banked if dice == DICE else 0
    return sum(
        chance * (max(_values(throw, at_stake, banked, enough).values()) if ways_to_score(throw) else bust)
        for throw, chance in throws_of(dice).items()
    )
