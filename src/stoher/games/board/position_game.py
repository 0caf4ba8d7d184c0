"""The one script behind every board game without dice."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from stoher.engine import Event, Game, Outcome, Script, Seat, Text, choose

REPETITION = Outcome([], Text("The same position has come up three times."))

Move = TypeVar("Move")


class PositionGame(Game, Generic[Move]):
    offered: Mapping[str, Move]  # The legal moves, by their notation.
    last_move: Move | None = None

    def play(self) -> Script[Outcome]:
        while True:
            self.offered = self.legal_moves()
            if outcome := self.outcome():
                self.offered = {}
                return outcome
            self.last_move = self.offered[(yield from choose(self.mover, list(self.offered), self.prompt()))]
            yield from self.make(self.last_move)

    def offered_to(self, seat: Seat | None) -> Mapping[str, Move]:
        return self.offered if seat == self.mover else {}

    @property
    @abstractmethod
    def mover(self) -> Seat: ...

    @abstractmethod
    def legal_moves(self) -> Mapping[str, Move]: ...

    @abstractmethod
    def make(self, move: Move) -> Iterator[Event]:
        """Go to the position after this move, and tell what it did."""

    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @abstractmethod
    def prompt(self) -> Text: ...
