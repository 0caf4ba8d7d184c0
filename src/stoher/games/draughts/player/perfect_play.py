"""A search that gives way to the tables where they reach."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from stoher.ai.search.alpha_beta import WIN
from stoher.ai.search.deepening import Effort, Engine, SearchResult
from stoher.games.draughts.player.position import Position, after
from stoher.games.draughts.player.tables import Ending, is_solved

SHORT_SIGHTED = 6  # A search that may go no deeper is a weaker level's, and is meant to miss things.
LONGEST_LINE = 16


class EngineWithTables(Engine[Position]):
    def deepening(
        self,
        position: Position,
        seen: Iterable[Position],
        effort: Effort,
        noise_seed: int = 0,
        *,
        without: Collection[int] = (),
    ) -> Iterator[SearchResult]:
        """The tables give a win or a loss. In a draw, the search picks among the moves that hold it."""
        is_exact = effort.depth > SHORT_SIGHTED and is_solved(position)
        ending = ending_at(position, seen) if is_exact else None
        values = self.values(ending, position) if ending else {}
        choices = {move: value for move, value in values.items() if move not in without}
        if not (ending and choices):
            yield from super().deepening(position, seen, effort, noise_seed, without=without)
        elif best := max(choices.values()):
            line = self._line(ending, position, max(choices, key=choices.__getitem__))
            yield SearchResult(line, best, WIN - abs(best), 0)
        else:
            others = [move for move in values if choices.get(move) != 0]
            for thought in super().deepening(position, seen, effort, noise_seed, without=others):
                yield thought._replace(value=0, line=_while_drawn(ending, position, thought.line))

    def values(self, ending: Ending, position: Position) -> dict[int, int]:
        """Of each move, on the scale of the search."""
        replies = {move: ending.value(after(position, move)) for move in self.moves(position)}
        return {
            move: reply and int(math.copysign(WIN - abs(reply), -reply)) for move, reply in replies.items()
        }

    def _line(self, ending: Ending, position: Position, first: int) -> list[int]:
        line = [first]
        while len(line) < LONGEST_LINE:
            position = after(position, line[-1])
            if not (values := self.values(ending, position)):
                break
            line.append(max(values, key=values.__getitem__))
        return line


def ending_at(position: Position, seen: Iterable[Position]) -> Ending:
    """Unless `seen` says how often each position came up, one more time draws."""
    times: Mapping[Any, int] = seen if isinstance(seen, Mapping) else dict.fromkeys(seen, 2)
    return Ending(position, [earlier for earlier, count in times.items() if count > 1])


def _while_drawn(ending: Ending, position: Position, line: list[int]) -> list[int]:
    """The search cannot see every loss, so its line may stray."""
    for ply, move in enumerate(line):
        position = after(position, move)
        if ending.value(position):
            return line[:ply]
    return line
