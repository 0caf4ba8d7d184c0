"""Draughts, by the English rules and the Czech ones."""

import math
import time
from collections.abc import Iterator
from contextvars import copy_context
from random import Random
from typing import ClassVar, Self

from stoher.ai.advice import Advice, Level, thinking_time
from stoher.ai.coach.lines import Line
from stoher.ai.player import ANY, Player
from stoher.ai.search import verdicts
from stoher.ai.search.deepening import Effort, SearchResult
from stoher.ai.search.positions import SearchPosition
from stoher.engine import Choice, Counted, Text
from stoher.games.draughts.moves import Move, Variant, after, captures, moves, start
from stoher.games.draughts.player import faults, giveaway, tables
from stoher.games.draughts.player.engine import ENGINE
from stoher.games.draughts.player.perfect_play import ending_at
from stoher.games.draughts.player.position import Position, compact, compact_move
from stoher.games.draughts.rules import QUIET_LIMIT, Draughts

BEGINNERS_OVERSIGHT = 0.15  # How often it misses a capture, where that can be huffed.
# With so few pieces, `best` gives this share of its time to solving the tables, so that they are ready.
NEAR_THE_END, SHARE_FOR_TABLES = 8, 0.4
HURRY = 0.3  # With fewer seconds to think, as when a clock runs low, it does not wait for a table.


class DraughtsSearchPosition(SearchPosition[Position]):
    engine = ENGINE
    efforts: ClassVar = {
        "medium": Effort(1000, depth=2, noise=70),
        "hard": Effort(6000, depth=6, noise=20),
        "best": Effort(1_000_000, noise=4),
    }
    first_look, second_look = 100_000, 1_000_000

    def __init__(self, game: Draughts) -> None:
        super().__init__(_position(game), _seen(game), _moves(game))
        self.board, self.variant, self.names = game.board, game.variant, game.names
        self.offered = game.offered

    def written(self, move: int) -> Text | str:
        return faults.told(self.offered[self.action(move)], self.names)

    def think(self, level: Level, random: Random) -> SearchResult:
        position, began, seconds = self.position, time.perf_counter(), thinking_time.get()
        ending = tables.ending_of(position)
        if level != "best" or not tables.has_tables(position) or sum(ending) > NEAR_THE_END:
            return super().think(level, random)
        solve = tables.tables_for(position.czech, position.capturing).solve
        if tables.is_solved(position):
            if not solve(ending, seconds if seconds < HURRY else math.inf):
                return self.engine.think(position, self.seen, self.efforts["hard"]._replace(noise=0))
        elif math.isfinite(seconds):
            solve(seconds=SHARE_FOR_TABLES * seconds)
        context = copy_context()
        context.run(thinking_time.set, max(0, seconds - (time.perf_counter() - began)))
        return context.run(super().think, level, random)

    def drawn(self, thought: SearchResult) -> Text | None:
        """The reason for the move of `best`, if the tables say that the game is a draw."""
        if thought.value or not tables.is_at_hand(self.position):
            return None
        values = list(ENGINE.values(ending_at(self.position, self.seen), self.position).values())
        if values.count(0) == 1 < len(values):
            return Text("It is the only move that holds the draw.")
        return Text("With the best play on both sides, the game is a draw.")

    def fault(self, action: str, best: SearchResult, sequel: tuple[Self, SearchResult] | None) -> Text:
        played, better = self.offered[action], self.offered[self.action(best.line[0])]
        if self.variant.giveaway and not sequel and not moves(after(self.board, played), self.variant):
            return Text("It leaves your opponent with no move, and that wins the game for them.")
        reply = sequel[0].offered[sequel[0].action(sequel[1].line[0])] if sequel else None
        return faults.about_huffing(played, better, reply, self.names) or super().fault(action, best, sequel)

    def compare(self, played: Line, better: Line) -> Text:
        return faults.fault(self.board, self.variant, played, better)


def prepare() -> Iterator[float]:
    english = Variant(czech=False)
    for share in ENGINE.prepare(compact(start(english), english)):
        yield 0.7 * share
    yield 0.7
    tables.prepare()


def advise(game: Draughts, choice: Choice, level: Level, random: Random) -> Advice:
    if level == "easy" and game.giveaway:
        return giveaway.beginners_advice(game, random)
    if level == "easy":
        return _beginners_advice(game, random)
    present = search_position(game)
    thought = present.think(level, random)
    action = present.action(thought.line[0])
    verdict = verdicts.when_decided(thought) or (present.drawn(thought) if level == "best" else None)
    return Advice(action, verdict or _why(game, game.offered[action], thought))


def search_position(game: Draughts) -> DraughtsSearchPosition:
    return DraughtsSearchPosition(game)


def _position(game: Draughts) -> Position:
    """A game from a file may have gone past the limit, and then it has one more move."""
    return compact(game.board, game.variant, min(game.quiet_turns, QUIET_LIMIT - 1))


def _seen(game: Draughts) -> dict[Position, int]:
    recent = list(game.seen.items())[-1 - game.quiet_turns :]
    return {compact(board, game.variant): times for board, times in recent}


def _moves(game: Draughts) -> dict[str, int]:
    return {action: compact_move(move, game.board.white_to_move) for action, move in game.offered.items()}


def _beginners_advice(game: Draughts, random: Random) -> Advice:
    is_blind = game.variant.huffing and random.random() < BEGINNERS_OVERSIGHT
    move = max(
        game.offered.values(),
        key=lambda move: (
            move.is_huff,
            0 if is_blind else len(move.taken),
            _crowns(game, move),
            random.random(),
        ),
    )
    return Advice(game.written(move), _plain_gain(game, move) or verdicts.BEGINNERS_TRY)


def _crowns(game: Draughts, move: Move) -> bool:
    return not game.is_king(move.path[0]) and bool(after(game.board, move).kings >> move.path[-1] & 1)


def _is_safe(game: Draughts, move: Move) -> bool:
    return not captures(after(game.board, move), game.variant)


def _takes_more(game: Draughts, move: Move) -> bool:
    """Whether this move captures more than some other legal move."""
    return any(len(other.taken) < len(move.taken) for other in game.offered.values())


def _takes_as_safely(game: Draughts, other: Move, move: Move) -> bool:
    return len(other.taken) >= len(move.taken) and _is_safe(game, other)


def _reply(game: Draughts, move: Move, thought: SearchResult) -> Text | str | None:
    following = after(game.board, move)
    replies = {
        compact_move(reply, following.white_to_move): reply for reply in moves(following, game.variant)
    }
    return faults.told(replies[thought.line[1]], game.names) if thought.line[1:] else None


def _plain_gain(game: Draughts, move: Move) -> Text | None:
    if move.is_huff:
        return Text("That piece failed to capture. You can take it off, and still make your move.")
    if _takes_more(game, move):
        return Counted("It takes {n} piece.", "It takes {n} pieces.", len(move.taken))
    return Text("It crowns a man.") if _crowns(game, move) else None


def _why(game: Draughts, move: Move, thought: SearchResult) -> Text:
    position, is_safe = _position(game), _is_safe(game, move)
    profit = ENGINE.profit(position, thought.line)
    if game.seen[after(game.board, move)]:
        return verdicts.REPEATS
    if game.giveaway:
        prospects = verdicts.prospects(_reply(game, move, thought), ENGINE.chance(thought.value))
        return giveaway.merit(game, move) or prospects
    if move.overlooked:
        return Text("It risks a huff, since the capture would be no better for you.")
    if (
        move.taken
        and not move.is_huff
        and is_safe
        and not all(_takes_as_safely(game, other, move) for other in game.offered.values())
    ):
        return Counted(
            "It takes {n} piece, and your opponent cannot take back.",
            "It takes {n} pieces, and your opponent cannot take back.",
            len(move.taken),
        )
    if gain := _plain_gain(game, move):
        return gain
    reply = _reply(game, move, thought)
    if move.taken:
        return verdicts.prospects(reply, ENGINE.chance(thought.value))
    if profit.amount > 0 and not is_safe:
        return Counted(
            "It offers a piece as bait: in the end you take {n} more than you lose.",
            "It offers a piece as bait: in the end you take {n} more than you lose.",
            profit.amount,
        )
    if profit.amount > 0:
        return Counted("It wins a piece within {n} move.", "It wins a piece within {n} moves.", profit.moves)
    if profit.amount < 0 and reply:
        return Text("It gives up a piece, and allows no stronger reply than {move}.", move=reply)
    if ENGINE.threat(position)[1].amount > 0:
        return Text("It saves a piece that your opponent threatens to win.")
    if not is_safe:
        return Text("It offers an exchange: if your piece is taken, you take one back.")
    if ENGINE.threat(ENGINE.rules.after(position, thought.line[0]))[1].amount > 0:
        return Text("It threatens to win a piece.")
    return verdicts.prospects(reply, ENGINE.chance(thought.value))


PLAYER = Player(
    advise,
    supports={
        "rules": ("english", "czech"),
        **dict.fromkeys(["forced_capture", "huffing", "giveaway", "position", "head_start"], ANY),
    },
    prepare=prepare,
    search_position=search_position,
)
