"""Chess on the analysis board. Stockfish gives the lines where it is installed."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar, cast

import chess

from stoher.analysis import WHITE, Analyst, Editor, Line, Notation, Search, Setup, Thought
from stoher.analysis.editor import side
from stoher.analysis.lines import LINES, LONGEST_LINE, SECONDS_A_LINE, Ply, Report
from stoher.engine import Flag, Match, Number, OneOf, Refusal, Seat, Text
from stoher.games.chess import stockfish
from stoher.games.chess.formats import fen, notation, pgn
from stoher.games.chess.rules import KINDS, Chess

if TYPE_CHECKING:
    from chess.engine import InfoDict

# For all three lines together, by effort.
STOCKFISH_POSITIONS = (20_000, 200_000, 1_500_000)
# Lichess turns Stockfish's hundredths of a pawn into a chance with this factor.
STEEPNESS = 0.00368208
MOST_HUNDREDTHS = 20_000  # Stockfish gives no more for anything but a mate.
_CASTLING = {"white_short": "K", "white_long": "Q", "black_short": "k", "black_long": "q"}
_NO_FILE = "-"


class ChessEditor(Editor[Chess]):
    pieces: ClassVar = {chess.piece_symbol(piece): KINDS[piece].name for piece in reversed(KINDS)}
    places = chess.SQUARE_NAMES

    white_short = Flag(False, Text("White may castle short"))
    white_long = Flag(False, Text("White may castle long"))
    black_short = Flag(False, Text("Black may castle short"))
    black_long = Flag(False, Text("Black may castle long"))
    en_passant = OneOf(Text("En passant"), {file: file for file in [_NO_FILE, *chess.FILE_NAMES]})
    move_number = Number(1, Text("Move number"), most=9999)

    def read(self, game: Chess) -> Setup:
        return _setup_of(game.board)

    def position(self, setup: Setup) -> str:
        board, fields = chess.BaseBoard.empty(), setup["fields"]
        for square, symbol in setup["pieces"].items():
            board.set_piece_at(chess.parse_square(square), chess.Piece.from_symbol(symbol))
        rights = "".join(letter for name, letter in _CASTLING.items() if fields[name]) or "-"
        passed = fields["en_passant"]
        if passed != _NO_FILE:
            passed += "6" if fields["turn"] == WHITE else "3"
        return f"{board.board_fen()} {fields['turn'][0]} {rights} {passed} 0 {fields['move_number']}"

    def tidied(self, setup: Setup) -> Setup:
        board = chess.Board(self.position(setup))
        if board.status() & chess.STATUS_INVALID_EP_SQUARE:
            board.ep_square = None
        return _setup_of(board)


def _setup_of(board: chess.Board) -> Setup:
    rights, passed = board.castling_xfen(), board.ep_square
    return Setup(
        pieces={chess.square_name(square): piece.symbol() for square, piece in board.piece_map().items()},
        fields={
            "turn": side(board.turn),
            **{name: letter in rights for name, letter in _CASTLING.items()},
            "en_passant": chess.square_name(passed)[0]
            if passed and board.has_legal_en_passant()
            else _NO_FILE,
            "move_number": min(board.fullmove_number, ChessEditor.move_number.most),
        },
    )


def _read(game: Chess, written: str, following: Sequence[str]) -> str:
    with suppress(ValueError):
        if move := game.board.parse_san(written):
            return move.uci()
    return notation.read_move(written, game).uci()


class ChessAnalyst(Analyst[Chess]):
    editor = ChessEditor()
    notation = Notation(pgn.NAME, _read, ends_with_the_result=True)

    def white(self, game: Chess) -> Seat:
        return game.white

    def written(self, game: Chess, action: str) -> str:
        return game.board.san(chess.Move.from_uci(action))

    def position(self, match: Match) -> str:
        return fen.write(match)

    def uses_own_player(self) -> bool:
        return not stockfish.find()

    def think(self, match: Match, search: Search) -> Thought:
        return _ask_stockfish(cast(Chess, match.game), search) or super().think(match, search)

    def for_outside_engine(self, match: Match) -> str:
        """With the moves since the last capture or pawn's move, so that it sees repetitions."""
        board = cast(Chess, match.game).board
        recent = board.copy(stack=board.halfmove_clock)
        return " ".join(["fen", recent.root().fen(), "moves", *(move.uci() for move in recent.move_stack)])

    def outside_line(self, match: Match, report: Report) -> Line:
        try:
            return _line(cast(Chess, match.game), report)
        except ValueError:
            raise Refusal(Text("The engine’s line cannot be played.")) from None


def _ask_stockfish(game: Chess, search: Search) -> Thought | None:
    """`None` if it is not installed, or fails. Each request has a process of its own, so none is left."""
    if not (program := stockfish.find()):
        return None
    from chess import engine as uci  # It is slow to import, and needs threads.

    effort = min(search.effort, len(STOCKFISH_POSITIONS) - 1)
    limit = uci.Limit(nodes=STOCKFISH_POSITIONS[effort], time=SECONDS_A_LINE)
    with suppress(uci.EngineError, OSError, KeyError), uci.SimpleEngine.popen_uci(program) as process:
        found = process.analyse(game.board, limit, multipv=LINES)
        return Thought(
            process.id.get("name", "Stockfish"),
            [_line(game, _report(each)) for each in found if each["pv"][0].uci() not in search.without],
            depth=found[0]["depth"],
            can_go_deeper=effort < len(STOCKFISH_POSITIONS) - 1,
        )
    return None


def _report(found: "InfoDict") -> Report:
    score = found["score"].relative
    return Report(
        moves=[move.uci() for move in found["pv"]], hundredths=score.score() or 0, mate=score.mate() or 0
    )


def _line(game: Chess, report: Report) -> Line:
    board, plies = game.board.copy(stack=False), []
    for action in report["moves"][:LONGEST_LINE] or [""]:
        plies.append(Ply(game.seat_of(board.turn), action, board.san_and_push(board.parse_uci(action))))
    if mate := report["mate"]:
        return Line(plies, float(mate > 0), wins_in=mate)
    hundredths = max(-MOST_HUNDREDTHS, min(MOST_HUNDREDTHS, report["hundredths"]))
    return Line(plies, 1 / (1 + math.exp(-STEEPNESS * hundredths)), hundredths / 100)


ANALYST = ChessAnalyst()
