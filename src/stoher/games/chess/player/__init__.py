"""Chess, by our own engine."""

from collections.abc import Iterator
from random import Random

import chess

from stoher.ai.advice import Advice, Level
from stoher.ai.player import ANY, Player
from stoher.ai.search.deepening import SearchResult
from stoher.engine import Choice
from stoher.games.chess import RATINGS
from stoher.games.chess.player import beginner, openings, rated, reasons
from stoher.games.chess.player.engine import ENGINE
from stoher.games.chess.player.position import compact
from stoher.games.chess.player.searching import ChessSearchPosition
from stoher.games.chess.rules import Chess


def prepare() -> Iterator[float]:
    yield from ENGINE.prepare(compact(chess.Board()))


def advise(game: Chess, choice: Choice, level: Level, random: Random) -> Advice:
    if level == "easy":
        return beginner.advise(game.board.copy(stack=1), random)
    present = ChessSearchPosition(game.board)
    if level != "medium" and (known := _by_the_book(present.board, random)):
        return known
    return _explained(present, present.think(level, random))


def advise_at_rating(game: Chess, choice: Choice, rating: int, random: Random) -> Advice:
    effort, lapses = rated.manner_at(rating)
    if random.random() < lapses:
        return advise(game, choice, "easy", random)
    present = ChessSearchPosition(game.board)
    if rating > RATINGS["medium"] and (known := _by_the_book(present.board, random)):
        return known
    return _explained(present, ENGINE.think(present.position, present.seen, effort, random.getrandbits(62)))


def _by_the_book(board: chess.Board, random: Random) -> Advice | None:
    if not (known := openings.choose(board, random)):
        return None
    move, opening = known
    return Advice(move.uci(), reasons.by_the_book(board, move, opening))


def _explained(present: ChessSearchPosition, thought: SearchResult) -> Advice:
    return Advice(present.action(thought.line[0]), reasons.why(present.board, thought))


def search_position(game: Chess) -> ChessSearchPosition:
    return ChessSearchPosition(game.board)


PLAYER = Player(
    advise,
    supports={"position": ANY, "head_start": ANY},
    prepare=prepare,
    search_position=search_position,
    advise_at_rating=advise_at_rating,
)
