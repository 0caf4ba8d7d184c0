"""Exact odds for keeping some dice and throwing the rest."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Faces, Text
from stoher.engine.dice import FACES
from stoher.games.dice.dice_game import DiceGame
from stoher.games.dice.keeping import STAND, ordered, ways_to_keep

Values = dict[Faces, float]
# How often each level keeps the second best dice instead of the best.
SLIPS = {"easy": 0.5, "medium": 0.2, "hard": 0.05, "best": 0.0}


@cache
def hands(dice: int) -> list[Faces]:
    return list(combinations_with_replacement(FACES, dice))


@cache
def throws_of(dice: int) -> dict[Faces, float]:
    """Each sorted throw, and its chance."""
    return {
        throw: ways / 6**dice for throw, ways in Counter(map(ordered, product(FACES, repeat=dice))).items()
    }


def look_ahead(final_value: Callable[[Faces], float], dice: int = 5, throws: int = 3) -> dict[int, Values]:
    """By throws left: the mean value of keeping each set of dice, and then playing on as well as possible."""
    values = final = {hand: final_value(hand) for hand in hands(dice)}
    plan = {}
    for throws_left in range(1, throws + 1):
        kept_values = plan[throws_left] = dict(values)
        for kept, with_one_more in _keeps_largest_first(dice):
            kept_values[kept] = sum(kept_values[more] for more in with_one_more) / len(FACES)
        values = {
            hand: max(final[hand], *map(kept_values.__getitem__, ways_to_keep(hand).values()))
            for hand in final
        }
    return plan


def keep_or_stand(
    dice: Faces, throws_left: int, final_value: Callable[[Faces], float], level: Level, random: Random
) -> str:
    hand = ordered(dice)
    prospects = look_ahead(final_value, len(hand), throws_left)[throws_left]
    values = {STAND: final_value(hand)} | {
        action: prospects[kept] for action, kept in ways_to_keep(hand).items()
    }
    return choose_by(values, level, random)


def improve_hand(game: DiceGame, value: Callable[[Faces], float], level: Level, random: Random) -> Advice:
    action = keep_or_stand(game.thrown, game.throws_left, value, level, random)
    if action == STAND:
        return Advice(action, Text("Another throw would risk more than it could gain."))
    return Advice(action, Text("That gives the best chance of a winning hand."))


def choose_by(values: dict[str, float], level: Level, random: Random) -> str:
    ranked = sorted(values, key=lambda action: -round(values[action], 9))
    return ranked[len(ranked) > 1 and random.random() < SLIPS[level]]


@cache
def _keeps_largest_first(dice: int) -> list[tuple[Faces, list[Faces]]]:
    return [
        (kept, [ordered((*kept, face)) for face in FACES])
        for size in reversed(range(dice))
        for kept in hands(size)
    ]
