"""A chess position for hints and Review. Review asks Stockfish, where that is installed."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar, Self

import chess

from stoher.ai.coach.lines import Line
from stoher.ai.search.alpha_beta import WIN
from stoher.ai.search.deepening import Effort, SearchResult
from stoher.ai.search.positions import SearchPosition
from stoher.engine import Counted, Text
from stoher.games.chess import stockfish
from stoher.games.chess.player import faults, openings
from stoher.games.chess.player.engine import ENGINE, QUIET_LIMIT
from stoher.games.chess.player.position import Position, compact, plain_move
from stoher.games.chess.rules import spoken

if TYPE_CHECKING:
    from chess.engine import InfoDict

STOCKFISH_FIRST_LOOK, STOCKFISH_SECOND_LOOK = 40_000, 300_000
# Stockfish's values run a third larger than ours. So scaled, they give the chances that Lichess would.
TO_OUR_SCALE = 0.755
# Each process ends after this many positions, so that an abandoned review leaves none running.
BATCH = 16


class ChessSearchPosition(SearchPosition[Position]):
    engine = ENGINE
    efforts: ClassVar = {
        "medium": Effort(2000, depth=2, noise=150),
        "hard": Effort(6000, depth=4, noise=35),
        "best": Effort(600_000, noise=5),
    }
    first_look, second_look = 100_000, 400_000

    def __init__(self, board: chess.Board) -> None:
        self.board = board.copy(stack=board.halfmove_clock)
        # A game from a file may have gone past the limit, and then it has one more move.
        position = compact(board)._replace(quiet_turns=min(board.halfmove_clock, QUIET_LIMIT - 1))
        moves = {plain_move(move, board.turn).uci(): move for move in ENGINE.moves(position)}
        super().__init__(position, _seen(board), moves)

    def written(self, move: int) -> Text:
        return spoken(self.board.san(plain_move(move, self.board.turn)).removesuffix("#"))

    def might_advise(self, action: str) -> Generator[None, None, bool]:
        if known := openings.known(self.board):
            return any(move.uci() == action for move, _ in known)
        return (yield from super().might_advise(action))

    def survey(self, turns: Sequence[Self], share: float) -> Iterator[SearchResult]:
        for start in range(0, len(turns), BATCH):
            batch = turns[start : start + BATCH]
            yield from _ask_stockfish(batch, round(share * STOCKFISH_FIRST_LOOK)) or super().survey(
                batch, share
            )

    def look_deeply(self) -> SearchResult:
        thoughts = _ask_stockfish([self], STOCKFISH_SECOND_LOOK)
        return thoughts[0] if thoughts else super().look_deeply()

    def allows_a_win(self, reply: Text | str, moves: int) -> Text:
        if moves == 1:
            return Text("It allows {move}, mate.", move=reply)
        return Counted(
            "It allows {move}, and mate in {n} move.",
            "It allows {move}, and mate in {n} moves.",
            moves,
            move=reply,
        )

    def misses_a_win(self, better: Text | str, moves: int) -> Text:
        if moves == 1:
            return Text("It misses {move}, mate.", move=better)
        return Counted(
            "It misses {move}, and mate in {n} move.",
            "It misses {move}, and mate in {n} moves.",
            moves,
            move=better,
        )

    def repetition(self, best: SearchResult, following: Self, answer: SearchResult) -> Text | None:
        if way := faults.draw(following.board, answer):
            return Text(
                "It allows {move}, and a draw {way}.", move=following.written(answer.line[0]), way=way
            )
        if way := faults.draw(self.board, best):
            return Text("It misses {move}, and a draw {way}.", move=self.written(best.line[0]), way=way)
        return None

    def compare(self, played: Line, better: Line) -> Text:
        return faults.fault(self.board, played, better)


def _seen(board: chess.Board) -> Counter[Position]:
    board = board.copy(stack=board.halfmove_clock)
    positions = [compact(board)]
    while board.move_stack:
        board.pop()
        positions.append(compact(board))
    return Counter(position._replace(quiet_turns=0) for position in reversed(positions))


def _ask_stockfish(turns: Sequence[ChessSearchPosition], positions: int) -> list[SearchResult]:
    """The list is empty if Stockfish is not installed, or fails."""
    if program := stockfish.find():
        from chess import engine as uci  # It is slow to import, and needs threads.

        with suppress(uci.EngineError, OSError, KeyError), uci.SimpleEngine.popen_uci(program) as process:
            # Far fewer positions than this may not give it a move.
            limit = uci.Limit(nodes=max(positions, 1000))
            return [_thought(turn.board, process.analyse(turn.board, limit)) for turn in turns]
    return []


def _thought(board: chess.Board, found: "InfoDict") -> SearchResult:
    score, line = found["score"].relative, []
    for ply, move in enumerate(found["pv"]):
        flip = 0 if board.turn == (ply % 2 == 0) else 56  # Our moves are seen from the mover's side.
        line.append(move.from_square ^ flip | (move.to_square ^ flip) << 6 | (move.promotion or 0) << 12)
    if mate := score.mate():
        value = WIN - (2 * mate - 1) if mate > 0 else -WIN - 2 * mate
    else:
        value = round(TO_OUR_SCALE * (score.score() or 0))
    return SearchResult(line, value, found["depth"], found["nodes"])
