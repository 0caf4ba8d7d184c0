"""How chess is played at a given rating. `benchmarks/chess_ratings.py` measures the rungs of this ladder."""

from itertools import pairwise
from typing import NamedTuple

from stoher.ai.search.deepening import Effort
from stoher.games.chess import RATINGS
from stoher.games.chess.player.searching import ChessSearchPosition


class Manner(NamedTuple):
    effort: Effort
    lapses: float = 0  # The share of its moves that it makes as `easy` would.


_EFFORTS = ChessSearchPosition.efforts
RUNGS = {
    RATINGS["easy"]: Manner(_EFFORTS["medium"], lapses=1),
    1000: Manner(_EFFORTS["medium"], lapses=0.42),
    1300: Manner(_EFFORTS["medium"], lapses=0.15),
    RATINGS["medium"]: Manner(_EFFORTS["medium"]),
    RATINGS["hard"]: Manner(_EFFORTS["hard"]),
    2200: Manner(Effort(25_000, depth=12, noise=20)),
    RATINGS["best"]: Manner(_EFFORTS["best"]),
}


def manner_at(rating: int) -> Manner:
    """Between two rungs, the positions and the depth grow by a steady factor, and the errors fall evenly."""
    lower, upper = next(pair for pair in pairwise(RUNGS) if rating <= pair[1])
    (weak, many_lapses), (strong, few_lapses) = RUNGS[lower], RUNGS[upper]
    share = (rating - lower) / (upper - lower)
    effort = Effort(
        round(weak.positions * (strong.positions / weak.positions) ** share),
        round(weak.depth * (strong.depth / weak.depth) ** share),
        round(weak.noise + (strong.noise - weak.noise) * share),
    )
    return Manner(effort, many_lapses + (few_lapses - many_lapses) * share)
