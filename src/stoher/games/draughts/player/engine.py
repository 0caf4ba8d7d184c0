"""What a draughts position is worth, in hundredths of a man, and the search that uses it."""

import numpy as np

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.alpha_beta import Rules
from stoher.ai.search.bits import count, each
from stoher.games.draughts.moves import MEN, SQUARES
from stoher.games.draughts.player.perfect_play import EngineWithTables
from stoher.games.draughts.player.position import (
    BOARD,
    LAST_BIT,
    WAYS,
    Position,
    after,
    bits_of,
    gain,
    is_giveaway,
    is_pressed,
    likes_to_move,
    list_moves,
    passed,
    stepped,
)
from stoher.games.draughts.rules import QUIET_LIMIT

MAN, STEPPING_KING, FLYING_KING = 100, 140, 290


def _named(names: str) -> int:
    return bits_of(SQUARES[name] for name in names.split())


_GUARDS = _named("c1 e1 g1")  # They keep enemy men from being crowned.
_CENTRE = _named("c3 e3 d4 f4 c5 e5 d6 f6")
_LONG_DIAGONAL = _named("a1 b2 c3 d4 e5 f6 g7 h8")
_DOUBLE_CORNERS = _named("g1 h2 a7 b8")
_SIDES = _named("a1 a3 a5 a7 h2 h4 h6 h8")
_ROW, _COLUMN = np.divmod(2 * np.arange(LAST_BIT + 1), 9)
_DISTANCE = np.maximum(abs(_ROW[:, None] - _ROW), abs(_COLUMN[:, None] - _COLUMN))


@lean_kernel
def _material(position: Position, side: int) -> int:
    king = FLYING_KING if position.czech else STEPPING_KING
    return MAN * count(side & ~position.kings) + king * count(side & position.kings)


@lean_kernel
def _placing(position: Position) -> int:
    own, enemy = position.own, position.enemy
    men, kings, free = own & ~position.kings, own & position.kings, BOARD & ~own & ~enemy
    total = 4 * count(own & _CENTRE) + 2 * min(count(enemy & ~position.kings), 6) * count(men & _GUARDS)
    for way in WAYS:
        total += 3 * count(stepped(own if way > 0 else kings, way) & free)
    # Early on, spare moves are worth keeping. Later the men should run for the last row.
    urgency = max(-1, (MEN + 2 - count(own | enemy)) // 2)
    for man in each(men):
        total += urgency * _ROW[man]
    return total + 40 * (position.czech and kings & _LONG_DIAGONAL != 0)


@lean_kernel
def _lead_to_use(position: Position, strong: int, weak: int, lead: int) -> int:
    """The side with more material wants exchanges, and its kings close to their prey."""
    lead += lead * (2 * MEN - count(strong | weak)) // (8 + 8 * count(weak))
    if position.czech:
        # It takes three kings to catch a flying king, and four if it holds the long diagonal.
        needed = 4 if weak & position.kings & _LONG_DIAGONAL else 3
        return lead // 16 if weak & position.kings and count(strong) < needed else lead
    for hunter in each(strong & position.kings):
        nearest = 7
        for prey in each(weak):
            nearest = min(nearest, _DISTANCE[hunter, prey])
        lead += 4 * (7 - max(nearest, 2))
    return lead - 12 * count(weak & position.kings & _DOUBLE_CORNERS)


@lean_kernel
def _in_giveaway(position: Position) -> int:
    """Having moves to spare matters more than having few pieces. A king is easily made to capture."""
    own, kings = position.own, position.own & position.kings
    men, free = own & ~kings, BOARD & ~own & ~position.enemy
    total = -10 * count(own) - 25 * (kings != 0) - 7 * count(men & _SIDES)
    for man in each(men):
        total -= 3 * _ROW[man]
    for way in WAYS:
        total += 10 * count(stepped(own if way > 0 else kings, way) & free)
    return total


@lean_kernel
def evaluate(position: Position) -> int:
    if is_giveaway(position):
        return _in_giveaway(position) - _in_giveaway(passed(position))
    own, enemy = position.own, position.enemy
    lead = _material(position, own) - _material(position, enemy)
    if lead > MAN // 2:
        lead = _lead_to_use(position, own, enemy, lead)
    elif lead < -MAN // 2:
        lead = -_lead_to_use(position, enemy, own, -lead)
    value = lead + _placing(position) - _placing(passed(position))
    return value * (256 - position.quiet_turns) // 256  # A lead shrinks as the draw by quiet moves nears.


def _lead(position: Position) -> int:
    return position.own.bit_count() - position.enemy.bit_count()


_RULES = Rules(
    list_moves,
    after,
    passed,
    likes_to_move,
    is_pressed,
    gain,
    evaluate,
    QUIET_LIMIT,
    stalemate_wins=is_giveaway,
)
ENGINE = EngineWithTables(_RULES, __name__, _lead, three_to_one=90)
