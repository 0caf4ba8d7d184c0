"""Cubilete. `hard` plays for the most points in its turn, and `best` to win: exactly, for two."""

from functools import cache, lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.kernels import solved
from stoher.ai.player import ANY, Player
from stoher.ai.players import habits
from stoher.ai.probability.estimates import Values, from_duels, shared_out
from stoher.ai.probability.keeping import keeping
from stoher.ai.probability.throws import hands
from stoher.engine import ROLL, Choice, Seat, Text
from stoher.games.cubilete.rules import ACE, LADDER, Cubilete, hand_of

DICE, THROWS = 5, 3
LARGEST_NEED = 20
# A hand's rung is its height on the ladder, and 0 is no five alike.
GAINS = np.array([0, *(gain for _, gain, _ in reversed(LADDER))])
RUNGS = np.arange(len(GAINS))
ANSWERABLE = RUNGS[GAINS <= 1]  # The others win the round at once.
_RUNG_OF_HAND = np.array([len(LADDER) + hand_of(dice).rank[1] for dice in hands(DICE)])


def prepare() -> None:
    table()


def advise(game: Cubilete, choice: Choice, level: Level, random: Random) -> Advice:
    if level in ("easy", "medium"):  # A beginner often forgets that aces are wild.
        return habits.collect(game.thrown, ACE if level == "medium" or random.random() < 0.5 else None)
    if level == "hard":
        values = _values(game, choice, GAINS * (_best_rung(game) < RUNGS) * (1 + RUNGS / 50))
        return Advice(reasons.ranked(values)[0], Text("That brings the most points on average."))
    return reasons.by_chance(game, weigh(game, choice), exact=is_solved(game))


def is_solved(game: Cubilete) -> bool:
    return game.players == 2 and game.target <= LARGEST_NEED


def weigh(game: Cubilete, choice: Choice) -> dict[str, float]:
    needs = _needs(game)
    if game.players > 2:
        return _values(game, choice, _in_a_crowd(game, choice.seat))
    rung = _best_rung(game) if game.hands else None
    return _values(game, choice, _in_a_duel(needs[choice.seat], needs[1 - choice.seat], rung))


def chances(game: Cubilete, choice: Choice) -> list[float]:
    prospects = [float(_between_rounds(_needs(game), seat, np.array(0))) for seat in game.seats]
    return shared_out(choice.seat, max(weigh(game, choice).values()), prospects)


@solved
def table() -> Values:
    """The chance of the player who leads a round, by the points that they need and that the other needs."""
    wins = np.full((LARGEST_NEED + 1, LARGEST_NEED + 1), 0.5)
    wins[0], wins[:, 0] = 1, 0
    for total in range(2, 2 * LARGEST_NEED + 1):
        own = np.arange(max(1, total - LARGEST_NEED), min(total - 1, LARGEST_NEED) + 1)
        _settle(wins, own, total - own)
    return wins


def _settle(wins: Values, own: NDArray[np.int64], other: NDArray[np.int64]) -> None:
    """After a round with no score the players swap roles, so each pair is solved by Newton's method."""
    worth, nudge = _leading(wins, own, other), 1e-6

    def after_a_round(chances: Values) -> Values:
        wins[own, other] = chances
        worth[0] = 1 - _turn(_answering(wins, other, own, 0))
        return _turn(worth)

    chances = wins[own, other]
    while np.abs(error := after_a_round(chances) - chances).max() > 1e-10:
        slope = (after_a_round(chances + nudge) - chances - error) / nudge
        chances = chances + (error + slope * error[::-1]) / (1 - slope * slope[::-1])


def _turn(worth: Values) -> Values:
    return keeping(DICE).before_throwing([worth[_RUNG_OF_HAND]] * THROWS)


def _leading(wins: Values, own: NDArray[np.int64], other: NDArray[np.int64]) -> Values:
    """The first player's chance of winning, for each rung that their hand may end on."""
    worth: Values = wins[np.maximum(own - GAINS[:, None], 0), other]
    for rung in ANSWERABLE:
        worth[rung] = 1 - _turn(_answering(wins, other, own, rung))
    return worth


def _answering(wins: Values, own: NDArray[np.int64], other: NDArray[np.int64], rung: int) -> Values:
    """The same for the second player, who leads the next round in any case."""
    scoring: Values = wins[np.maximum(own - GAINS[:, None], 0), other]
    scoring[: rung + 1] = wins[own, other - GAINS[rung]]
    return scoring


@lru_cache(maxsize=4096)
def _in_a_duel(own: int, other: int, rung: int | None) -> Values:
    needs = np.array([own]), np.array([other])
    return (_leading(table(), *needs) if rung is None else _answering(table(), *needs, rung))[:, 0]


def _in_a_crowd(game: Cubilete, seat: Seat) -> Values:
    needs, best = _needs(game), _best_rung(game)
    scoring = _between_rounds(needs, seat, GAINS)
    if best:
        needs[max(game.hands, key=lambda holder: game.hands[holder].rank)] -= 1
    otherwise = _between_rounds(needs, seat, np.array(0))
    stands = (best < RUNGS) * _holds() ** (game.players - len(game.hands) - 1)
    return otherwise + stands * (scoring - otherwise)


@cache
def _holds() -> Values:
    """The chance that each rung is not beaten by one player who tries."""
    return np.where(GAINS > 1, 1, 1 - _turn((RUNGS[:, None] > RUNGS).astype(float)))


def _between_rounds(needs: list[int], seat: Seat, gains: NDArray[np.int64]) -> Values:
    own, wins = np.maximum(needs[seat] - gains, 0), table()
    rivals = needs[:seat] + needs[seat + 1 :]
    return np.where(own, from_duels([(wins[own, other] + 1 - wins[other, own]) / 2 for other in rivals]), 1)


def _needs(game: Cubilete) -> list[int]:
    """Beyond the solved table, a lead is scaled down by the square root of the distance to go."""
    needs = [game.target - points for points in game.points]
    if max(needs) <= LARGEST_NEED:
        return needs
    nearest = min(*needs, LARGEST_NEED // 2)
    scale = (nearest / min(needs)) ** 0.5
    return [min(nearest + round(scale * (need - min(needs))), LARGEST_NEED) for need in needs]


def _best_rung(game: Cubilete) -> int:
    return max((len(LADDER) + hand.rank[1] for hand in game.hands.values()), default=0)


def _values(game: Cubilete, choice: Choice, worth: Values) -> dict[str, float]:
    if ROLL in choice.actions:
        return {ROLL: float(_turn(worth))}
    return keeping(DICE).keeps_or_stand(game.thrown, [worth[_RUNG_OF_HAND]] * (game.throws_left + 1))


PLAYER = Player(
    advise,
    supports={"target": ANY, "head_start": ANY},
    prepare=prepare,
    weigh=weigh,
    chances=chances,
    is_solved=is_solved,
)
