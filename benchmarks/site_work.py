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
MOST_ACTIONS, SEARCHES = 20, 9


def actions() -> tuple[float, str]:
    """The milliseconds for a random action with its view in the median game, and a hash of the records."""
    means, records = [], hashlib.sha256()
    for game in stoher.catalog():
        match, random = stoher.new(game.id, seed=1), Random(1)
        seconds: list[float] = []
        while len(seconds) < MOST_ACTIONS and not match.over and (legal := match.actions()):
            action, start = random.choice(legal), time.perf_counter()
            match.play(action)
            match.view(0, lang="cs")
            seconds.append(time.perf_counter() - start)
        means += [statistics.mean(seconds)] if seconds else []
        records.update(match.save().encode())
    return 1000 * statistics.median(means), records.hexdigest()


def search() -> tuple[float, list[int]]:
    """Positions a second in the fastest of some searches, and the line that was found."""
    thinking_time.set(float("inf"))
    position, speeds = compact(chess.Board(MIDDLE_GAME)), []
    for _ in range(SEARCHES):
        start = time.perf_counter()
        found = ENGINE.think(position, [], Effort(500_000))
        speeds.append(found.positions / (time.perf_counter() - start))
    return max(speeds), found.line


if __name__ == "__main__":
    print(json.dumps([actions(), search()]))
