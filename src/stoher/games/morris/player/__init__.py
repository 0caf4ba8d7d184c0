"""Nine men's morris."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from stoher.ai.advice import Advice, Level
from stoher.ai.coach.lines import Line
from stoher.ai.player import ANY, Player
from stoher.ai.search import verdicts
from stoher.ai.search.deepening import Effort, SearchResult
from stoher.ai.search.positions import SearchPosition
from stoher.engine import Choice, Counted, Text
from stoher.games.morris import rules as plain
from stoher.games.morris.player.engine import ENGINE
from stoher.games.morris.player.faults import fault, mill_points
from stoher.games.morris.player.position import Position, compact, compact_move
from stoher.games.morris.rules import MILLS_THROUGH, NEIGHBOURS, Morris, Move, after, mills_at, moves, passed

BEGINNERS_CARE = 0.1  # How often it notices a mill that it could block.


class MorrisSearchPosition(SearchPosition[Position]):
    engine = ENGINE
    efforts: ClassVar = {
        "medium": Effort(1000, depth=2, noise=70),
        "hard": Effort(6000, depth=4, noise=25),
        "best": Effort(1_000_000, noise=4),
    }
    first_look, second_look = 100_000, 1_000_000

    def __init__(self, game: Morris) -> None:
        offered = {action: compact_move(move) for action, move in game.offered.items()}
        super().__init__(_position(game), _seen(game), offered)
        self.board, self.flying = game.board, game.flying

    def compare(self, played: Line, better: Line) -> Text:
        return fault(self.board, self.flying, played, better)


def prepare() -> Iterator[float]:
    yield from ENGINE.prepare(compact(plain.Position(), 0, flying=False))


def advise(game: Morris, choice: Choice, level: Level, random: Random) -> Advice:
    if level == "easy":
        return _beginners_advice(game, random)
    present = search_position(game)
    thought = present.think(level, random)
    move = game.offered[present.action(thought.line[0])]
    return Advice(
        move.action, verdicts.when_decided(thought) or _plain_gain(game, move) or _why(game, move, thought)
    )


def search_position(game: Morris) -> MorrisSearchPosition:
    return MorrisSearchPosition(game)


def _position(game: Morris) -> Position:
    return compact(game.board, game.mover, game.flying, game.quiet_turns)


def _seen(game: Morris) -> dict[Position, int]:
    recent = list(game.seen.items())[-1 - game.quiet_turns :]
    return {compact(position, mover, game.flying): times for (position, mover), times in recent}


def _beginners_advice(game: Morris, random: Random) -> Advice:
    noticed = mill_points(passed(game.board), game.flying) if random.random() < BEGINNERS_CARE else set()

    def appeal(move: Move) -> tuple[bool, bool, bool, float]:
        """A beginner lines up two men without asking whether the third point is free."""
        others = game.board.own & ~move.origin
        lines_up = any(mill & others for mill in MILLS_THROUGH[move.target])
        return bool(move.taken), move.target in noticed, lines_up, random.random()

    move = max(game.offered.values(), key=appeal)
    return Advice(move.action, _plain_gain(game, move) or verdicts.BEGINNERS_TRY)


def _plain_gain(game: Morris, move: Move) -> Text | None:
    threatened = mill_points(passed(game.board), game.flying)
    if move.taken and threatened - {move.target} - mill_points(after(game.board, move), game.flying):
        return Text("It closes a mill, and takes a man that your opponent needs for one.")
    if move.taken:
        return Text("It closes a mill, and takes a man.")
    return Text("It blocks a mill.") if move.target in threatened else None


def _why(game: Morris, move: Move, thought: SearchResult) -> Text:
    following = after(game.board, move)
    threats = mill_points(passed(following), game.flying)
    profit = ENGINE.profit(_position(game), thought.line)
    if game.seen[following, 1 - game.mover]:
        return verdicts.REPEATS
    if len(threats) > 1:
        return Text("It threatens two mills at once.")
    if move.origin in threats and mills_at(game.board.own, move.origin):
        return Text("It opens your mill, so that you can close it again and take a man.")
    if threats:
        return Text("It threatens to close a mill next turn.")
    if profit.amount > 0:
        return Counted("It wins a man within {n} move.", "It wins a man within {n} moves.", profit.moves)
    if not move.origin and NEIGHBOURS[move.target].bit_count() == 4:
        return Text("Four lines meet there, so that man will be hard to shut in.")
    before, now = len(moves(passed(game.board), game.flying)), len(moves(following, game.flying))
    if move.origin and now < before:
        return Text("It leaves your opponent fewer moves: {now}, down from {before}.", now=now, before=before)
    replies = (
        reply.action for reply in moves(following, game.flying) if compact_move(reply) in thought.line[1:2]
    )
    return verdicts.prospects(next(replies, None), ENGINE.chance(thought.value))


PLAYER = Player(
    advise,
    supports={"flying": ANY, "position": ANY, "head_start": ANY},
    prepare=prepare,
    search_position=search_position,
)
