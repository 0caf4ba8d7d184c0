"""Chess in Portable Game Notation. White has seat 0."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import cast

import chess

from stoher.engine import Match, Seat, Step, Text
from stoher.formats.entry import Found, Heading, Opened, at_move
from stoher.formats.headings import is_white_to_move
from stoher.formats.movetext import clock_times, reading, results, writing
from stoher.formats.movetext.game_text import GameText
from stoher.formats.movetext.main_line import MainLine
from stoher.formats.readers import MovetextReader
from stoher.games.chess.formats import notation, variants
from stoher.games.chess.rules import Chess

NAME = "pgn"
# PDN has the same syntax. Its FEN lists each side's squares, and its games open with 11-15 or c3-d4.
_PDN_FEN = re.compile(r"[WB?] ?: ?[WB]", re.IGNORECASE)
_PDN_FIRST_MOVE = re.compile(r"(?!0-0)\d\d?[-x:]\d|[aceg]3?[-x:]?[bdfh]4", re.IGNORECASE)


def recognises(source: GameText, suffix: str) -> bool:
    """Anything that is not plainly PDN counts, so that a damaged game is told what is wrong with it."""
    if source.game_type:
        return source.game_type == "0"
    if fen := source.tag("FEN"):
        return not _PDN_FEN.match(fen)
    if move := source.plain_first_move:
        return not _PDN_FIRST_MOVE.match(move)
    return suffix != ".pdn"


def found(source: GameText) -> Found:
    heading = reading.heading_of(source, ("White", "Black"))
    return Found(NAME, heading, partial(_played, source, heading))


READER = MovetextReader(recognises, found)


def _played(source: GameText, heading: Heading) -> Opened:
    """The moves are made on a bare board. A `Match` lists all legal moves each turn, and is five times
    slower.
    """
    variants.check(source)
    line = reading.checked_line(source)
    options = Chess.checked_options({"position": variants.starting_position(_fen(source, line))}, 2)
    game, steps = Chess(2, options), []
    board = game.board
    if line.begins_with_a_reply and board.turn == chess.WHITE:
        line.remarks.append(
            Text("The first move is numbered as Black’s, but White is to move, and plays it.")
        )
    zeros = len(line.moves) if line.ends_in_zeros else None
    for count, written in enumerate(line.moves, start=1):
        if count == zeros and _is_a_double_forfeit(source, heading, line, board):
            line.take_last_move_as_result()
            break
        try:
            move = board.parse_san(written)
        except ValueError:
            move = chess.Move.null()
        if not move:
            with at_move(board.fullmove_number, written):
                move = notation.read_move(written + notation.take_promotion(written, line.notes[count]), game)
        steps.append(_step(0 if board.turn else 1, move.from_square, move.to_square, move.promotion))
        board.push(move)
    return reading.opened(game, game.white, options, heading, source, line, steps)


def _fen(source: GameText, line: MainLine) -> str:
    """If it gives only the board, a first move such as 1... Kg7 or a caption may say that Black starts."""
    fen = source.tag("FEN")
    black_starts = line.begins_with_a_reply or is_white_to_move(source.before) is False
    return f"{fen} b" if len(fen.split()) == 1 and black_starts else fen


def _is_a_double_forfeit(source: GameText, heading: Heading, line: MainLine, board: chess.Board) -> bool:
    """Whether a last 0-0 is the result, and not castling on this board. A doubtful case gets a remark."""
    if heading.result != results.BOTH_LOSE:
        return len(line.moves) == 1 and not source.tag("FEN")
    if not any(map(board.is_kingside_castling, board.generate_castling_moves())):
        return True
    if line.last_numbered == len(line.moves):
        return False
    lacks_its_number = line.last_numbered and board.turn == chess.WHITE
    if not (lacks_its_number or {"O-O", "O-O-O"} & {*line.moves}):
        line.remarks.append(Text("The last 0-0 is taken for the result. If it is castling, write it as O-O."))
    return True


@cache
def _step(seat: Seat, origin: chess.Square, target: chess.Square, promotion: chess.PieceType | None) -> Step:
    """Cached to save memory: there are only a few thousand different moves."""
    return Step(seat, chess.Move(origin, target, promotion).uci())


def write(match: Match) -> str:
    game = cast(Chess, match.game)
    root = game.board.root()
    own = writing.UNKNOWN_TAGS | {
        "White": match.names[game.white] or "?",
        "Black": match.names[1 - game.white] or "?",
        "Result": results.result_of(match, first=game.white),
    }
    own |= clock_times.tags(match, game.white)
    if root.fen() != chess.STARTING_FEN:
        own |= {"SetUp": "1", "FEN": root.fen()}

    def in_san(actions: Sequence[str]) -> list[str]:
        board, moves = root.copy(), []
        with suppress(ValueError):
            for action in actions:
                moves.append(board.san_and_push(board.parse_uci(action)))
        return moves

    tags = writing.tags_of(match, own)
    result = results.standard(tags["Result"]) or own["Result"]
    # After the moves, other programs would take a double forfeit for castling.
    terminator = results.UNFINISHED if result == results.BOTH_LOSE else result
    return writing.write(match, tags, writing.Notation(in_san, notation.spell, game.first_ply), terminator)
