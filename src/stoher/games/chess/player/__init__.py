"""Chess, by our own engine."""

from collections.abc import Iterator
from random import Random

import chess

from stoher.ai.advice import Advice, Level
from stoher.ai.player import ANY, Player
from stoher.engine import Choice
from stoher.games.chess.player import beginner, openings, reasons
from stoher.games.chess.player.engine import ENGINE
from stoher.games.chess.player.position import compact
from stoher.games.chess.player.searching import ChessSearchPosition
from stoher.games.chess.rules import Chess


def prepare() -> Iterator[float]:
    yield from ENGINE.prepare(compact(chess.Board()))


def advise(game: Chess, choice: Choice, level: Level, random: Random) -> Advice:
    if level == "easy":
        return beginner.advise(game.board.copy(stack=1), random)
    board = game.board.copy(stack=game.board.halfmove_clock)
    if level != "medium" and (known := openings.choose(board, random)):
        move, opening = known
        return Advice(move.uci(), reasons.by_the_book(board, move, opening))
    present = ChessSearchPosition(board)
    thought = present.think(level, random)
    return Advice(present.action(thought.line[0]), reasons.why(board, thought))


def search_position(game: Chess) -> ChessSearchPosition:
    return ChessSearchPosition(game.board)


PLAYER = Player(
    advise, supports={"position": ANY, "head_start": ANY}, prepare=prepare, search_position=search_position
)
