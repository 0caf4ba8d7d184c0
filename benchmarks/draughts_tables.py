"""Check the draughts endgame tables, under each set of rules: `python benchmarks/draughts_tables.py`.

If every value follows from those one move later, distance and all, then the tables are right.
"""

import argparse
import math
import time
from random import Random

import numpy as np
from numba import njit

from stoher import ai
from stoher.ai.search.alpha_beta import Moves
from stoher.ai.search.bits import count
from stoher.ai.search.memory import MOST_MOVES
from stoher.engine import Match
from stoher.games.draughts import moves as plain
from stoher.games.draughts.player import prepare
from stoher.games.draughts.player.position import (
    Position,
    after,
    bit_of,
    compact,
    is_giveaway,
    list_moves,
)
from stoher.games.draughts.player.retrograde import (
    KINGS,
    PIECES,
    TURNED_KINGS,
    TURNED_PIECES,
    Armies,
    Values,
    armies,
    look_up,
)
from stoher.games.draughts.player.tables import ENDINGS, Ending, tables_for
from stoher.games.draughts.rules import QUIET_LIMIT, Draughts

# Chinook's count of the positions with four pieces. It includes those where one side has them all.
PUBLISHED = 7_092_774
SIZES = sorted({sizes for ending in ENDINGS for sizes in (ending, ending[::-1])})
OPTIONS: list[dict[str, object]] = [
    {"rules": rules, **more}
    for rules in ("english", "czech")
    for more in ({}, {"forced_capture": False}, {"giveaway": True})
]


@njit  # type: ignore[untyped-decorator]
def check(table: Values, rules: Position, own: Armies, enemy: Armies, moves: Moves, found: Values) -> int:
    """Copies each position's value, or -128 where pieces overlap. Returns how many disagree with a move."""
    wrong, size = 0, count(own[0, PIECES]) + count(enemy[0, PIECES])
    for row in range(len(own)):
        for column in range(len(enemy)):
            pieces, rivals = own[row, PIECES], enemy[column, TURNED_PIECES]
            found[row, column] = -128
            if count(pieces | rivals) < size:
                continue
            kings = own[row, KINGS] | enemy[column, TURNED_KINGS]
            position = Position(pieces, rivals, kings, 1, rules.czech, rules.capturing, 0, 0)
            listed = list_moves(position, moves, False)
            best = 999 if is_giveaway(position) and not listed else -999
            for move in moves[:listed]:
                reply = look_up(table, after(position, move))
                best = max(best, np.sign(reply) * (abs(reply) + 1 - 1000))
            found[row, column] = look_up(table, position)
            wrong += found[row, column] != np.sign(best) * (1000 - abs(best))
    return wrong


def board_of(own: Armies, enemy: Armies) -> plain.Position:
    sets = own[PIECES], enemy[TURNED_PIECES], own[KINGS] | enemy[TURNED_KINGS]
    white, black, kings = (sum(1 << at for at in plain.DARK if bits >> bit_of(at) & 1) for bits in sets)
    return plain.Position(white, black, kings, True)


def ends_as_foretold(board: plain.Position, options: dict[str, object], value: int) -> bool:
    """`best` plays both sides of a real game."""
    match = Match(
        Draughts, 2, options | {"position": plain.write_position(board, plain.ALGEBRAIC), "first": 0}
    )
    while match.choice:
        match.play(ai.advise(match, "best", Random(0)).action)
    assert match.outcome
    return (list(match.outcome.winners), len(match.log)) == ([int(value < 0)], abs(value) - 1)


def examine(options: dict[str, object], games: int) -> str:
    game = Match(Draughts, 2, options).game
    assert isinstance(game, Draughts)
    rules, random = compact(game.board, game.variant), np.random.default_rng(1)
    tables, seconds = tables_for(rules.czech, rules.capturing), []
    for ending in ENDINGS:
        began = time.process_time()
        tables.solve(ending)
        seconds.append(time.process_time() - began)
    wrong = with_four = drawn = longest = too_slow = 0
    foretold = []
    for sizes in SIZES:
        own, enemy = map(armies, sizes)
        found = np.empty((len(own), len(enemy)), np.int8)
        wrong += check(tables.values, rules, own, enemy, np.empty(MOST_MOVES, np.int64), found)
        if sum(sizes) == 4:
            with_four += int(np.sum(found != -128))
            drawn += int(np.sum(found == 0))
        plies = np.where(found == -128, 0, abs(found)) - 1
        longest = max(longest, plies[found > 0].max())
        # Sorted by their men, since positions with the same men are solved again together.
        slow = [
            compact(board_of(own[a], enemy[b]), game.variant) for a, b in np.argwhere(plies > QUIET_LIMIT)
        ]
        for position in sorted(slow, key=lambda each: (each.own & ~each.kings, each.enemy & ~each.kings)):
            too_slow += not Ending(position, []).value(position)
        for place in [plies.argmax(), *random.choice(np.flatnonzero(plies > 0), games)]:
            a, b = divmod(int(place), len(enemy))
            foretold.append(ends_as_foretold(board_of(own[a], enemy[b]), options, int(found[a, b])))
    one_sided = 2 * sum(math.comb(28, men) * math.comb(32 - men, 4 - men) for men in range(5))
    assert with_four + one_sided == PUBLISHED
    return (
        f"| {options} | {wrong} | {too_slow} | {sum(foretold)} of {len(foretold)} "
        f"| {drawn / with_four:.1%} of {with_four:,} | {longest} | {seconds[2]:.2f} s, {seconds[3]:.2f} s |"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each division of the pieces")
    games = parser.parse_args().games
    list(prepare())
    print("| Rules | Wrong | Stopped by the limit | As foretold | Drawn | Longest win | 2 v 2, 3 v 1 |")
    print("|---" * 7 + "|")
    for options in OPTIONS:
        print(examine(options, games), flush=True)
