"""Ship, captain and crew. `best` is exact for two."""

from functools import cache, partial
from itertools import takewhile
from random import Random

import numpy as np

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.noted import note
from stoher.ai.player import ANY, Player
from stoher.ai.players import habits
from stoher.ai.probability.estimates import Values, by_leads, in_series
from stoher.ai.probability.keeping import keeping
from stoher.ai.probability.showdown import NO_HAND, Showdown
from stoher.ai.probability.throws import hands, throws_of
from stoher.engine import ROLL, Choice, Text
from stoher.games.ship_captain_crew.rules import OFFICERS, ShipCaptainCrew
from stoher.parts.keeping import ordered, without

DICE, CREW, THROWS = 5, 2, 3
SCORES = np.arange(6 * CREW + 1, dtype=float)
_CREWS = [sum(hand) for hand in hands(CREW)]


def prepare() -> None:
    note(ShipCaptainCrew, float(value_of_a_turn(SCORES)))


def advise(game: ShipCaptainCrew, choice: Choice, level: Level, random: Random) -> Advice:
    dice, to_beat = game.thrown, max(game.points)
    if level == "best":
        values = _values(game, choice)
        if max(values.values()) > 0:
            return reasons.by_chance(game, weigh(game, choice), exact=is_solved(game), ranking=values)
    if level in ("easy", "medium"):
        enough = 5 if level == "easy" else 7
        return habits.keep(
            dice if sum(dice) >= enough else (), dice, Text("Only a small crew is worth the risk.")
        )
    kept = tuple(face for face in ordered(dice) if face > 3)
    if len(kept) == CREW and sum(kept) < to_beat:
        return habits.keep(kept[1:], dice, Text("Somebody has more, so standing cannot win."))
    return habits.keep(kept, dice, Text("Keep the high dice."))


def is_solved(game: ShipCaptainCrew) -> bool:
    return game.players == 2 and game.games == 1


def weigh(game: ShipCaptainCrew, choice: Choice) -> dict[str, float]:
    values, to_come = _values(game, choice), game.games - sum(game.wins) - 1
    if game.games == 1:
        return values
    return in_series(values, choice.seat, game.wins, to_come, by_leads(game.leads(), _duel))


def value_of_a_turn(worth: Values, aboard: int = 0, throws: int = THROWS) -> Values:
    """The value of a turn, given the value of each score."""
    crews, total = _boarding(aboard, throws), np.asarray(worth[0])
    for left, chances in enumerate(crews):
        total = total + chances @ (keeping(CREW).after_throwing([worth[_CREWS]] * (left + 1)) - worth[0])
    return total


def _values(game: ShipCaptainCrew, choice: Choice) -> dict[str, float]:
    best = max((hand.rank[0] for hand in game.hands.values()), default=NO_HAND)
    leads, own = [game.lead(seat) for seat in game.contenders], game.lead(choice.seat)
    to_come = [_showdown(own, later) for later in leads[len(game.hands) + 1 :]]
    worth = _showdown(leads[0], own).to_be_highest(best, to_come)
    if game.players > 2 and game.hands:
        worth[best] *= 2 / game.players  # After a tie everybody plays again.
    if ROLL in choice.actions:
        return {ROLL: float(value_of_a_turn(worth, len(game.aboard), game.throws_left))}
    return keeping(CREW).keeps_or_stand(game.thrown, [worth[_CREWS]] * (game.throws_left + 1))


@cache
def _showdown(first: int, second: int) -> Showdown:
    """Between players with so many extra throws."""
    return Showdown(
        len(SCORES), *(partial(value_of_a_turn, throws=THROWS + extra) for extra in (first, second))
    )


def _duel(own: int, other: int) -> float:
    """The chance in one game, whoever starts it."""
    return (_showdown(own, other).first_wins + 1 - _showdown(other, own).first_wins) / 2


@cache
def _boarding(aboard: int, throws: int) -> Values:
    """The chance of getting all the officers, by the throws then left and the crew that comes with them."""
    chances = np.zeros((throws, len(_CREWS)))
    for throw, chance in throws_of(DICE - aboard).items() if throws else ():
        found = tuple(takewhile(throw.__contains__, OFFICERS[aboard:]))
        if aboard + len(found) == len(OFFICERS):
            chances[-1, keeping(CREW).place[ordered(without(throw, found))]] += chance
        else:
            chances[:-1] += chance * _boarding(aboard + len(found), throws - 1)
    return chances


PLAYER = Player(
    advise, supports={"games": ANY, "head_start": ANY}, prepare=prepare, weigh=weigh, is_solved=is_solved
)
