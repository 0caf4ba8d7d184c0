"""What `static_site.py` times both here and in a browser's Python."""

import hashlib
import json
import statistics
import time
from random import Random

import chess

import stoher
from stoher.ai.advice import thinking_time
from stoher.ai.search.deepening import Effort
from stoher.games.chess.player.engine import ENGINE
from stoher.games.chess.player.position import compact

MIDDLE_GAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 9"
MOST_ACTIONS, SEARCHES = 60, 7


def actions() -> tuple[float, str]:
    """The mean milliseconds for a random action with its view, over all games, and a hash of the records."""
    seconds, count, records = 0.0, 0, hashlib.sha256()
    for game in stoher.catalog():
        match, random = stoher.new(game.id, seed=1), Random(1)
        for _ in range(MOST_ACTIONS):
            if match.over or not match.actions():
                break
            action, start = random.choice(match.actions()), time.perf_counter()
            match.play(action)
            match.view(0, lang="cs")
            seconds, count = seconds + time.perf_counter() - start, count + 1
        records.update(match.save().encode())
    return 1000 * seconds / count, records.hexdigest()


def search() -> tuple[float, list[int]]:
    """Positions a second, and the line that was found."""
    thinking_time.set(float("inf"))
    position, speeds = compact(chess.Board(MIDDLE_GAME)), []
    for _ in range(SEARCHES):
        start = time.perf_counter()
        found = ENGINE.think(position, [], Effort(500_000))
        speeds.append(found.positions / (time.perf_counter() - start))
    return statistics.median(speeds), found.line


def measured() -> str:
    return json.dumps([actions(), search()])
