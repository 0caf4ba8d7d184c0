"""The one script behind every board game without dice."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from stoher.engine import Event, Game, Outcome, Script, Seat, Text, choose

Position = TypeVar("Position")
Move = TypeVar("Move")


class PositionGame(Game, Generic[Position, Move]):
    position: Position
    last_move: Move | None = None

    def play(self) -> Script[Outcome]:
        while not (outcome := self.outcome()):
            moves = self.legal_moves()
            move = moves[(yield from choose(self.mover, list(moves), self.prompt()))]
            self.last_move = move
            yield from self.make(move)
        return outcome

    @property
    @abstractmethod
    def mover(self) -> Seat: ...

    @abstractmethod
    def legal_moves(self) -> Mapping[str, Move]:
        """The moves in the present position, by their notation."""

    @abstractmethod
    def make(self, move: Move) -> Iterator[Event]:
        """Go to the position after this move, and tell what it did."""

    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @abstractmethod
    def prompt(self) -> Text: ...
