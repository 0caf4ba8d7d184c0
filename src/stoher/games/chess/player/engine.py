"""The search, put together with the kernels of chess."""

from stoher.ai.search.alpha_beta import Rules
from stoher.ai.search.deepening import Engine
from stoher.games.chess.player import net
from stoher.games.chess.player.evaluation import evaluate, evaluate_with_notes
from stoher.games.chess.player.position import (
    WORTH,
    Position,
    after,
    falls_short,
    gain,
    has_pieces,
    is_check,
    landing,
    list_moves,
    passed,
)

QUIET_LIMIT = 100


def _lead(position: Position) -> int:
    own, enemy, pawns, knights, diagonal, straight, *_ = position
    kinds = [pawns, knights, diagonal & ~straight, straight & ~diagonal, diagonal & straight]
    return sum(
        int(worth) * ((pieces & own & 2**64 - 1).bit_count() - (pieces & enemy & 2**64 - 1).bit_count())
        for worth, pieces in zip(WORTH[1:-1], kinds, strict=True)
    )


_RULES = Rules(
    list_moves,
    after,
    passed,
    has_pieces,
    is_check,
    gain,
    evaluate,
    QUIET_LIMIT,
    stalemate_draws=True,
    margin=55,
    caution=0.0,
    falls_short=falls_short,
    landing=landing,
    evaluate_with_notes=evaluate_with_notes,
    notes=net.NOTES,
)
ENGINE = Engine(_RULES, __name__, _lead, three_to_one=225)
