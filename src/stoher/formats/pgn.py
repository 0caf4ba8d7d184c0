"""Chess in Portable Game Notation. White has seat 0."""

import re
from typing import cast

import chess

from stoher.engine import Match
from stoher.formats import results, scores
from stoher.formats.entry import Found, Heading, Opened, at_move, not_played, occasion, one_line, player_name
from stoher.formats.scores import Score
from stoher.games.board.chess import Chess

_ORDINARY = {"", "?", "standard", "normal", "chess", "classical", "from position", "fromposition"}
_CHESS960 = "Chess960"
_SHUFFLED = re.compile(r"960|fis+c?he|freestyle", re.IGNORECASE)
_FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞:", "KQRBNKQRBNx", "♙♟")
_COLUMNS_ONLY = re.compile(r"([a-h])x?([a-h])")


def found(score: Score) -> Found:
    names = [player_name(score.tag(colour)) for colour in ("white", "black")]
    heading = Heading(names, occasion(score.tag("event"), score.tag("date")), next(iter(score.results), ""))
    return Found(heading, lambda: _played(score, heading))


def _played(score: Score, heading: Heading) -> Opened:
    if (variant := score.tag("variant")).lower() not in _ORDINARY:
        raise not_played(_CHESS960 if _SHUFFLED.search(variant) else one_line(variant))
    score.check()
    match = Match(Chess, 2, {"position": _start(score.tag("fen"))}, heading.names)
    board = cast(Chess, match.game).board
    for move in score.moves:
        results.go_on(match)
        with at_move(board.fullmove_number, move):
            match.play(_plain(move, board))
    return Opened(match, results.conclude(match, score))


def _start(fen: str) -> str | None:
    """Editors often leave castling rights that the position has lost, and those are dropped."""
    try:
        board = chess.Board(fen, chess960=True)
    except ValueError:
        return fen or None  # The game itself says best what is wrong with it.
    shuffled = chess.BaseBoard.chess960_pos(board) is not None
    rights_by_column = re.search("[A-Ha-h]", "".join(fen.split()[2:3]))
    if board.has_chess960_castling_rights() and (shuffled or rights_by_column):
        raise not_played(_CHESS960)
    tidied = chess.Board(fen).fen()
    return None if tidied == chess.STARTING_FEN else tidied


def _plain(move: str, board: chess.Board) -> str:
    """A move as the game reads it: without figurines and judgements, and with a capture's row filled in."""
    move = re.sub(r"(?<=[1-8a-hO0QRBNDVSJ])x?[\W_]*(e\.?p\.?)?\W*$", "", move[:40].translate(_FIGURINES))
    if columns := _COLUMNS_ONLY.fullmatch(move):
        captures = [
            capture.uci()
            for capture in board.generate_legal_captures(board.pawns)
            if capture.uci()[:3:2] == columns[1] + columns[2]
        ]
        return captures[0] if len(captures) == 1 else move
    return re.sub(r"^P(?=[a-h])|/(?=[A-Z]$)", "", move)


def write(match: Match) -> str:
    game = cast(Chess, match.game)
    board = game.board.root()
    tags = {
        "Event": "?",
        "Site": "?",
        "Date": "????.??.??",
        "Round": "?",
        "White": match.names[game.white] or "?",
        "Black": match.names[1 - game.white] or "?",
        "Result": results.result_of(match, first=game.white),
    }
    if board.fen() != chess.STARTING_FEN:
        tags |= {"SetUp": "1", "FEN": board.fen()}
    moves = [board.san_and_push(move) for move in game.board.move_stack]
    return scores.written(tags | results.termination_tag(match), moves, game.first_ply)
