"""Dice 100. `hard` plays for the mean gain of its turn, and `best` to win: exactly, for two."""

from functools import lru_cache
from math import ceil
from random import Random

import numpy as np

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.coach.numbers import percent
from stoher.ai.player import ANY, Player
from stoher.ai.probability.estimates import Values, from_duels, shared_out
from stoher.ai.probability.throws import mean_of
from stoher.engine import ROLL, Choice, Counted, Seat, Text
from stoher.games.dice_100 import solution
from stoher.games.dice_100.rules import BANK, DICE, Dice100, ways_to_score
from stoher.games.dice_100.solution import BEST_THROW, HORIZON, LARGEST_EXACT, UNIT
from stoher.parts.keeping import KEEP, ordered, with_dice

# The value of banking each sum, and of throwing so many dice with each sum at stake.
Plan = tuple[Values, Values]


def prepare() -> None:
    _to_win(Dice100.target.default // UNIT, 0, (0,), HORIZON)
    solution.solve(2)  # Another target needs the kernel, even if the usual table came from the cache.


def advise(game: Dice100, choice: Choice, level: Level, random: Random) -> Advice:
    own, on_table = game.points[choice.seat], game.at_stake + game.on_offer
    if own + on_table >= game.target:
        return Advice(BANK, Text("Banking wins the game."))
    if level == "best":
        advice = reasons.by_chance(game, weigh(game, choice), exact=is_solved(game))
    elif level == "hard":
        plan = _for_the_mean(_target(game), own // UNIT, _stakes(game))
        advice = reasons.by_mean(game, _values(game, choice, plan))
    else:
        return _by_feel(game, random.choice([100, 150, 200]) if level == "easy" else 250)
    if advice.action == BANK:
        return advice
    dice = len(game.thrown) - len(advice.action.split()[1:]) or DICE
    scoring = Counted(
        "{n} die scores {chance} of the time.",
        "{n} dice score {chance} of the time.",
        dice,
        chance=percent(_scoring(dice)),
    )
    return reasons.because(scoring, advice)


def is_solved(game: Dice100) -> bool:
    return game.players == 2 and _target(game) <= LARGEST_EXACT


def weigh(game: Dice100, choice: Choice) -> dict[str, float]:
    own = game.points[choice.seat] // UNIT
    return _values(game, choice, _to_win(_target(game), own, _rivals(game, choice.seat), _stakes(game)))


def chances(game: Dice100, choice: Choice) -> list[float]:
    prospects = [
        float(_waiting(_target(game), np.array(game.points[seat] / UNIT), _rivals(game, seat)))
        for seat in game.seats
    ]
    return shared_out(choice.seat, max(weigh(game, choice).values()), prospects)


def _by_feel(game: Dice100, enough: int) -> Advice:
    if game.at_stake + game.on_offer >= enough:
        return Advice(BANK, Text("That is too much to risk."))
    ways = ways_to_score(ordered(game.thrown))
    return Advice(
        with_dice(KEEP, max(ways, key=ways.__getitem__)), Text("Set aside all that scores, and try for more.")
    )


@lru_cache(maxsize=DICE)
def _scoring(dice: int) -> float:
    return mean_of(dice, lambda throw: bool(ways_to_score(throw)))


def _target(game: Dice100) -> int:
    return ceil(game.target / UNIT)


def _rivals(game: Dice100, seat: Seat) -> tuple[int, ...]:
    return tuple(game.points[rival] // UNIT for rival in game.seats if rival != seat)


def _stakes(game: Dice100) -> int:
    """How many sums to plan for. It seldom changes, so that one plan serves a whole turn."""
    return HORIZON * (2 + game.at_stake // UNIT // HORIZON) + BEST_THROW


def _values(game: Dice100, choice: Choice, plan: Plan) -> dict[str, float]:
    banked, throwing = plan
    if ROLL in choice.actions:
        return {ROLL: throwing.item(0, DICE)}
    return {BANK: banked.item((game.at_stake + game.on_offer) // UNIT)} | {
        with_dice(KEEP, kept): throwing.item(
            (game.at_stake + gain) // UNIT, len(game.thrown) - len(kept) or DICE
        )
        for kept, gain in ways_to_score(ordered(game.thrown)).items()
    }


@lru_cache(maxsize=256)
def _for_the_mean(target: int, own: int, stakes: int) -> Plan:
    banked = UNIT * np.minimum(own + np.arange(stakes, dtype=float), target)
    return banked, solution.throwing(banked, banked[0], 0.0)


@lru_cache(maxsize=1024)
def _to_win(target: int, own: int, rivals: tuple[int, ...], stakes: int) -> Plan:
    banked = _waiting(target, own + np.arange(stakes, dtype=float), rivals)
    return banked, solution.throwing(banked, banked[0], float(_waiting(target, np.zeros(()), rivals)))


def _waiting(target: int, own: Values, rivals: tuple[int, ...]) -> Values:
    """The chance of winning from each of these scores, when the rivals throw next."""
    scores, table = solution.chances(target)
    rows = [[np.interp(rival, scores, column) for column in table.T] for rival in rivals]
    return np.where(own >= target, 1, from_duels([1 - np.interp(own, scores, row) for row in rows]))


PLAYER = Player(
    advise, supports={"target": ANY}, prepare=prepare, weigh=weigh, chances=chances, is_solved=is_solved
)
