"""Our `best` against a limited Stockfish: `python benchmarks/against_stockfish.py [GAMES] [FILE]`.

A hundred games take about 25 minutes. With a file, each result is saved, and a later run goes on from it.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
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
SECONDS = 0.12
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


def contest(games: range) -> Iterator[float]:
    preparation.make_ready(Chess)
    best, replies = matches.computer("best", SECONDS), []

    def ours(match: Match, random: Random) -> str:
        began, action = time.perf_counter(), best(match, random)
        replies.append(time.perf_counter() - began)
        return action

    with limited(ELO, engine.Limit(time=SECONDS)) as peer:
        for number in games:
            points = play(ours, peer, number)
            print(f"Game {number + 1}: {points:g} after {len(peer.scores)} turns each", flush=True)
            yield points
    if replies:
        print(f"Our mean reply took {sum(replies) / len(replies):.3f} s")


def main(games: int, file: Path | None) -> None:
    print(f"Elo {ELO}, {SECONDS} s a move: {matches.summary(matches.resumed(contest, games, file))}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100, Path(sys.argv[2]) if sys.argv[2:] else None)
