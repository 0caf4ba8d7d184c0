"""Chess as a child plays it: take what it notices, bring pieces forward, and never ask about the reply."""

from random import Random

import chess

from stoher.ai.advice import Advice
from stoher.ai.search.verdicts import BEGINNERS_TRY
from stoher.engine import Text
from stoher.games.chess.rules import KINDS, victim

SEES_A_MATE = 0.5
# How often it notices that it can take the piece that has just moved, and any other.
SEES_THE_LAST_MOVED, SEES_ANOTHER = 0.85, 0.3
NOISE = 0.3  # In pawns.


def advise(board: chess.Board, random: Random) -> Advice:
    sees_mate, attention = random.random() < SEES_A_MATE, random.random()
    last_moved = chess.BB_SQUARES[board.peek().to_square] if board.move_stack else chess.BB_ALL
    noticed = chess.SquareSet(
        chess.BB_ALL if attention < SEES_ANOTHER else last_moved if attention < SEES_THE_LAST_MOVED else 0
    )
    move = max(
        board.legal_moves,
        key=lambda move: (
            sees_mate and board.gives_checkmate(move),
            _appeal(board, move, noticed) + random.gauss(0, NOISE),
        ),
    )
    if board.gives_checkmate(move):
        return Advice(move.uci(), Text("It is checkmate."))
    if taken := kind_taken(board, move):
        return Advice(move.uci(), Text("It takes {victim}.", victim=KINDS[taken].taken))
    return Advice(move.uci(), BEGINNERS_TRY)


def kind_taken(board: chess.Board, move: chess.Move) -> chess.PieceType | None:
    square = victim(board, move)
    return None if square is None else board.piece_type_at(square)


def centrality(square: chess.Square) -> int:
    return sum(min(line, 7 - line) for line in divmod(square, 8))


def _appeal(board: chess.Board, move: chess.Move, noticed: chess.SquareSet) -> float:
    gains = (move.to_square in noticed and kind_taken(board, move), move.promotion)
    material = sum(KINDS[kind].worth for kind in gains if kind)
    if board.piece_type_at(move.from_square) == chess.KING:
        return material + (0.5 if board.is_castling(move) else -0.3)
    return material + 0.1 * (centrality(move.to_square) - centrality(move.from_square))
