"""Computer players against each other.

Each game has its own seeds, and the results are added up in order, so it does not matter who plays which.
"""

import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from itertools import chain, islice
from random import Random
from typing import NamedTuple, TypeAlias

from stoher.bots import advise, checked_opponent, confidence, opponents
from stoher.bots.advice import thinking_time
from stoher.engine import Dice, Game, Match

RANDOM = "random"
# Random moves would hardly ever solve a puzzle, so after this many the player gives up.
PUZZLE_PATIENCE = 100
# Starting other processes takes about this many seconds, so a run that is over by then does without them.
HEAD_START = 1.0
_MOST_ON_WINDOWS = 61

Seeds: TypeAlias = tuple[int, int]  # For the dice, and for the players.


@dataclass(frozen=True)
class Results:
    """By seat. A shared win counts for each of the winners. Intervals are at 95 %, and wins' are shares."""

    games: int
    wins: list[int]
    without_winner: int
    mean_scores: list[float]
    win_intervals: list[tuple[float, float]]
    score_intervals: list[tuple[float, float] | None]


class _Ending(NamedTuple):
    winners: Sequence[int]
    scores: Sequence[float]


class _Contest(NamedTuple):
    rules: type[Game]
    bots: Sequence[str]
    options: Mapping[str, object]
    must_repeat: bool

    def play(self, seeds: Seeds, deadline: float = math.inf) -> _Ending | None:
        """`None` if the game was not over in time."""
        context = copy_context()
        if self.must_repeat:
            context.run(thinking_time.set, math.inf)
        match, random = (
            Match(self.rules, len(self.bots), self.options, dice=Dice.fair(seeds[0])),
            Random(seeds[1]),
        )
        while match.outcome is None:
            if time.monotonic() >= deadline:
                return None
            context.run(self._step, match, random)
        return _Ending(list(match.outcome.winners), list(match.game.scores()))

    def play_all(self, batch: Sequence[Seeds]) -> list[_Ending]:
        return list(filter(None, map(self.play, batch)))

    def _step(self, match: Match, random: Random) -> None:
        choice = match.open_choice()
        if (bot := self.bots[choice.seat]) != RANDOM:
            match.play(advise(match.game, choice, bot, random).action)
        elif self.rules.kind == "matchsticks" and len(match.log) >= PUZZLE_PATIENCE:
            match.resign(choice.seat)
        else:
            match.play(random.choice(choice.actions))


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    rules: type[Game],
    bots: Sequence[str],
    games: int,
    seed: int | None,
    options: Mapping[str, object],
    *,
    jobs: int = 1,
    after_each: Callable[[], object] = lambda: None,
) -> Results:
    for bot in bots:
        checked_opponent(bot, [*opponents(rules), RANDOM])
    source = Random(seed)
    seeds = ((source.getrandbits(64), source.getrandbits(64)) for _ in range(games))
    wins, totals, squares, without_winner = [0] * len(bots), [0.0] * len(bots), [0.0] * len(bots), 0
    for winners, scores in _endings(
        _Contest(rules, bots, options, seed is not None), seeds, min(jobs, games)
    ):
        without_winner += not winners
        for seat, score in enumerate(scores):
            wins[seat] += seat in winners
            totals[seat] += score
            squares[seat] += score**2
        after_each()
    return Results(
        games,
        wins,
        without_winner,
        [total / games for total in totals],
        [confidence.of_a_share(won, games) for won in wins],
        [confidence.of_a_mean(*sums, games) for sums in zip(totals, squares, strict=True)],
    )


def _endings(contest: _Contest, seeds: Iterator[Seeds], jobs: int) -> Iterator[_Ending]:
    deadline = time.monotonic() + HEAD_START if jobs > 1 else math.inf
    for played, each in enumerate(seeds):
        if (ending := contest.play(each, deadline)) is None:
            yield from _in_other_processes(contest, chain([each], seeds), jobs, played)
            return
        yield ending


def _in_other_processes(
    contest: _Contest, seeds: Iterator[Seeds], jobs: int, played: int
) -> Iterator[_Ending]:
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    # Spawning is all that Windows has, and is the only way that is safe beside threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _begin_work)
    strangers = set(multiprocessing.active_children())
    waiting: deque[Future[list[_Ending]]] = deque()
    began = time.monotonic() - HEAD_START
    try:
        while True:
            # A batch takes about a fifth of a second, by the speed so far.
            size = 1 + int(played / (time.monotonic() - began + 1) / jobs / 5)
            while len(waiting) < 4 * jobs and (batch := list(islice(seeds, size))):
                waiting.append(pool.submit(contest.play_all, batch))
            if not waiting:
                return
            endings = waiting.popleft().result()
            played += len(endings)
            yield from endings
    finally:
        for worker in set(multiprocessing.active_children()) - strangers if waiting else ():
            worker.terminate()  # The run was interrupted, and a game of chess may take a minute.
        pool.shutdown()


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent alone.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
