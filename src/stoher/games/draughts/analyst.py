"""Draughts on the analysis board."""

from collections.abc import Sequence
from typing import ClassVar

from stoher.analysis import WHITE, Analyst, Editor, Notation, Setup
from stoher.analysis.editor import side
from stoher.engine import IllegalAction, Seat, Text
from stoher.formats import RECORD
from stoher.games.draughts.formats import notation, pdn
from stoher.games.draughts.moves import ALGEBRAIC, HUFF, NUMBERED, SQUARES, Position, each, write_position
from stoher.games.draughts.rules import Draughts

_RULES = ("rules", "giveaway", "huffing", "forced_capture")


class DraughtsEditor(Editor[Draughts]):
    pieces: ClassVar = {"m": Text("man"), "k": Text("crowned piece")}
    places = tuple(ALGEBRAIC.values())

    rules, giveaway, huffing = Draughts.rules, Draughts.giveaway, Draughts.huffing
    forced_capture = Draughts.forced_capture

    def read(self, game: Draughts) -> Setup:
        board = game.board
        white = board.own if board.white_to_move else board.enemy
        return Setup(
            pieces={
                ALGEBRAIC[square]: ("MK" if white >> square & 1 else "mk")[game.is_king(square)]
                for square in each(board.own | board.enemy)
            },
            fields={"turn": side(board.white_to_move), **{name: getattr(game, name) for name in _RULES}},
        )

    def position(self, setup: Setup) -> str:
        def squares(letters: str) -> int:
            return sum(1 << SQUARES[name] for name, letter in setup["pieces"].items() if letter in letters)

        is_white = setup["fields"]["turn"] == WHITE
        own, enemy = ("MK", "mk") if is_white else ("mk", "MK")
        board = Position(squares(own), squares(enemy), squares("Kk"), is_white)
        return write_position(board, ALGEBRAIC if setup["fields"]["rules"] == "czech" else NUMBERED)

    def options(self, setup: Setup) -> dict[str, object]:
        return {name: setup["fields"][name] for name in _RULES}


def _read(game: Draughts, written: str, following: Sequence[str]) -> str:
    routes = notation.matching(notation.read_move(written), list(game.offered.values()))
    if len({route.path[0] for route in routes}) != 1:
        raise IllegalAction(Text("None of your pieces can make that move."))
    if len(routes) > 1:
        later = list(map(notation.read_move, following))
        routes = notation.best_continued(routes, game.board, game.variant, later)
    return game.written(routes[0])


def _is_no_huff(action: str) -> bool:
    return not action.startswith(HUFF)


class DraughtsAnalyst(Analyst[Draughts]):
    editor = DraughtsEditor()
    notation = Notation(pdn.NAME, _read, ends_with_the_result=False, can_write=_is_no_huff)

    def white(self, game: Draughts) -> Seat:
        return game.white

    def written(self, game: Draughts, action: str) -> str:
        moves = game.legal_moves()
        if not (move := moves.get(action)) or move.is_huff:
            return f"(x{action.removeprefix(HUFF).strip()})"
        played = [each for each in moves.values() if not each.is_huff]
        return game.written(move._replace(path=notation.shortest_path(move, played)))

    def formats(self, game: Draughts) -> list[str]:
        """PDN has no way to write a huff."""
        return [RECORD, pdn.NAME] if game.variant.huffing else [pdn.NAME]


ANALYST = DraughtsAnalyst()
