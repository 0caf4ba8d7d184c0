"""The exact values of draughts positions with four pieces or fewer, as `retrograde.py` writes them.

They are solved in memory when they are wanted, since that is quick and a download would be large.
"""

import math
import threading
import time
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import numpy as np

from stoher.games.draughts.player.position import COMPULSORY, HUFFING, LAST_BIT, Position
from stoher.games.draughts.player.retrograde import (
    KINGS,
    PIECES,
    TABLE_SIZE,
    Scope,
    Side,
    Values,
    armies,
    block,
    look_up,
    place_in_block,
    solve,
)
from stoher.games.draughts.rules import QUIET_LIMIT

# The two sides' numbers of pieces, the larger first. Each needs those with fewer in all.
ENDINGS = [(1, 1), (2, 1), (2, 2), (3, 1)]


class Tables:
    """For one set of rules, with no regard to the draws by repetition and by quiet moves."""

    def __init__(self, czech: int, capturing: int) -> None:
        self.values = np.zeros(TABLE_SIZE, np.int8)
        self.scope = Scope(Position(0, 0, 0, 0, czech, capturing, 0, 0), self.values)
        self._work = {ending: self._solving(*ending) for ending in ENDINGS}
        self._lock = threading.Lock()

    def solve(self, ending: tuple[int, int] | None = None, seconds: float = math.inf) -> bool:
        """This ending, or all of them. False if time runs out, and the next call then goes on from there."""
        end = time.perf_counter() + seconds
        for each in ENDINGS:
            if not ending or each == ending or sum(each) < sum(ending):
                while self._step(each):
                    if time.perf_counter() > end:
                        return False
        return True

    def _step(self, ending: tuple[int, int]) -> bool:
        with self._lock:
            return next(self._work[ending], False) is None

    def _solving(self, more: int, fewer: int) -> Iterator[None]:
        one = Side(armies(more), more, block(self.values, more, fewer))
        other = one if more == fewer else Side(armies(fewer), fewer, block(self.values, fewer, more))
        yield from solve(self.scope, one, other)


tables_for = cache(Tables)


def ending_of(position: Position) -> tuple[int, int]:
    own, enemy = position.own.bit_count(), position.enemy.bit_count()
    return max(own, enemy), min(own, enemy)


def has_tables(position: Position) -> bool:
    """Whether its rules have. With huffing, a position is more than its pieces."""
    return position.capturing != HUFFING


def is_solved(position: Position) -> bool:
    return has_tables(position) and ending_of(position) in ENDINGS and position.quiet_turns < QUIET_LIMIT


def is_at_hand(position: Position) -> bool:
    """Whether its value can be had with no wait."""
    return is_solved(position) and tables_for(position.czech, position.capturing).solve(
        ending_of(position), 0
    )


def prepare() -> None:
    """Uses each kernel, on the smallest ending."""
    tables = Tables(0, COMPULSORY)
    tables.solve(ENDINGS[0])
    position = tables.scope.rules._replace(own=1, enemy=2)
    look_up(tables.values, position)
    place_in_block(position)


class Ending:
    """The values from one position of a game, by all the rules. `twice` has what must not come up again."""

    def __init__(self, start: Position, twice: Iterable[Position]) -> None:
        self._start, self._tables = start, tables_for(start.czech, start.capturing)
        self._armies = _armies_of(start)
        self._tables.solve(ending_of(start))
        again = [
            each for each in twice if self._has_the_same_men(each) and look_up(self._tables.values, each)
        ]
        self._drawn = tuple(
            frozenset(place_in_block(position) for position in again if self._side(position) == side)
            for side in (0, 1)
        )

    def value(self, position: Position) -> int:
        """Of a later position, for its mover. Near the limit of quiet moves, a win may take longer."""
        value = look_up(self._tables.values, position)
        # Once the count starts afresh, the limit stops no win. `benchmarks/draughts_tables.py` checks that.
        if not (value and self._has_the_same_men(position)):
            return value
        if any(self._drawn):
            value = self._with_the_men_still(position, ends_there=False)
        if value and position.quiet_turns + abs(value) - 1 > QUIET_LIMIT:
            needed = abs(self._with_the_men_still(position, ends_there=True)) - 1
            return value if position.quiet_turns + needed <= QUIET_LIMIT else 0
        return value

    def _side(self, position: Position) -> int:
        return position.white ^ self._start.white

    def _has_the_same_men(self, position: Position) -> bool:
        return _armies_of(position) == self._armies[:: -1 if self._side(position) else 1]

    def _with_the_men_still(self, position: Position, ends_there: bool) -> int:
        # White's side comes first, so that the next turn finds the same work done.
        order = 1 if self._start.white else -1
        values = kings_moves(self._tables, self._armies[::order], self._drawn[::order], ends_there)
        return int(values[1 - position.white][place_in_block(position)])


def _armies_of(position: Position) -> tuple[tuple[int, int], ...]:
    """For the mover and the other: its number of pieces, and its men as it sees them."""
    own, enemy, kings = position[:3]
    enemy_men = int(f"{enemy & ~kings:0{LAST_BIT + 1}b}"[::-1], 2)
    return (own.bit_count(), own & ~kings), (enemy.bit_count(), enemy_men)


@lru_cache(maxsize=2)
def kings_moves(
    tables: Tables, sides: tuple[tuple[int, int], ...], drawn: tuple[frozenset[int], ...], ends_there: bool
) -> tuple[Values, Values]:
    """Solves again what can be reached by quiet moves. Each side is its number of pieces, and its men."""

    def side(size: int, men: int, rivals: int) -> Side:
        every = armies(size)
        values = np.zeros(len(block(tables.values, size, rivals)), np.int8)
        return Side(every[every[:, PIECES] & ~every[:, KINGS] == men], size, values)

    one, other = side(*sides[0], sides[1][0]), side(*sides[1], sides[0][0])
    scope = tables.scope._replace(men_stay=True, ends_there=ends_there)
    for _ in solve(scope, one, other, [list(places) for places in drawn]):
        pass
    return one.values, other.values
