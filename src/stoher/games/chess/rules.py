"""Chess. python-chess decides what is legal. This module adds the events, the view and the messages."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import NamedTuple

import chess

from stoher.engine import Event, HeadStart, Outcome, Refusal, Seat, Starter, Text, View, Written, quoted
from stoher.games.chess import opening_names
from stoher.parts.notated_game import NotatedGame
from stoher.parts.position_game import PLAY_ON, REPETITION


class Kind(NamedTuple):
    """A kind of piece. It has three names, since Czech uses different cases when it moves and is taken."""

    worth: int
    letter: Text | str
    name: Text
    moving: Text
    taken: Text
    how: Text


KINDS = {
    chess.PAWN: Kind(
        1,
        "",
        Text("pawn"),
        Text("the pawn"),
        Text("a pawn"),
        Text("A pawn goes straight on to a free square, and captures one square diagonally."),
    ),
    chess.KNIGHT: Kind(
        3,
        Text("N"),
        Text("knight"),
        Text("the knight"),
        Text("a knight"),
        Text("A knight jumps in an L: two squares one way, and one to the side."),
    ),
    chess.BISHOP: Kind(
        3,
        Text("B"),
        Text("bishop"),
        Text("the bishop"),
        Text("a bishop"),
        Text("A bishop moves diagonally, and cannot jump."),
    ),
    chess.ROOK: Kind(
        5,
        Text("R"),
        Text("rook"),
        Text("the rook"),
        Text("a rook"),
        Text("A rook moves along rows and columns, and cannot jump."),
    ),
    chess.QUEEN: Kind(
        9,
        Text("Q"),
        Text("queen"),
        Text("the queen"),
        Text("a queen"),
        Text("The queen moves in any straight line, and cannot jump."),
    ),
    chess.KING: Kind(
        0,
        Text("K"),
        Text("king"),
        Text("the king"),
        Text("a king"),
        Text("The king moves one square in any direction."),
    ),
}


class Odds(NamedTuple):
    piece: chess.PieceType
    told: Text


# What a head start takes from the opponent, by its steps.
ODDS = {
    1: Odds(chess.KNIGHT, Text("the opponent plays without a knight")),
    2: Odds(chess.ROOK, Text("the opponent plays without a rook")),
    3: Odds(chess.QUEEN, Text("the opponent plays without the queen")),
}
IMPOSSIBLE = {
    chess.STATUS_MISSING_KING: Text("Each side needs a king."),
    chess.STATUS_TOO_MANY_KINGS: Text("Each side has only one king."),
    chess.STATUS_TOO_MUCH_MATERIAL: Text("A side has more pieces than it could ever have."),
    chess.STATUS_PAWNS_ON_BACKRANK: Text("A pawn stands on the first or last row."),
    chess.STATUS_INVALID_CASTLING_RIGHTS: Text(
        "It allows castling with a king or a rook that has left its square."
    ),
    chess.STATUS_INVALID_EP_SQUARE: Text("No pawn has just passed its en passant square."),
    chess.STATUS_OPPOSITE_CHECK: Text("The side that has just moved is in check."),
    chess.STATUS_IMPOSSIBLE_CHECK: Text("No move could have given that check."),
}
_CZECH_LETTERS = str.maketrans("DVSJ", "QRBN")
_CASTLING = {"O-O": "g", "O-O-O": "c"}
_UCI = re.compile(r"([a-h][1-8])[-x]?([a-h][1-8])=?([qrbndvsj]?)[+#]?")


def read_position(fen: str | None) -> chess.Board:
    try:
        board = chess.Board(fen.strip()) if fen else chess.Board()
    except ValueError:
        raise Refusal(
            Text(
                "{value} is not a FEN, which has eight rows of eight squares and then the side to move.",
                value=quoted(fen),
            )
        ) from None
    for fault, reason in IMPOSSIBLE.items():
        if board.status() & fault:
            raise Refusal(Text("That position cannot occur. {reason}", reason=reason))
    return board


def give_odds(board: chess.Board, colour: chess.Color, piece: chess.PieceType) -> None:
    """By custom it is the piece on the queen's side that goes."""
    squares = board.pieces(piece, colour)
    if squares:
        board.remove_piece_at(min(squares, key=chess.square_file))
        board.castling_rights = board.clean_castling_rights()
    if not squares or not board.is_valid() or board.is_game_over():
        raise Refusal(Text("The head start cannot be given in that position."))


def victim(board: chess.Board, move: chess.Move) -> chess.Square | None:
    """The square of the piece that this move captures, if any."""
    if board.is_en_passant(move):
        return chess.square(chess.square_file(move.to_square), chess.square_rank(move.from_square))
    return move.to_square if board.is_capture(move) else None


def spoken(san: str) -> Text:
    """A move in SAN, with its piece letters in the reader's language."""
    letter = next((letter for letter in san if letter in "KQRBN"), " ")
    before, found, after = san.partition(letter)
    piece = found and KINDS[chess.Piece.from_symbol(found).piece_type].letter
    return Text("{before}{piece}{after}", before=before, piece=piece, after=after)


def _san_candidates(typed: str) -> list[str]:
    """What a typed move may be in SAN, the likeliest first: "bxc3" is a pawn's move before a bishop's."""
    if typed.upper().replace("0", "O").rstrip("+#") in _CASTLING:
        return [typed.upper().replace("0", "O").rstrip("+#")]
    return [san.translate(_CZECH_LETTERS) for san in (typed, typed.lower(), typed.capitalize())]


def _path(move: chess.Move) -> list[str]:
    return [chess.square_name(move.from_square), chess.square_name(move.to_square)]


class Chess(NotatedGame[chess.Move]):
    number = 1
    id = "chess"
    kind = "board"
    name = Text("Chess")
    aim = Text("Attack the enemy king so that it has no escape.")
    other_names = ("Schach",)
    player_counts = (2,)
    minutes = 45
    decided_by = "thought"
    standing_label = Text("Material")
    draw_by_agreement = True
    import_only_actions = (PLAY_ON,)

    position = Written(Text("Starting position"), "FEN")
    first = Starter(Text("the first player, with White"))
    head_start = HeadStart(
        Text("One step takes a knight off your opponent’s board, two a rook instead, and three the queen.")
    )

    def set_up(self) -> None:
        self.board = read_position(self.position)
        self.white: Seat = 0 if self.first is None else self.first if self.board.turn else 1 - self.first
        for colour in chess.COLORS:
            if steps := self.steps_ahead(self.seat_of(not colour)):
                give_odds(self.board, colour, ODDS[steps].piece)
        self.captured: list[chess.Piece] = []
        self.first_ply = self.board.ply()
        self.opening_name = opening_names.name_of(self.board)

    def head_start_in_words(self, seat: Seat) -> Text:
        return ODDS[self.steps_ahead(seat)].told

    def seat_of(self, colour: chess.Color) -> Seat:
        return self.white if colour == chess.WHITE else 1 - self.white

    @property
    def mover(self) -> Seat:
        return self.seat_of(self.board.turn)

    def legal_moves(self) -> dict[str, chess.Move]:
        return {move.uci(): move for move in self.board.legal_moves}

    def make(self, move: chess.Move) -> Iterator[Event]:
        board, seat = self.board, self.mover
        square = victim(board, move)
        taken = None if square is None else board.piece_at(square)
        values = {
            "player": seat,
            "path": _path(move),
            "taken": [] if square is None else [chess.square_name(square)],
            "captures": taken is not None,
        }
        words = {"piece": self.kind_on(move.from_square).moving, "target": chess.square_name(move.to_square)}
        if rook := self.castling_rook(move):
            yield Event("move", "{player} castles.", companion=rook, castles=True, **values)
        elif taken and square != move.to_square:
            yield Event("move", "{player} takes a pawn en passant.", en_passant=True, **values)
        elif taken:
            yield Event(
                "move",
                "{player} takes {victim} on {target} with {piece}.",
                victim=KINDS[taken.piece_type].taken,
                **words,
                **values,
            )
        else:
            yield Event("move", "{player} moves {piece} to {target}.", **words, **values)
        self.captured += [taken] if taken else []
        self.notation.append(board.san_and_push(move))
        self.opening_name = opening_names.name_of(board) or self.opening_name
        if move.promotion:
            yield Event("promotion", "The pawn is promoted to {piece}.", piece=KINDS[move.promotion].taken)
        if board.is_check():
            yield Event("check", "Checkmate!") if board.is_checkmate() else Event("check", "Check!")

    def castling_rook(self, move: chess.Move) -> list[str]:
        """Where the rook goes from and to, if this move castles."""
        if not self.board.is_castling(move):
            return []
        columns = "hf" if self.board.is_kingside_castling(move) else "ad"
        return [column + chess.square_name(move.from_square)[1] for column in columns]

    def outcome(self) -> Outcome | None:
        if not self.offered:
            if self.board.is_check():
                return Outcome([1 - self.mover], Text("Checkmate: the king is attacked, and has no escape."))
            return Outcome(
                [], Text("Stalemate: {player} is not in check, but has no move.", player=self.mover)
            )
        if self.board.is_insufficient_material():
            return Outcome([], Text("Neither side has enough pieces left to give mate."))
        if self.board.is_repetition(3):
            return REPETITION
        if self.board.is_fifty_moves():
            return Outcome([], Text("Fifty moves each have passed without a capture or a pawn move."))
        return None

    def could_win(self, seat: Seat) -> bool:
        return not self.board.has_insufficient_material(seat == self.white)

    def prompt(self) -> Text:
        if self.board.is_check():
            return Text("Your king is in check. Move it, block the attack, or take the attacker.")
        return Text("Choose a piece, and then where it goes.")

    def kind_on(self, square: chess.Square) -> Kind:
        return KINDS[self.board.piece_type_at(square) or chess.PAWN]

    def scores(self) -> list[int]:
        material = [0, 0]
        for colour, (piece, kind) in product(chess.COLORS, KINDS.items()):
            material[self.seat_of(colour)] += kind.worth * self.board.pieces_mask(piece, colour).bit_count()
        return material

    def view(self, seat: Seat | None) -> View:
        board = self.board
        king = board.king(board.turn)
        return {
            "fen": board.fen(),
            "white": self.white,
            "pieces": {
                chess.square_name(square): {
                    "seat": self.seat_of(piece.color),
                    "kind": piece.symbol(),
                    "name": KINDS[piece.piece_type].name,
                }
                for square, piece in sorted(board.piece_map().items())
            },
            "moves": [],
            "last_move": _path(self.last_move) if self.last_move else [],
            "check": chess.square_name(king) if king is not None and board.is_check() else None,
            "captured": [
                piece.symbol() for piece in sorted(self.captured, key=lambda piece: piece.piece_type)
            ],
            **self.notated_view(),
        }

    def letters(self) -> Mapping[str, Text | str]:
        return {chess.piece_symbol(piece).upper(): kind.letter for piece, kind in KINDS.items()}

    def view_for_the_mover(self) -> View:
        return {
            "moves": [
                {"action": action, "path": _path(move), "taken": [], "onto": self.castling_rook(move)[:1]}
                for action, move in self.offered.items()
            ]
        }

    def describe(self, action: str) -> Text:
        move = self.offered[action]
        origin, target = _path(move)
        piece = self.kind_on(move.from_square).moving
        return Text("Move {piece} from {origin} to {target}", piece=piece, origin=origin, target=target)

    def spell(self, typed: str) -> str:
        typed = "".join(typed.split()).removesuffix("e.p.").rstrip("!?")
        if found := _UCI.fullmatch(typed.lower()):
            uci = found[1] + found[2] + found[3].upper().translate(_CZECH_LETTERS).lower()
            if uci in self.offered or not typed.startswith("B"):  # "B1c3" names a bishop on the first row.
                return uci
        for san in _san_candidates(typed):
            with suppress(ValueError):
                if move := self.board.parse_san(san):
                    return move.uci()
        return typed

    def objection(self, action: str) -> Text:
        if _UCI.fullmatch(action) and action[:2] != action[2:4]:
            return self.objection_to(chess.Move.from_uci(action[:4]))
        san, row = _san_candidates(action)[0], 1 if self.board.turn else 8
        if san in _CASTLING and self.board.king(self.board.turn) == chess.parse_square(f"e{row}"):
            return self.objection_to(chess.Move.from_uci(f"e{row}{_CASTLING[san]}{row}"))
        if not (found := chess.SAN_REGEX.match(san)):
            return Text("Write a move as e2e4, e7e8q, Nf3 or O-O.")
        kind, target = chess.Piece.from_symbol(found[1] or "P").piece_type, chess.parse_square(found[4])
        fitting = {
            move.from_square: chess.Move(move.from_square, target)
            for move in self.board.pseudo_legal_moves
            if move.to_square == target and self.board.piece_type_at(move.from_square) == kind
        }
        if sum(move.uci() in self.offered for move in fitting.values()) > 1:
            return Text("More than one piece can do that. Say which, as in Nbd2 or b1d2.")
        illegal = [move for move in fitting.values() if move.uci() not in self.offered]
        return self.objection_to(illegal[0]) if illegal else Text("None of your pieces can make that move.")

    def objection_to(self, move: chess.Move) -> Text:
        board = self.board
        if board.color_at(move.from_square) != board.turn:
            return Text("Choose one of your own pieces to move.")
        if move.uci() + "q" in self.offered:
            return Text("Say what the pawn becomes, as in e7e8q.")
        if (
            move.uci() in (("e1g1", "e1c1") if board.turn else ("e8g8", "e8c8"))
            and board.kings & chess.BB_SQUARES[move.from_square]
        ):
            return self.objection_to_castling(move)
        if board.color_at(move.to_square) == board.turn:
            return Text("One of your own pieces stands there.")
        promotion = chess.Move(move.from_square, move.to_square, chess.QUEEN)
        if not (board.is_pseudo_legal(move) or board.is_pseudo_legal(promotion)):
            return self.kind_on(move.from_square).how
        return Text("That leaves your king in check.")

    def objection_to_castling(self, move: chess.Move) -> Text:
        board = self.board
        rook = chess.square(
            7 if move.to_square > move.from_square else 0, chess.square_rank(move.from_square)
        )
        if not board.clean_castling_rights() & chess.BB_SQUARES[rook]:
            return Text("You cannot castle once the king or that rook has moved.")
        if board.occupied & chess.between(move.from_square, rook):
            return Text("To castle, the squares between the king and the rook must be empty.")
        return Text("The king may not castle out of check, through it or into it.")
