"""Snakes and ladders, on the common layout."""

from collections.abc import Mapping
from typing import ClassVar

from stoher.engine import Flag, Script, Seat, Text
from stoher.parts.leads import (
    Lead,
    squares,
)
from stoher.parts.track import OneDieTrackGame, Special

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


class SnakesAndLadders(OneDieTrackGame):
    number = 8
    id = "snakes-and-ladders"
    name = Text("Snakes and ladders")
    aim = Text("Climb the ladders, miss the snakes, and be first to reach 100.")
    other_names = ("Chutes and Ladders", "Leiterspiel")
    minutes = 15

    bump = Flag(True, Text("Landing on a piece sends it back to the start"))
    head_start = Lead(squares, (40, 60, 76))

    finish = 100
    specials: ClassVar[Mapping[int, Special]] = {
        **{
            foot: Special("ladder", Text("A ladder! Up to {square}.", square=top), top)
            for foot, top in LADDERS.items()
        },
        **{
            head: Special("snake", Text("A snake! Down to {square}.", square=tail), tail)
            for head, tail in SNAKES.items()
        },
    }

    def land(self, seat: Seat) -> Script[None]:
        yield from super().land(seat)
        if self.bump:
            yield from self.displace(seat, 0)
