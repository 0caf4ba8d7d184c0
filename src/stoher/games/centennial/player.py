"""Centennial: the only skill is in not overlooking a number."""

from functools import cache
from random import Random

import numpy as np

from stoher.ai.advice import Advice, Level
from stoher.ai.player import ANY, Player
from stoher.ai.probability.estimates import Values
from stoher.ai.probability.throws import throws_of
from stoher.engine import ROLL, Choice, Faces, Text
from stoher.games.centennial.rules import CLAIM, TRACK, USE, Centennial, ways_to_make
from stoher.parts.dice_game import PASS

# How often each level misses a number that takes two or three dice.
OVERSIGHTS = {"easy": 0.3, "medium": 0.15, "hard": 0.05, "best": 0.0}
TURNS = 300  # Fewer than one game in a million lasts longer.


def advise(game: Centennial, choice: Choice, level: Level, random: Random) -> Advice:
    needs_adding = len(choice.actions[0].split()) > 2
    if needs_adding and random.random() < OVERSIGHTS[level]:
        return Advice(PASS, Text("No single die shows the number."))
    return Advice(
        choice.actions[0], Text("That makes {number}, which you need.", number=game.needs(choice.seat))
    )


def weigh(game: Centennial, choice: Choice) -> dict[str, float]:
    return {action: _after(game, choice, action)[choice.seat] for action in choice.actions}


def fault(game: Centennial, played: str, better: str) -> Text:
    return Text("It overlooks a number that the dice make.")


def chances(game: Centennial, choice: Choice) -> list[float]:
    return _after(game, choice, choice.actions[0])


def _after(game: Centennial, choice: Choice, action: str) -> list[float]:
    """Each seat's chance, if nothing more is overlooked."""
    places, order = list(game.points), game.clockwise_from(choice.seat)
    if action != ROLL:
        assert game.thrower is not None
        order = [*game.clockwise_from(game.thrower)[1:], game.thrower]
    if action == CLAIM:
        places[choice.seat] += 1
    elif action.startswith(USE):
        places[choice.seat] = _reached(places[choice.seat], game.thrown)
    if len(TRACK) in places:
        return [float(place == len(TRACK)) for place in places]
    # By turn, the chance that each player is still on the way. One wins by arriving while the others are.
    before, after = _on_the_way()[places, :-1], _on_the_way()[places, 1:]
    wins = [0.0] * game.players
    for turn, seat in enumerate(order):
        others = after[order[:turn]].prod(axis=0) * before[order[turn + 1 :]].prod(axis=0)
        wins[seat] = float((before[seat] - after[seat]) @ others)
    return wins


def _reached(place: int, dice: Faces) -> int:
    while place < len(TRACK) and ways_to_make(TRACK[place], dice):
        place += 1
    return place


@cache
def _on_the_way() -> Values:
    """For each place, the chance of not having finished after 0, 1, 2 … turns."""
    moves = np.zeros((len(TRACK), len(TRACK) + 1))
    for place in range(len(TRACK)):
        for dice, chance in throws_of(3).items():
            moves[place, _reached(place, dice)] += chance
    table = np.ones((len(TRACK), TURNS))
    for turn in range(1, TURNS):
        table[:, turn] = moves[:, :-1] @ table[:, turn - 1]
    return table


PLAYER = Player(
    advise, supports={"claims": ANY, "head_start": ANY}, weigh=weigh, chances=chances, fault=fault
)
