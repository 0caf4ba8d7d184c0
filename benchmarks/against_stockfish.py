"""Our `best` against a limited Stockfish: `python benchmarks/against_stockfish.py [SECONDS]`.

A hundred games take about 40 minutes. With `--file`, each result is saved, and a later run goes on from it.
"""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

import chess
import matches
from chess import engine

from stoher.ai import preparation
from stoher.engine import Match
from stoher.games.chess import stockfish
from stoher.games.chess.rules import Chess

ELO = 2500
OPENING_TURNS = 6
# To save time, Stockfish's own scores at its last turns can decide a game, for either side alike.
WON, WON_TURNS = 400, 3
DRAWN, DRAWN_TURNS, DRAWN_FROM_TURN = 5, 10, 50


class Peer:
    """Stockfish as a player. It notes how it judged each of its turns in the present game."""

    def __init__(self, process: engine.SimpleEngine, limit: engine.Limit) -> None:
        self._process, self._limit = process, limit
        self.scores: list[int] = []

    def __call__(self, match: Match, random: Random) -> str:
        assert isinstance(match.game, Chess)
        # A limited Stockfish weighs four moves, and `play` would give the score of the worst.
        with self._process.analysis(
            match.game.board, self._limit, game=match, info=engine.INFO_SCORE
        ) as search:
            move = search.wait().move
            self.scores.append(search.multipv[0]["score"].relative.score(mate_score=100_000))
        return str(move or chess.Move.null())


@contextmanager
def limited(elo: int, limit: engine.Limit) -> Iterator[Peer]:
    with engine.SimpleEngine.popen_uci(
        stockfish.find() or sys.exit("Stockfish is not installed.")
    ) as process:
        process.configure({"UCI_LimitStrength": True, "UCI_Elo": elo, "Threads": 1})
        yield Peer(process, limit)


def opening(match: Match, random: Random) -> None:
    """A weak level's moves, which are sensible and seldom the same."""
    for _ in range(OPENING_TURNS):
        match.play(matches.computer("medium")(match, random))


def verdict(scores: Sequence[int]) -> float | None:
    """Our points, if Stockfish's scores decide the game."""
    if len(scores) >= WON_TURNS and min(scores[-WON_TURNS:]) >= WON:
        return 0
    if len(scores) >= WON_TURNS and max(scores[-WON_TURNS:]) <= -WON:
        return 1
    return 0.5 if len(scores) >= DRAWN_FROM_TURN and max(map(abs, scores[-DRAWN_TURNS:])) <= DRAWN else None


def play(ours: matches.Player, peer: Peer, number: int, *, to_the_end: bool = False) -> float:
    """Each opening is played with both colours."""
    deal, seat = divmod(number, 2)
    match, random = Match(Chess, 2, {}), Random(f"game {number}")
    opening(match, Random(f"opening {deal}"))
    peer.scores.clear()
    while match.choice:
        if not to_the_end and (points := verdict(peer.scores)) is not None:
            return points
        match.play((ours if match.choice.seat == seat else peer)(match, random))
    return matches.points(match, seat)


def contest(seconds: float, games: range) -> Iterator[float]:
    preparation.make_ready(Chess)
    best, replies = matches.computer("best", seconds), []

    def ours(match: Match, random: Random) -> str:
        began, action = time.perf_counter(), best(match, random)
        replies.append(time.perf_counter() - began)
        return action

    with limited(ELO, engine.Limit(time=seconds)) as peer:
        for number in games:
            points = play(ours, peer, number)
            print(f"Game {number + 1}: {points:g} after {len(peer.scores)} turns each", flush=True)
            yield points
    if replies:
        print(f"Our mean reply took {sum(replies) / len(replies):.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float, nargs="?", default=0.25, help="for each side's move")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--file", type=Path)
    given = parser.parse_args()
    results = matches.resumed(partial(contest, given.seconds), given.games, given.file)
    print(f"Elo {ELO}, {given.seconds} s a move: {matches.summary(results)}")


if __name__ == "__main__":
    main()
