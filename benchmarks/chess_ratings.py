"""The ratings of the chess levels and of some chameleons: `python benchmarks/chess_ratings.py [PLAYER ...]`.

Each plays Stockfish 15.1 at about its own rating. One that is too weak for that plays a stronger one of ours.
"""

import math
import statistics
import sys

import against_stockfish
import matches
from chess import engine

from stoher.ai import preparation
from stoher.contests.confidence import of_a_share
from stoher.games.chess.rules import Chess

# Who plays whom, and how many games. A number is Stockfish's `UCI_Elo`, of which 1350 is the lowest.
PAIRS: dict[str, tuple[int | str, int]] = {
    "elo-2200": (2200, 20),
    "hard": (2000, 40),
    "medium": (1700, 60),
    "elo-1500": (1500, 60),
    "elo-1300": (1350, 60),
    "elo-1100": ("elo-1300", 60),
    "elo-900": ("elo-1100", 60),
    "easy": ("elo-900", 60),
}
ADJUDICATED_FROM = 2000  # Weaker players often throw away a won game.


def deciding_depth(elo: int) -> int:
    """Where Stockfish 15.1 picks its move at this rating. More time would not change its play."""
    return 1 + int(((elo - 1346.6) / 143.4) ** (1 / 0.806))


def results(player: str, opponent: int | str, games: int) -> list[float]:
    ours = matches.computer(player)
    if isinstance(opponent, str):
        return [
            matches.points(*end)
            for end in matches.play(Chess, ours, matches.computer(opponent), range(games))
        ]
    with against_stockfish.limited(opponent, engine.Limit(depth=deciding_depth(opponent))) as peer:
        to_the_end = opponent < ADJUDICATED_FROM
        return [against_stockfish.play(ours, peer, number, to_the_end=to_the_end) for number in range(games)]


def lead(share: float) -> float:
    """The difference of rating that such a share of the points shows."""
    share = min(max(share, 0.001), 0.999)
    return 400 * math.log10(share / (1 - share))


def main(players: list[str]) -> None:
    preparation.make_ready(Chess)
    found: dict[int | str, tuple[float, float]] = {}  # Each rating, with the margin of its 95% interval.
    print("| Player | Against | Games | Its share | Rating |\n|---|---|---|---|---|")
    for player in players:
        opponent, games = PAIRS[player]
        points = results(player, opponent, games)
        least, most = map(lead, of_a_share(sum(points), games))
        base, doubt = (opponent, 0) if isinstance(opponent, int) else found.get(opponent, (math.nan, 0))
        rating, margin = found[player] = (
            base + lead(statistics.fmean(points)),
            math.hypot(doubt, (most - least) / 2),
        )
        against = f"Stockfish at {opponent}" if isinstance(opponent, int) else f"`{opponent}`"
        rough = f"{round(rating, -1):.0f} ± {round(margin, -1):.0f}"
        print(f"| `{player}` | {against} | {games} | {matches.share(points)} | {rough} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(PAIRS))
