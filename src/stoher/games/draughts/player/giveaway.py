"""What a beginner plays at giveaway, and what can be seen in a move there without a search."""

from random import Random

from stoher.ai.advice import Advice
from stoher.ai.search import verdicts
from stoher.engine import Counted, Text
from stoher.games.draughts.moves import Move, after, moves
from stoher.games.draughts.rules import Draughts

BEGINNERS_GENEROSITY = 0.6  # How often it looks for a piece to give away.


def beginners_advice(game: Draughts, random: Random) -> Advice:
    is_generous = random.random() < BEGINNERS_GENEROSITY
    move = max(
        game.offered.values(),
        key=lambda move: (-len(move.taken), is_generous and _given(game, move) > 0, random.random()),
    )
    return Advice(game.written(move), merit(game, move) or verdicts.BEGINNERS_TRY)


def merit(game: Draughts, move: Move) -> Text | None:
    if given := _given(game, move):
        return Counted(
            "Your opponent then has to take {n} piece.", "Your opponent then has to take {n} pieces.", given
        )
    if any(len(other.taken) > len(move.taken) for other in game.offered.values()):
        return Counted("It takes only {n} piece.", "It takes only {n} pieces.", len(move.taken))
    return None


def _given(game: Draughts, move: Move) -> int:
    """The fewest pieces that the reply can take."""
    return min((len(reply.taken) for reply in moves(after(game.board, move), game.variant)), default=0)
