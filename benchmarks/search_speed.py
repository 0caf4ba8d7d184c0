"""How fast the players of the games of thought search and reply: `python benchmarks/search_speed.py`.

The positions are every eighth of a game between two `medium` players.
"""

import statistics
import time
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

import matches

from stoher.ai import preparation
from stoher.ai.advice import thinking_time
from stoher.ai.search.deepening import Effort, SearchResult
from stoher.engine import Match
from stoher.games.chess.player import position as chess
from stoher.games.chess.player.engine import ENGINE as CHESS
from stoher.games.draughts.player import position as draughts
from stoher.games.draughts.player.engine import ENGINE as DRAUGHTS
from stoher.games.morris.player import position as morris
from stoher.games.morris.player.engine import ENGINE as MORRIS
from stoher.registry import find_game

SET_UPS: list[tuple[str, int, dict[str, object]]] = [
    ("chess", 2, {}),
    ("draughts", 2, {"rules": "english"}),
    ("draughts", 2, {"rules": "czech"}),
    ("morris", 2, {}),
    ("chinese-checkers", 2, {}),
    ("chinese-checkers", 6, {}),
]
EFFORT = Effort(500_000)
TURNS, EVERY = 80, 8
CLOCK = thinking_time.get()


def samples(name: str, players: int, options: Mapping[str, object]) -> Iterator[Match]:
    match, random = Match(find_game(name), players, options), Random(1)
    preparation.make_ready(match.rules)
    while match.choice and len(match.log) < TURNS:
        if len(match.log) % EVERY == EVERY - 1:
            yield match
        match.play(matches.computer("medium")(match, random))


def search(game: Any) -> SearchResult | None:
    """Chinese checkers plans with a beam instead."""
    match game.id:
        case "chess":
            return CHESS.think(chess.compact(game.board), [], EFFORT)
        case "draughts":
            return DRAUGHTS.think(draughts.compact(game.board, game.variant), [], EFFORT)
        case "morris":
            return MORRIS.think(morris.compact(game.board, game.mover, game.flying), [], EFFORT)
    return None


def main() -> None:
    print("| Game | Positions a second | Median depth in plies | Mean reply of `best` | Slowest reply |")
    print("|---|---|---|---|---|")
    for name, players, options in SET_UPS:
        thoughts, searching, replies = [], 0.0, []
        for match in samples(name, players, options):
            start = time.perf_counter()
            if thought := search(match.game):
                thoughts.append(thought)
            searched = time.perf_counter()
            matches.computer("best", CLOCK)(match, Random(1))
            searching += searched - start
            replies.append(time.perf_counter() - searched)
        speed = f"{sum(thought.positions for thought in thoughts) / searching:,.0f}" if thoughts else ""
        depth = statistics.median_low(thought.depth for thought in thoughts) if thoughts else ""
        title = ", ".join(map(str, [name, *options.values(), *[players] * (players > 2)]))
        print(f"| {title} | {speed} | {depth} | {statistics.fmean(replies):.2f} s | {max(replies):.2f} s |")


if __name__ == "__main__":
    main()
