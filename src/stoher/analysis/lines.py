"""An engine's best lines. They deepen over several requests, and nothing is kept between those."""

import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextvars import copy_context
from copy import deepcopy
from typing import TYPE_CHECKING, Any, NamedTuple

from typing_extensions import TypedDict

from stoher import ai
from stoher.ai.advice import thinking_time
from stoher.ai.coach.numbers import percent, points_to_expect
from stoher.engine import Game, Refusal, Seat, Text
from stoher.parts.position_game import PositionGame

if TYPE_CHECKING:
    from stoher.ai.search.deepening import SearchResult

LINES = 3
LONGEST_LINE = 16
OWN_ENGINE = Text("Our engine")
# The positions for each line, by effort. Each search starts afresh, so they grow fast enough to waste little.
POSITIONS = (6_000, 50_000, 300_000, 2_000_000)
# After this long, a request begins no further line. No line takes longer than the second figure.
SECONDS_A_REQUEST, SECONDS_A_LINE = 0.4, 1.5


class Search(NamedTuple):
    effort: int = 0  # Counts from 0.
    without: Collection[str] = ()  # The first actions of the lines that this effort has already found.


class Report(TypedDict):
    """A line as an outside engine tells it. Its figures are for the side to move."""

    moves: list[str]
    hundredths: int
    mate: int
    """The moves to a mate, or 0 if it sees none. Below 0, it is mated."""


class Ply(NamedTuple):
    seat: Seat
    action: str
    written: str


class Line(NamedTuple):
    """Its figures are for the side to move."""

    moves: Sequence[Ply]
    chance: float  # Of winning, with a draw counting half.
    points: float | None = None  # In pawns, men or points of equity. Without it, the chance is shown.
    wins_in: int = 0  # The moves to a certain end. Below 0, that is a loss.

    def value(self, is_white: bool) -> Text | str:
        """From White's side."""
        sign = 1 if is_white else -1
        if self.wins_in:
            return f"#{sign * self.wins_in}".replace("-", "−")
        if self.points is None:
            return percent(self.chance if is_white else 1 - self.chance, 1)
        return points_to_expect(sign * self.points)


class Candidate(NamedTuple):
    actions: Sequence[str]  # That lead to it. There are none if it is too late for it.
    label: Text
    equity: float
    difference: float  # From the right one.
    rates: Sequence[float] = ()  # Shares of the games that are played out, for the ranking's `rates`.
    is_right: bool = False
    is_rough: bool = False  # Whether it was judged less deeply than the best.


class Ranking(NamedTuple):
    """Where dice make lines pointless, one side's choices are shown side by side instead."""

    seat: Seat  # Whose figures they are.
    rates: Sequence[tuple[Text, Text]]  # Each one's heading, and what that stands for.
    candidates: Sequence[Candidate]
    verdict: Text | str = ""


class Thought(NamedTuple):
    engine: Text | str
    lines: Sequence[Line]
    depth: int = 0  # In plies. It is 0 where that means nothing.
    has_more_lines: bool = False  # Whether time ran out before this effort had all its lines.
    can_go_deeper: bool = False
    ranking: Ranking | None = None


def searched(game: Game, search: Search, write: Callable[[Any, str], str]) -> Thought:
    """By the game's own search, which is run once for each line, without the first moves of those before."""
    player = ai.own_player(game)
    if not (player and player.search_position and isinstance(game, PositionGame)):
        raise Refusal(Text("The computer cannot judge a game with these rules."))
    search_position = player.search_position

    def plies(line: Sequence[int]) -> Iterator[Ply]:
        ahead = deepcopy(game)
        for move in line[:LONGEST_LINE]:
            action = next((name for name, each in search_position(ahead).moves.items() if each == move), None)
            if action is None:
                return
            yield Ply(ahead.mover, action, write(ahead, action))
            list(ahead.make(ahead.offered[action]))
            ahead.offered = ahead.legal_moves()

    present, began = search_position(game), time.monotonic()
    effort = min(search.effort, len(POSITIONS) - 1)
    without = [move for action, move in present.moves.items() if action in search.without]
    wanted = min(LINES, len(present.moves)) - len(without)
    context = copy_context()
    context.run(thinking_time.set, max(thinking_time.get(), SECONDS_A_LINE))
    found: list[SearchResult] = []
    while len(found) < wanted and not (found and time.monotonic() - began > SECONDS_A_REQUEST):
        found.append(context.run(present.judge, POSITIONS[effort], without=without))
        without.append(found[-1].line[0])
    return Thought(
        OWN_ENGINE,
        [
            Line(list(plies(each.line)), present.chance(each), each.value / 100, _wins_in(each))
            for each in found
        ],
        depth=max((each.depth for each in found), default=0),
        has_more_lines=len(found) < wanted,
        can_go_deeper=effort < len(POSITIONS) - 1,
    )


def _wins_in(found: "SearchResult") -> int:
    return found.moves_to_win or -found._replace(value=-found.value).moves_to_win
