"""Alpha-beta search for the games of two. It is limited by positions, not time, so a seeded game repeats."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Generic, TypeVar

Position = TypeVar("Position")
Move = TypeVar("Move")

WIN = 100_000


class _OutOfPositions(Exception):
    pass


class Search(ABC, Generic[Position, Move]):
    """Values are for the side to move."""

    def __init__(self, most_positions: int) -> None:
        self._positions_left = most_positions
        self._refutations: dict[int, Move] = {}  # By depth: the last quiet move that cut a search short.

    @abstractmethod
    def moves(self, position: Position) -> Sequence[Move]: ...

    @abstractmethod
    def after(self, position: Position, move: Move) -> Position: ...

    @abstractmethod
    def evaluate(self, position: Position) -> int: ...

    @abstractmethod
    def gain(self, position: Position, move: Move) -> int:
        """Roughly what a move wins at once, so that such moves are tried first."""

    @abstractmethod
    def repeats(self, move: Move) -> bool:
        """Whether this move, made now, brings back a position that the game has had."""

    def unsettled(self, position: Position) -> tuple[Sequence[Move], bool]:
        """The moves to look at before a position can be judged, and whether one of them must be made."""
        return (), False

    def is_stalemate(self, position: Position) -> bool:
        """Whether having no move here is a draw, and not a loss."""
        return False

    def best(self, position: Position, candidates: Sequence[Move], deepest: int) -> tuple[Move, int]:
        """Search ever deeper, trying the best move so far first. Among equals, the earliest stays."""
        ordered = sorted(candidates, key=lambda move: -self.gain(position, move))
        best, value = ordered[0], 0
        with suppress(_OutOfPositions):
            for depth in range(1, deepest + 1):
                floor = -2 * WIN
                for move in sorted(ordered, key=lambda move: move != best):
                    found = (
                        0
                        if self.repeats(move)
                        else -self._value(self.after(position, move), depth - 1, -2 * WIN, -floor)
                    )
                    if found > floor:
                        best, value, floor = move, found, found
                if abs(value) > WIN // 2:
                    break
        return best, value

    def _value(self, position: Position, depth: int, floor: int, ceiling: int) -> int:
        self._positions_left -= 1
        if self._positions_left < 0:
            raise _OutOfPositions
        moves, must_move = (self.moves(position), True) if depth > 0 else self.unsettled(position)
        if not must_move:
            floor = max(floor, self.evaluate(position))
            if floor >= ceiling:
                return floor
        elif not moves:
            return 0 if self.is_stalemate(position) else -WIN - depth  # A later loss is a smaller one.
        refutation = self._refutations.get(depth)
        for move in sorted(moves, key=lambda move: (-self.gain(position, move), move != refutation)):
            floor = max(floor, -self._value(self.after(position, move), depth - 1, -ceiling, -floor))
            if floor >= ceiling:
                if not self.gain(position, move):
                    self._refutations[depth] = move
                break
        return floor


def is_won(value: int) -> bool:
    return value > WIN // 2
