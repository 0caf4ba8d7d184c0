"""Fifty: only doubles count."""

from itertools import cycle

from stoher.engine import Outcome, Script, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.dice_game import DiceGame
from stoher.parts.leads import (
    Lead,
)

TARGET = 50


class Fifty(DiceGame):
    number = 44
    id = "fifty"
    name = Text("Fifty")
    aim = Text("Only doubles score. Be first to 50, and beware of two threes.")
    dice_shown = 2
    has_choices = False

    head_start = Lead(points, (15, 25, 40))

    def set_up(self) -> None:
        super().set_up()
        self.points = self.leads()

    def play(self) -> Script[Outcome]:
        for seat in cycle(self.clockwise_from((yield from self.find_starter()))):
            yield from self.turn(seat)
            if self.points[seat] >= TARGET:
                break
        return self.highest_total()

    def turn(self, seat: Seat) -> Script[None]:
        one, other = yield from self.cast(seat, 2, Text("Try to throw a double."))
        if one != other:
            yield self.threw(Text("No double."))
        elif one == 3:
            self.points[seat] = 0
            yield self.threw(Text("Two threes wipe out the whole score!"), "bad")
        else:
            gain = 25 if one == 6 else 5
            self.points[seat] += gain
            yield self.threw(Text("A double: {gain}!", gain=points(gain)), "good")

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"target": TARGET}
