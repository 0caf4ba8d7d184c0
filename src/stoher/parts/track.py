"""The base of race games in which each player has one piece, on a numbered track with special squares."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import ClassVar, NamedTuple

from stoher.engine import Event, Faces, Outcome, Prompt, Script, Seat, Text, View, roll
from stoher.parts.turns import RoundTheTable


class Special(NamedTuple):
    """A square with an effect. `told` describes it, both on the board and when a piece lands there."""

    kind: str
    told: Text
    leads_to: int | None = None
    turns_missed: int = 0


class TrackGame(RoundTheTable):
    kind = "board"
    player_counts = range(2, 5)
    decided_by = "luck"
    has_choices = False
    standing_label = Text("Squares travelled")

    finish: ClassVar[int]
    specials: ClassVar[Mapping[int, Special]]

    def set_up(self) -> None:
        self.squares = self.leads()
        self.dice: Faces = ()

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for seat in cycle(self.clockwise_from(starter)):
            yield from self.turn(seat)
            if self.squares[seat] == self.finish:
                break
        return Outcome([seat], Text("First to reach square {finish}.", finish=self.finish))

    @abstractmethod
    def turn(self, seat: Seat) -> Script[None]: ...

    def walk(self, seat: Seat, path: Iterable[int]) -> Event:
        path = list(path)
        self.squares[seat] = path[-1]
        return Event("walk", "{player} goes to {square}.", player=seat, square=path[-1], path=path)

    def land(self, seat: Seat) -> Script[None]:
        """Do what the square under this piece says."""
        square = self.squares[seat]
        if special := self.specials.get(square):
            if special.leads_to is not None:
                self.squares[seat] = special.leads_to
            yield Event(
                "special",
                "{told}",
                told=special.told,
                special=special.kind,
                player=seat,
                origin=square,
                square=self.squares[seat],
            )

    def displace(self, seat: Seat, square: int) -> Script[list[Seat]]:
        """Send whoever else stands on this piece's square to another one."""
        here = self.squares[seat]
        displaced = [other for other in self.seats if other != seat and here and self.squares[other] == here]
        for other in displaced:
            self.squares[other] = square
            if square:
                yield Event(
                    "displace", "{player} must make room, and goes to {square}.", player=other, square=square
                )
            else:
                yield Event(
                    "displace", "{player} must make room, and goes back to the start.", player=other, square=0
                )
        return displaced

    def scores(self) -> list[int]:
        return self.squares

    def belongings(self, seat: Seat) -> list[Text]:
        return [Text("on square {number}", number=self.squares[seat])]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "finish": self.finish,
            "specials": [
                {"square": square, **special._asdict()} for square, special in self.specials.items()
            ],
            "squares": self.squares,
            "dice": self.dice,
        }


class OneDieTrackGame(TrackGame):
    """A six earns another throw, and a throw that would pass the finish is lost."""

    def turn(self, seat: Seat) -> Script[None]:
        prompt = self.prompt(seat)
        while True:
            (face,) = self.dice = yield from roll(seat, 1, prompt)
            yield from self.use(seat, face)
            if face != 6 or self.squares[seat] == self.finish:
                return
            prompt = Text("A six earns another throw.")

    def prompt(self, seat: Seat) -> Text:
        left = self.finish - self.squares[seat]
        if left <= 6:
            return Prompt(Text("Throw the die. Exactly {left} wins.", left=left), "finish")
        return Text("Throw the die.")

    def use(self, seat: Seat, face: int) -> Script[None]:
        square = self.squares[seat]
        if square + face > self.finish:
            yield Event(
                "stuck", "{player} throws {faces}, which is too many to finish.", player=seat, faces=[face]
            )
            return
        yield Event("throw", "{player} throws {faces}.", player=seat, faces=[face])
        yield self.walk(seat, range(square + 1, square + face + 1))
        yield from self.land(seat)
