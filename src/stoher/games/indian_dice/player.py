"""Indian dice. `best` is exact for two, and knows when to leave the others fewer throws."""

from functools import cache, partial
from random import Random

import numpy as np

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.player import ANY, Player
from stoher.ai.players import habits
from stoher.ai.probability.estimates import Values, between
from stoher.ai.probability.keeping import keeping
from stoher.ai.probability.showdown import NO_HAND, Showdown
from stoher.ai.probability.throws import hands
from stoher.engine import ROLL, Choice, Faces, Seat, Text
from stoher.games.indian_dice.rules import LADDER, WILD, IndianDice, hand_of
from stoher.parts.keeping import STAND

DICE, THROWS = 5, 3
RANKS = {rank: place for place, rank in enumerate(sorted({hand_of(dice).rank for dice in hands(DICE)}))}
FOUR_ALIKE = list(LADDER).index((4, 1))
_RANK_OF_HAND = np.array([RANKS[hand_of(dice).rank] for dice in hands(DICE)])
_FEWER_THROWS = Text("Stopping now leaves the others fewer throws.")


def advise(game: IndianDice, choice: Choice, level: Level, random: Random) -> Advice:
    if level in ("easy", "medium"):  # A beginner forgets that ones are wild.
        return habits.collect(game.thrown, WILD if level == "medium" else None)
    strength = (_RANK_OF_HAND / len(RANKS)) ** 3
    if level == "hard":
        if not game.throws_allowed and hand_of(game.thrown).rank[0] >= FOUR_ALIKE:
            return Advice(STAND, _FEWER_THROWS)
        finals = [strength + 3 * (_to_beat(game) < _RANK_OF_HAND)] * (game.throws_left + 1)
        action = reasons.ranked(keeping(DICE).keeps_or_stand(game.thrown, finals))[0]
        return Advice(action, Text("That gives the best chance of a winning hand."))
    ranking = keeping(DICE).keeps_or_stand(game.thrown, _finals(game)[: game.throws_left + 1])
    advice = reasons.by_chance(game, weigh(game, choice), exact=is_solved(game), ranking=ranking)
    return (
        reasons.because(_FEWER_THROWS, advice)
        if advice.action == STAND and not game.throws_allowed
        else advice
    )


def prepare() -> None:
    _leader_wins(0, 0)


def is_solved(game: IndianDice) -> bool:
    return game.players == 2


def weigh(game: IndianDice, choice: Choice) -> dict[str, float]:
    finals = _finals(game)
    if ROLL in choice.actions:
        values = {ROLL: float(keeping(DICE).before_throwing(finals))}
    else:
        values = keeping(DICE).keeps_or_stand(game.thrown, finals[: game.throws_left + 1])
    return between(values, *_after_the_leg(game, choice.seat))


def leading_with(throws: int, dice: Faces) -> float:
    """The chance that the first of two wins the leg, on stopping with these dice after so many throws."""
    return float(_showdown(throws, throws).holds[RANKS[hand_of(dice).rank]])


def _to_beat(game: IndianDice) -> int:
    ranks = [RANKS[hand.rank] for hand in game.hands.values()]
    return min(ranks, default=len(RANKS)) if game.for_loser else max(ranks, default=NO_HAND)


def _finals(game: IndianDice) -> list[Values]:
    """By throws left, the chance of coming well out of this leg on stopping with each hand."""
    aim = Showdown.not_to_be_lowest if game.for_loser else Showdown.to_be_highest
    first, *_ = leads = [game.extra(seat) for seat in game.contenders]
    own, *later = leads[len(game.hands) :]
    limits = [game.throws_allowed] * (game.throws_allowed + own) if game.throws_allowed else _limits(own)

    def final(limit: int) -> Values:
        to_come = [_showdown(limit + own, limit + extra) for extra in later]
        return aim(_showdown(limit + first, limit + own), _to_beat(game), to_come).take(_RANK_OF_HAND)

    return list(map(final, limits))


def _limits(extra: int) -> list[int]:
    """By throws left, the limit that the first player sets on stopping."""
    return [*range(THROWS, 0, -1), *[1] * extra]


def _after_the_leg(game: IndianDice, seat: Seat) -> tuple[float, float]:
    """The chance in the match if this leg goes badly, and if it goes well."""
    own, played = game.points[seat], sum(game.points)
    if game.players == 2:
        ours, theirs = (game.extra(each, in_a_later_leg=True) for each in (seat, 1 - seat))
        as_first, as_second = _leader_wins(ours, theirs), 1 - _leader_wins(theirs, ours)
        again, in_turn = (as_first, as_second) if seat == game.contenders[0] else (as_second, as_first)
        if not played:
            return in_turn * again, 1 - (1 - in_turn) * (1 - again)
        return (in_turn if own > played - own else 0), (1 if own else in_turn)
    # The chance of being the one with two legs, without this leg and with it.
    fair = 1 / game.players
    without, with_it = [(fair / 2, (1 + fair) / 2), (own / 2, (1 + own) / 2), (0, 1)][played]
    return (1 - with_it, 1 - without) if game.for_loser else (without, with_it)


@cache
def _leader_wins(first: int, second: int) -> float:
    """Between players with so many extra throws."""
    finals = [_showdown(limit + first, limit + second).holds[_RANK_OF_HAND] for limit in _limits(first)]
    return float(keeping(DICE).before_throwing(finals))


@cache
def _showdown(first: int, second: int) -> Showdown:
    """Between players with so many throws in all."""
    return Showdown(len(RANKS), partial(_turn, first), partial(_turn, second))


def _turn(throws: int, worth: Values) -> Values:
    return keeping(DICE).before_throwing([worth[_RANK_OF_HAND]] * throws)


PLAYER = Player(
    advise,
    supports={"playoff": ("winners", "losers"), "head_start": ANY},
    weigh=weigh,
    prepare=prepare,
    is_solved=is_solved,
)
