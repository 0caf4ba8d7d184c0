"""The game of the goose."""

from collections.abc import Mapping
from typing import ClassVar

from stoher.engine import Event, Script, Seat, Text, View, roll
from stoher.parts.leads import (
    Lead,
    squares,
)
from stoher.parts.track import Special, TrackGame

GEESE = (5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59)
PRISON = 52
# From the start or from prison, the two ways to throw nine fly straight to these squares.
NINES = {(3, 6): 26, (4, 5): 53}


class Goose(TrackGame):
    number = 5
    id = "goose"
    name = Text("The game of the goose")
    aim = Text("Follow the spiral past geese, inn and well, and be first to reach the pond at 63.")
    other_names = ("husa", "Gänsespiel")
    minutes = 15

    head_start = Lead(squares, (28, 40, 55))

    finish = 63
    specials: ClassVar[Mapping[int, Special]] = {
        **dict.fromkeys(GEESE, Special("goose", Text("A goose! The same number of steps again."))),
        6: Special("bridge", Text("The bridge leads on to 12."), 12),
        19: Special("inn", Text("A rest at the inn: miss one turn."), turns_missed=1),
        31: Special("well", Text("Down the well: miss two turns."), turns_missed=2),
        42: Special("maze", Text("Lost in the maze: back to 30, and miss one turn."), 30, turns_missed=1),
        PRISON: Special("prison", Text("In prison, until somebody else lands here or you throw nine.")),
        58: Special("death", Text("Death: all the way back to the start."), 0),
    }

    def set_up(self) -> None:
        super().set_up()
        self.turns_to_miss = [0] * self.players
        self.prisoner: Seat | None = None

    def turn(self, seat: Seat) -> Script[None]:
        if self.turns_to_miss[seat]:
            self.turns_to_miss[seat] -= 1
            yield Event("miss", "{player} misses a turn.", player=seat)
            return
        began, jailed = self.squares[seat], self.prisoner == seat
        self.dice = yield from roll(
            seat, 2, Text("Throw nine to get out of prison.") if jailed else Text("Throw the dice.")
        )
        flight = NINES.get((min(self.dice), max(self.dice))) if jailed or not began else None
        if jailed and not flight:
            yield Event(
                "stuck", "{player} throws {faces}, and stays in prison.", player=seat, faces=self.dice
            )
            return
        yield Event("throw", "{player} throws {faces}.", player=seat, faces=self.dice)
        self.set_free(seat)
        if flight:
            self.squares[seat] = flight
            yield Event("flight", "A lucky nine! {player} flies to {square}.", player=seat, square=flight)
        elif self.finish - began in self.dice:
            yield Event("note", "One die alone reaches the pond exactly!")
            yield self.walk(seat, range(began + 1, self.finish + 1))
        else:
            yield from self.travel(seat, sum(self.dice))
        for other in (yield from self.displace(seat, began)):
            self.set_free(other)

    def travel(self, seat: Seat, count: int) -> Script[None]:
        direction = 1
        while True:
            square, path = self.squares[seat], []
            for _ in range(count):
                direction = -1 if square == self.finish else direction
                square += direction
                path += [square] if square >= 0 else []
            if self.finish in path[:-1]:
                yield Event("note", "That is too many, so the rest is walked backwards.", too_many=True)
            yield self.walk(seat, path)
            square = self.squares[seat]
            yield from self.land(seat)
            if square not in GEESE:
                break
        if square == PRISON:
            self.prisoner = seat
        elif square in self.specials:
            self.turns_to_miss[seat] = self.specials[square].turns_missed

    def set_free(self, seat: Seat) -> None:
        self.turns_to_miss[seat] = 0
        if self.prisoner == seat:
            self.prisoner = None

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "nines": [
                {
                    "faces": faces,
                    "square": square,
                    "told": Text(
                        "From the start or from prison, a throw of {faces} brings you here.", faces=faces
                    ),
                }
                for faces, square in NINES.items()
            ],
            "resting": [each == self.prisoner or self.turns_to_miss[each] > 0 for each in self.seats],
        }
