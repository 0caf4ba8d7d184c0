"""Backgammon by a hand-made evaluation, in pips: the race, points made, and the risk to lone men."""

import math
from itertools import groupby
from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import ROLL, Choice, Text
from stoher.games.board.backgammon import DOUBLE, DROP, TAKE, Backgammon
from stoher.games.board.backgammon_rules import BAR, HOME, OFF, Position, Side, pips, rearmost

# For each level: how much it minds the risk of being hit, and by how many pips it misjudges a play.
CAUTION = {"easy": 0.0, "medium": 0.5, "hard": 1.0, "best": 1.0}
BLUR = {"easy": 8.0, "medium": 4.0, "hard": 1.5, "best": 0.0}
POINT_WORTH = {
    1: 1,
    2: 2,
    3: 4,
    4: 6,
    5: 7.5,
    6: 7.5,
    7: 5,
    8: 4,
    9: 2.5,
    13: 2,
    18: 3,
    20: 5,
    21: 4,
    22: 2.5,
    23: 1.5,
    24: 1,
}
THROW = 8.17  # The mean pips of a throw.
DOUBLE_FROM, TAKE_FROM = 0.72, 0.23

# For each of the 36 throws, the distances that one man can go.
_REACHES = [
    {one, other, one + other} | ({3 * one, 4 * one} if one == other else set())
    for one in range(1, 7)
    for other in range(1, 7)
]


def advise(game: Backgammon, choice: Choice, level: Level, random: Random) -> Advice:
    if not game.offered:
        return _cube(game, level)
    action = max(
        game.offered,
        key=lambda action: _value(game.offered[action], CAUTION[level]) + random.gauss(0, BLUR[level]),
    )
    return Advice(action, _why(game.board, game.offered[action]))


def _cube(game: Backgammon, level: Level) -> Advice:
    lead = THROW / 2 - _value(game.board.turned(), 1.0)
    # The two factors are fitted to the results of `best` playing itself.
    spread = math.sqrt(pips(game.board.own) + pips(game.board.enemy)) * (2 if _in_contact(game.board) else 1)
    chance = 1 / (1 + math.exp(-max(-30.0, min(30.0, lead / spread))))
    to_go = [
        game.match_to - game.points[seat] if game.match_to else math.inf
        for seat in (game.mover, 1 - game.mover)
    ]
    if game.doubling:
        why = Text(
            "Your chances are roughly {percent} in 100, and about 25 is enough to play on.",
            percent=_roughly(1 - chance),
        )
        if to_go[0] <= game.cube_value:
            return Advice(TAKE, Text("Giving up this game would lose the match."))
        return Advice(TAKE if level == "easy" or 1 - chance >= TAKE_FROM else DROP, why)
    if to_go[0] <= game.cube_value:
        return Advice(ROLL, Text("Winning this game wins the match already."))
    if level != "easy" and to_go[1] <= game.cube_value:
        return Advice(DOUBLE, Text("Losing this game loses the match anyway, so a double costs nothing."))
    why = Text(
        "Your chances are roughly {percent} in 100, and a double needs more than 70.",
        percent=_roughly(chance),
    )
    return Advice(DOUBLE if level != "easy" and chance >= DOUBLE_FROM else ROLL, why)


def _roughly(chance: float) -> int:
    return 5 * round(20 * chance)


def _in_contact(position: Position) -> bool:
    return rearmost(position.own) + rearmost(position.enemy) > BAR


def _value(position: Position, caution: float) -> float:
    """For the side that has just played."""
    own, enemy = position
    race = pips(enemy) - pips(own)
    if not _in_contact(position):
        return race + _wastage(enemy) - _wastage(own)
    trapped = enemy[BAR] * _entry_cost(own) - own[BAR] * _entry_cost(enemy)
    return (
        race
        + _structure(position)
        - _structure(position.turned())
        + trapped
        + own[OFF]
        - caution * _risk(position)
    )


def _wastage(side: Side) -> float:
    """Every man costs a die to bear off, and one for each quarter that it has yet to leave."""
    return sum(men * (2 + (point - 1) // HOME) for point, men in enumerate(side) if point) + side[1] / 2


def _structure(position: Position) -> float:
    own = position.own
    behind = BAR - rearmost(position.enemy)  # Points below this one hold nobody up.
    made = [own[point] > 1 and point > behind for point in range(BAR)]
    prime = max((len(list(run)) for is_made, run in groupby(made[:13]) if is_made), default=0)
    points = sum(POINT_WORTH.get(point, 1) for point in range(1, BAR) if own[point] > 1)
    stacks = sum(max(0, men - 4) for men in own[1:BAR])
    return points + min(prime, 6) ** 2 / 2 - stacks / 2 - 1.5 * (own[1] + own[2])


def _entry_cost(side: Side) -> float:
    """The pips that an enemy man on the bar may expect to lose against this home board."""
    closed = sum(men > 1 for men in side[1 : HOME + 1])
    return 4 + closed**2 * 0.7


def _shots(position: Position, point: int) -> float:
    """The chance that a lone man here is hit, as if nothing blocked the way."""
    distances = {point - (BAR - theirs) for theirs in range(1, BAR + 1) if position.enemy[theirs]}
    return sum(not reach.isdisjoint(distances) for reach in _REACHES) / len(_REACHES)


def _blots(position: Position) -> list[int]:
    return [point for point in range(1, BAR) if position.own[point] == 1]


def _risk(position: Position) -> float:
    setback = _entry_cost(position.enemy)
    # In the enemy's own home board a hit is seldom worth its while.
    return sum(
        _shots(position, point) * (BAR - point + setback) * (0.25 if point >= BAR - HOME else 1)
        for point in _blots(position)
    )


def _why(before: Position, result: Position) -> Text:
    made = [point for point in range(1, BAR) if result.own[point] > 1 >= before.own[point]]
    if result.enemy[BAR] > before.enemy[BAR]:
        return Text("It hits a lone man, which must start again from the bar.")
    if result.own[OFF] > before.own[OFF]:
        return Text("It bears men off.")
    if not _in_contact(before):
        return Text("It is a pure race now, and this wastes the least.")
    if made:
        return Text("It makes a point, where your opponent cannot land.")
    if not any(_shots(result, point) for point in _blots(result)):
        return Text("It leaves no lone man where it can be hit.")
    return Text("It best weighs progress against the risk to lone men.")
