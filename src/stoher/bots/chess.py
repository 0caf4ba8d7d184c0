"""Chess, by a search that counts material and likes pieces in the centre."""

from functools import cache
from random import Random

import chess

from stoher.bots.advice import Advice, Level
from stoher.bots.search import Search, is_won
from stoher.engine import Choice, Text
from stoher.games.board.chess import KINDS, Chess, victim

DEEPEST = {"medium": 1, "hard": 2, "best": 12}
MOST_POSITIONS = 12_000
PAWN = 100
# For each step nearer the centre.
CENTRE = {chess.PAWN: 0, chess.KNIGHT: 11, chess.BISHOP: 6, chess.ROOK: 2, chess.QUEEN: 2}
MOST_PIECES_IN_AN_ENDING = 5  # Besides kings and pawns.


def advise(game: Chess, choice: Choice, level: Level, random: Random) -> Advice:
    board, candidates = game.board, list(game.offered.values())
    random.shuffle(candidates)
    search = _Search(board)
    if level == "easy":
        # A beginner takes what is offered, and never asks what the reply will be.
        move = max(
            candidates, key=lambda move: -search.evaluate(search.after(board, move)) + random.gauss(0, 40)
        )
        move = next((mate for mate in candidates if board.gives_checkmate(mate)), move)
        return Advice(move.uci(), _why(board, move, 0))
    move, value = search.best(board.copy(stack=False), candidates, DEEPEST[level])
    return Advice(move.uci(), _why(board, move, value))


class _Search(Search[chess.Board, chess.Move]):
    def __init__(self, board: chess.Board) -> None:
        super().__init__(MOST_POSITIONS)
        self._played = board.copy()
        pieces = board.occupied & ~board.pawns & ~board.kings
        self._tables = _tables(ending=pieces.bit_count() <= MOST_PIECES_IN_AN_ENDING)

    def moves(self, position: chess.Board) -> list[chess.Move]:
        return list(position.legal_moves)

    def after(self, position: chess.Board, move: chess.Move) -> chess.Board:
        following = position.copy(stack=False)
        following.push(move)
        return following

    def evaluate(self, position: chess.Board) -> int:
        value = 0
        for (kind, colour), table in self._tables.items():
            for square in chess.scan_forward(position.pieces_mask(kind, colour)):
                value += table[square]
        if abs(value) > 4 * PAWN and position.occupied.bit_count() < 10:
            # To give mate, the stronger king must come close.
            closeness = 14 - chess.square_manhattan_distance(*chess.scan_forward(position.kings))
            value += 12 * closeness if value > 0 else -12 * closeness
        return value if position.turn else -value

    def gain(self, position: chess.Board, move: chess.Move) -> int:
        prize = position.piece_type_at(move.to_square) or move.promotion
        return 10 * prize - (position.piece_type_at(move.from_square) or 0) if prize else 0

    def repeats(self, move: chess.Move) -> bool:
        self._played.push(move)
        drawn = (
            self._played.is_repetition(2)
            or self._played.is_stalemate()
            or self._played.is_insufficient_material()
        )
        self._played.pop()
        return drawn

    def unsettled(self, position: chess.Board) -> tuple[list[chess.Move], bool]:
        if position.is_check():
            return self.moves(position), True
        return [move for move in position.generate_legal_captures() if _may_pay(position, move)], False

    def is_stalemate(self, position: chess.Board) -> bool:
        return not position.is_check()


def _worth_on(board: chess.Board, square: chess.Square) -> int:
    return KINDS[board.piece_type_at(square) or chess.PAWN].worth


def _may_pay(board: chess.Board, move: chess.Move) -> bool:
    """Taking a defended piece with a dearer one is not worth a look."""
    cheap_enough = _worth_on(board, move.from_square) <= _worth_on(board, move.to_square)
    return cheap_enough or not board.is_attacked_by(not board.turn, move.to_square)


@cache
def _tables(ending: bool) -> dict[tuple[chess.PieceType, chess.Color], list[int]]:
    """What each piece is worth to White on each square."""
    tables = {}
    for kind in KINDS:
        white = [
            PAWN * KINDS[kind].worth + _placing(kind, *divmod(square, 8), ending) for square in chess.SQUARES
        ]
        tables[kind, chess.WHITE] = white
        tables[kind, chess.BLACK] = [-white[chess.square_mirror(square)] for square in chess.SQUARES]
    return tables


def _placing(kind: chess.PieceType, row: int, column: int, ending: bool) -> int:
    central_column = min(column, 7 - column)
    central = central_column + min(row, 7 - row)
    if kind == chess.PAWN:
        return 3 * row * row if ending else (row - 1) * (0, 1, 4, 11)[central_column]
    if kind == chess.KING:
        return 12 * central if ending else -30 * row + (20, 40, 15, 0)[central_column]
    return CENTRE[kind] * central - 10 * (row == 0 and kind in (chess.KNIGHT, chess.BISHOP))


def _why(board: chess.Board, move: chess.Move, value: int) -> Text:
    square = victim(board, move)
    attackers = board.attackers(not board.turn, move.from_square)
    undefended = not board.is_attacked_by(board.turn, move.from_square)
    if board.gives_checkmate(move):
        return Text("It is checkmate.")
    if is_won(value):
        return Text("It wins, whatever your opponent does.")
    if square is not None:
        return Text("It takes {victim}.", victim=KINDS[board.piece_type_at(square) or chess.PAWN].taken)
    if board.is_check():
        return Text("It is the best way out of check.")
    if board.is_castling(move):
        return Text("Castling shelters the king, and brings out a rook.")
    if move.promotion:
        return Text("The pawn reaches the last row, and becomes a stronger piece.")
    if any(
        undefended or _worth_on(board, attacker) < _worth_on(board, move.from_square)
        for attacker in attackers
    ):
        return Text("That piece is attacked, so it moves away.")
    if board.gives_check(move):
        return Text("It gives check.")
    return Text("Looking a few moves ahead, it leaves your pieces best placed.")
