"""What a game is worth, given its odds, the cube and the score.

Worth is in points for a single game. In a match it runs from −1, lost, to 1, won. What one side gains the
other loses. Following Janowski, it is a blend of two bounds: a cube that is never turned again, and one that
is always turned at just the right moment.
"""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from stoher.games.backgammon.player.odds import Odds
from stoher.games.backgammon.rules import Backgammon

# How far the blend leans towards the perfectly timed cube.
EFFICIENCY = 0.68
# Redoubles after this many hardly change anything.
FORESEEN_DOUBLES = 4
FRESH_GAME = Odds(0.5, 0.135, 0.006, 0.135, 0.006)

Corner: TypeAlias = tuple[float, float]  # A chance of winning, and the worth there.


class Terms(NamedTuple):
    """What one side is playing for."""

    cube: int
    may_double: bool
    may_be_doubled: bool
    to_go: tuple[int, int] | None  # The points that it and its opponent need for the match.
    has_cube: bool  # Whether the match has one, even if this game does not.
    has_gammons: bool

    def turned(self) -> "Terms":
        to_go = self.to_go and (self.to_go[1], self.to_go[0])
        return Terms(self.cube, self.may_be_doubled, self.may_double, to_go, self.has_cube, self.has_gammons)

    def doubled(self) -> "Terms":
        """After this side's double is taken."""
        return Terms(2 * self.cube, False, True, self.to_go, self.has_cube, self.has_gammons)

    @property
    def double_can_gain(self) -> bool:
        return self.may_double and (not self.to_go or self.to_go[0] > self.cube)

    @property
    def unit(self) -> float:
        """The stake: half the difference in worth between a single win and a single loss."""
        return (self.result(1) - self.result(-1)) / 2

    def normalised(self, worth: float) -> float:
        """As equity for a cube of 1: a single win is 1, and a single loss −1. In a match this is EMG."""
        return (worth - self.result(-1)) / self.unit - 1

    def result(self, times: int) -> float:
        """The worth of winning so many times the cube, or if negative of losing it."""
        points = self.cube * (times if self.has_gammons else max(-1, min(1, times)))
        if not self.to_go:
            return points
        own, enemy = self.to_go
        to_go = (own - points, enemy) if points > 0 else (own, enemy + points)
        return between_games(to_go, min(own, enemy) == 1, self.has_cube, self.has_gammons)


def terms_of(game: Backgammon) -> Terms:
    """For the side whose turn it is, even while its double waits for an answer."""
    own, enemy = game.mover, 1 - game.mover
    in_play = game.cube and not game.crawford
    return Terms(
        cube=game.cube_value,
        may_double=in_play and game.cube_owner != enemy,
        may_be_doubled=in_play and game.cube_owner != own,
        to_go=(game.match_to - game.points[own], game.match_to - game.points[enemy])
        if game.match_to
        else None,
        has_cube=game.cube,
        has_gammons=game.gammons,
    )


@cache
def between_games(to_go: tuple[int, int], after_crawford: bool, has_cube: bool, has_gammons: bool) -> float:
    """The match equity table, worked out as it is needed."""
    own, enemy = to_go
    if min(to_go) <= 0:
        return 1 if own <= 0 else -1
    cube_in_play = has_cube and (min(to_go) > 1 or after_crawford)
    terms = Terms(1, cube_in_play, cube_in_play, to_go, has_cube, has_gammons)
    if cube_in_play and enemy == 1 < own:  # The side that is behind doubles at once.
        return worth_held(FRESH_GAME, terms.doubled())
    if own < enemy:
        return -between_games((enemy, own), after_crawford, has_cube, has_gammons)
    return worth_held(FRESH_GAME, terms)


def worth_on_turn(odds: Odds, terms: Terms) -> float:
    """The position's worth to the side that is to throw, which may double first."""
    held = worth_held(odds, terms)
    if not terms.double_can_gain:
        return held
    return max(held, min(worth_held(odds, terms.doubled()), terms.result(1)))


def worth_held(odds: Odds, terms: Terms) -> float:
    """The position's worth if nobody doubles on this turn."""
    dead = odds.win * _mean_win(odds, terms) - (1 - odds.win) * _mean_win(odds.turned(), terms.turned())
    if not terms.double_can_gain and not terms.turned().double_can_gain:
        return dead
    corners = [(0.0, -_mean_win(odds.turned(), terms.turned())), (1.0, _mean_win(odds, terms))]
    if terms.double_can_gain:
        corners.insert(1, (_cash_point(odds, terms), terms.result(1)))
    if terms.turned().double_can_gain:
        corners.insert(1, (_take_point(odds, terms), terms.result(-1)))
    return EFFICIENCY * _along(corners, odds.win) + (1 - EFFICIENCY) * dead


def _take_point(odds: Odds, terms: Terms, foreseen: int = FORESEEN_DOUBLES) -> float:
    """The least chance of winning with which to take a double, if redoubles were perfectly timed."""
    taken = terms.turned().doubled().turned()
    lost = -_mean_win(odds.turned(), taken.turned())
    if foreseen and taken.double_can_gain:
        chance, won = _cash_point(odds, taken, foreseen - 1), taken.result(1)
    else:
        chance, won = 1, _mean_win(odds, taken)
    return chance * (terms.result(-1) - lost) / (won - lost)


def _cash_point(odds: Odds, terms: Terms, foreseen: int = FORESEEN_DOUBLES) -> float:
    return 1 - _take_point(odds.turned(), terms.turned(), foreseen)


def _mean_win(odds: Odds, terms: Terms) -> float:
    single = terms.result(1)
    if odds.gammon <= 0 or odds.win <= 0:
        return single
    gammon, backgammon = terms.result(2), terms.result(3)
    extra = odds.gammon * (gammon - single) + odds.backgammon * (backgammon - gammon)
    return single + extra / max(odds.win, odds.gammon)


def _along(corners: list[Corner], chance: float) -> float:
    for (left, low), (right, high) in pairwise(corners):
        if chance <= right and not math.isclose(left, right):
            return low + (high - low) * (chance - left) / (right - left)
    return corners[-1][1]
