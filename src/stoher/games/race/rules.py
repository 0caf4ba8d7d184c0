"""The race game. The booklet's board is lost, so this track is our own."""

from collections.abc import Mapping
from typing import ClassVar

from stoher.engine import Event, HeadStart, Script, Seat, Text
from stoher.parts.leads import (
    squares,
)
from stoher.parts.track import OneDieTrackGame, Special

FIRST_SQUARES = (0, 0, 1, 15)  # By the steps of a head start.


def boost(square: int) -> Special:
    return Special("boost", Text("Full speed! Forward 8, to {square}.", square=square + 8), square + 8)


def skid(square: int) -> Special:
    return Special("skid", Text("A skid on the oil! Back 6, to {square}.", square=square - 6), square - 6)


class Race(OneDieTrackGame):
    number = 6
    id = "race"
    name = Text("The race")
    aim = Text("Throw a six to start, and be first over the finish line.")
    other_names = ("závody", "auta", "cars")
    minutes = 10

    head_start = HeadStart(
        Text("With one step a five starts you too. With two you begin on square 1, and with three on 15.")
    )

    finish = 60
    specials: ClassVar[Mapping[int, Special]] = {
        **{square: boost(square) for square in (4, 17, 29, 43)},
        **{square: skid(square) for square in (14, 27, 39, 48, 58)},
    }

    def lead(self, seat: Seat) -> int:
        return FIRST_SQUARES[self.steps_ahead(seat)]

    def head_start_in_words(self, seat: Seat) -> Text:
        return squares(self.lead(seat)) if self.lead(seat) else Text("may start with a five too")

    def prompt(self, seat: Seat) -> Text:
        if self.squares[seat]:
            return super().prompt(seat)
        return (
            Text("Throw a five or a six to start.")
            if self.steps_ahead(seat)
            else Text("Throw a six to start.")
        )

    def use(self, seat: Seat, face: int) -> Script[None]:
        if self.squares[seat]:
            yield from super().use(seat, face)
        elif face >= (5 if self.steps_ahead(seat) else 6):
            yield Event("throw", "{player} throws {faces}.", player=seat, faces=[face])
            yield self.walk(seat, [1])
        elif self.steps_ahead(seat):
            yield Event(
                "stuck", "{player} throws {faces}, but needs a five or a six.", player=seat, faces=[face]
            )
        else:
            yield Event("stuck", "{player} throws {faces}, but needs a six.", player=seat, faces=[face])
