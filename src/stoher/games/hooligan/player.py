"""Hooligan. `hard` plays exactly for the mean, and `best` also to win, or to beat the house."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import comb
from random import Random
from typing import TypeAlias

import numpy as np

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.noted import note
from stoher.ai.player import ANY, Player
from stoher.ai.players import habits
from stoher.ai.probability.estimates import Values
from stoher.ai.probability.keeping import keeping
from stoher.ai.probability.solo import Aim, Later, SoloSolver
from stoher.engine import ROLL, Choice, Seat, Text
from stoher.games.hooligan.rules import BOXES, DECLARE, STRAIGHTS, H, Hooligan, worth
from stoher.parts.keeping import KEEP, ordered

Boxes: TypeAlias = frozenset[str]  # Those that are open.
DICE = 5
ALL_BOXES = frozenset(BOXES)
# What each box scores for 0, 1, 2 … hits: dice that show its number, or for H a straight.
GAINS = {box: [int(box) * hits for hits in range(DICE + 1)] for box in BOXES if box != H} | {
    H: [0, worth(H, STRAIGHTS[0])]
}


class Wall(SoloSolver[Hooligan, Boxes]):
    def position(self, game: Hooligan, seat: Seat) -> Boxes:
        return ALL_BOXES.difference(game.sheets[seat])

    def turns_left(self, position: Boxes) -> int:
        return len(position)

    def mean(self, position: Boxes) -> float:
        return mean_total(position)

    def variance(self, position: Boxes) -> float:
        hits = {box: keeping(DICE).before_throwing([_hits(box, 2)]) for box in position}
        return float(sum(hits[box] @ np.square(GAINS[box]) - (hits[box] @ GAINS[box]) ** 2 for box in hits))

    def most(self, position: Boxes) -> int:
        return sum(GAINS[box][-1] for box in position)

    def turn(self, position: Boxes, later: Callable[[Boxes, int], Values | float]) -> Values:
        ends = _ends(position, later)
        return keeping(DICE).before_throwing([np.maximum(_declaring(ends, 2), _throwing_again(ends))])

    def values(self, game: Hooligan, choice: Choice, later: Later[Boxes]) -> dict[str, float]:
        position = self.position(game, choice.seat)
        if not game.declared and ROLL in choice.actions:
            return {ROLL: float(self.turn(position, later))}
        dice, ends, left = keeping(DICE), _ends(position, later), game.throws_left
        if game.declared == H:
            return dice.keeps_or_stand(game.thrown, [_hits(H, 0) @ ends[H]] * (left + 1))
        if box := game.declared:
            return {ROLL: float(_collecting((game.aside + game.thrown).count(int(box)), left) @ ends[box])}
        hand = dice.place[ordered(game.thrown)]
        values = {f"{DECLARE} {box}": float(_hits(box, left)[hand] @ ends[box]) for box in ends}
        return values | {KEEP: float(_throwing_again(ends))} if KEEP in choice.actions else values

    def is_against_the_house(self, game: Hooligan) -> bool:
        return bool(game.bank_score)

    def to_win(self, game: Hooligan, seat: Seat) -> Later[Boxes] | None:
        return _to_beat_the_house(game, seat) if game.bank_score else super().to_win(game, seat)

    def is_exact(self, game: Hooligan) -> bool:
        return bool(game.bank_score) or super().is_exact(game)

    def chances(self, game: Hooligan, choice: Choice) -> list[float] | None:
        if not game.bank_score:
            return super().chances(game, choice)
        each = [_to_beat_the_house(game, seat)(self.position(game, seat), 0) for seat in game.seats]
        each[choice.seat] = max((self.weigh(game, choice) or {}).values())
        return each


WALL = Wall()
weigh, chances = WALL.weigh, WALL.chances


def prepare() -> None:
    note(Hooligan, mean_total(ALL_BOXES))


def solo_solver(game: Hooligan) -> Wall:
    return WALL


def advise(game: Hooligan, choice: Choice, level: Level, random: Random) -> Advice:
    if level == "best":
        return WALL.advise(game, choice)[0]
    if level == "hard":
        return reasons.by_mean(game, WALL.forecast(game, choice))
    dice = ordered(game.thrown)
    if game.declared:
        return habits.keep(tuple(set(dice) - {1}), dice, Text("Keep one die of each number from 2 to 6."))
    boxes = sorted(WALL.position(game, choice.seat))
    if level == "easy":
        box = max(reversed(boxes), key=lambda box: worth(box, dice))
        return Advice(f"{DECLARE} {box}", Text("No open box gives more points."))
    # A straight counts only if one die is missing, or none.
    towards = {box: 2 * (len(set(dice)) - 3) if box == H else dice.count(int(box)) for box in boxes}
    box = max(boxes, key=towards.__getitem__)
    if not towards[box] and KEEP in choice.actions:
        return Advice(KEEP, Text("No die helps towards an open box."))
    return Advice(f"{DECLARE} {box}", Text("That box has the most dice towards it."))


@cache
def mean_total(boxes: Boxes) -> float:
    return float(WALL.turn(boxes, WALL.for_the_mean)) if boxes else 0


def _to_beat_the_house(game: Hooligan, seat: Seat) -> Later[Boxes]:
    """The aim counts only what is thrown, so a head start lowers the total to reach."""
    aim, so_far = _against_the_house(game.bank_score - game.lead(seat)), sum(game.sheets[seat].values())
    return lambda position, gain: aim.chance(position, so_far + gain)


@lru_cache(maxsize=16)
def _against_the_house(bank_score: int) -> Aim[Boxes]:
    return Aim(WALL, (np.arange(WALL.most(ALL_BOXES) + 1) >= bank_score).astype(float))


def _ends(position: Boxes, later: Callable[[Boxes, int], Values | float]) -> dict[str, Values]:
    """The value of each open box, by its hits."""
    return {box: np.array([later(position - {box}, gain) for gain in GAINS[box]]) for box in sorted(position)}


def _declaring(ends: dict[str, Values], throws_left: int) -> Values:
    return np.asarray(np.max([_hits(box, throws_left) @ values for box, values in ends.items()], axis=0))


def _throwing_again(ends: dict[str, Values]) -> Values:
    return keeping(DICE).before_throwing([_declaring(ends, 1)])


@cache
def _hits(box: str, throws_left: int) -> Values:
    """For each hand, the chance of ending with each number of hits."""
    dice = keeping(DICE)
    if box != H:
        return np.array([_collecting(hand.count(int(box)), throws_left) for hand in dice.hands])
    straight = dice.after_throwing([dice.by_hand(lambda hand: float(hand in STRAIGHTS))] * (throws_left + 1))
    return np.column_stack([1 - straight, straight])


@cache
def _collecting(found: int, throws_left: int) -> Values:
    miss, rest = (5 / 6) ** throws_left, DICE - found
    more = [comb(rest, hits) * (1 - miss) ** hits * miss ** (rest - hits) for hits in range(rest + 1)]
    return np.array([0.0] * found + more)


PLAYER = Player(
    advise,
    supports={"bank_score": ANY, "head_start": ANY},
    prepare=prepare,
    weigh=weigh,
    chances=chances,
    solo_solver=solo_solver,
)
