"""Chess, by our own engine."""

from collections import Counter
from collections.abc import Iterator
from random import Random

import chess

from stoher.bots.advice import Advice, Level
from stoher.bots.chess import beginner, openings, reasons
from stoher.bots.chess.engine import ENGINE, QUIET_LIMIT
from stoher.bots.chess.position import Position, compact, plain_move
from stoher.bots.search import Effort
from stoher.engine import Choice
from stoher.games.board.chess import Chess

EFFORTS = {
    "medium": Effort(2000, depth=2, blur=130),
    "hard": Effort(6000, depth=4, blur=35),
    "best": Effort(600_000, blur=5),
}


def prepare() -> Iterator[float]:
    yield from ENGINE.prepare(compact(chess.Board()))


def advise(game: Chess, choice: Choice, level: Level, random: Random) -> Advice:
    board = game.board.copy(stack=game.board.halfmove_clock)
    if level == "easy":
        return beginner.advise(board, random)
    if level != "medium" and (known := openings.choose(board, random)):
        move, opening = known
        return Advice(move.uci(), reasons.by_the_book(board, move, opening))
    thought = ENGINE.think(_position(board), _seen(board), EFFORTS[level], random.getrandbits(62))
    return Advice(plain_move(thought.line[0], board.turn).uci(), reasons.why(board, thought))


def weigh(game: Chess, choice: Choice) -> dict[str, float]:
    position = _position(game.board)
    moves = {plain_move(move, game.board.turn).uci(): move for move in ENGINE.moves(position)}
    return ENGINE.weigh(position, _seen(game.board), moves)


def chances(game: Chess, choice: Choice) -> list[float]:
    return ENGINE.chances(_position(game.board), _seen(game.board), choice.seat)


def _position(board: chess.Board) -> Position:
    """A game from a file may have gone past the limit, and then it has one more move."""
    return compact(board)._replace(quiet_turns=min(board.halfmove_clock, QUIET_LIMIT - 1))


def _seen(board: chess.Board) -> Counter[Position]:
    board = board.copy(stack=board.halfmove_clock)
    positions = [compact(board)]
    while board.move_stack:
        board.pop()
        positions.append(compact(board))
    return Counter(position._replace(quiet_turns=0) for position in reversed(positions))
