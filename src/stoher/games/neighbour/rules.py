"""Neighbour: your number costs you a counter, and that is good."""

from collections import Counter
from itertools import cycle

from stoher.engine import Counted, Event, Number, OptionalNumber, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import counters, points
from stoher.parts.dice_game import DiceGame
from stoher.parts.leads import (
    USUALLY,
    Lead,
    spread_over,
)


def _fewer_counters(n: int) -> Text:
    return Counted("{n} counter fewer in each round", "{n} counters fewer in each round", n)


class Neighbour(DiceGame):
    number = 12
    id = "neighbour"
    name = Text("Neighbour")
    aim = Text("Hope that your number comes up, and be first to get rid of your counters.")
    other_names = ("Help your neighbour",)
    player_counts = range(2, 7)
    dice_shown = 3
    has_choices = False

    counters = Number(10, Text("Counters each in a round"), most=100)
    rounds = OptionalNumber(Text("Rounds"), Text("one for each player"), most=100)
    head_start = Lead(_fewer_counters, (2, 3, 5), USUALLY)

    def set_up(self) -> None:
        super().set_up()
        each = 6 // self.players
        self.faces = [list(range(seat * each + 1, (seat + 1) * each + 1)) for seat in self.seats]
        self.deal()

    def deal(self) -> None:
        """The counters of a head start are in the pot already."""
        self.left = [self.counters - lead for lead in self.leads()]

    def spread(self) -> float:
        return spread_over(self.counters, Neighbour.counters.default) / spread_over(self.rounds or 2, 2)

    def longest_lead(self) -> int:
        return self.counters - 1

    @property
    def pot(self) -> int:
        return self.counters * self.players - sum(self.left)

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for index in self.each_round(self.rounds or self.players):
            self.deal()
            for seat in cycle(self.clockwise_from(starter + index)):
                yield from self.turn(seat)
                if 0 in self.left:
                    break
            winner = self.left.index(0)
            self.points[winner] += self.pot
            yield self.held(
                Event(
                    "won",
                    "{player} has none left, and scores the pot: {gain}.",
                    player=winner,
                    gain=points(self.pot),
                )
            )
        return self.highest_total()

    def turn(self, seat: Seat) -> Script[None]:
        payers: Counter[Seat] = Counter()
        for face in (yield from self.cast(seat, 3)):
            for owner in self.seats:
                if face in self.faces[owner] and 0 not in self.left:
                    self.left[owner] -= 1
                    payers[owner] += 1
        payments = [
            Text("{player} puts {amount}", player=payer, amount=counters(n)) for payer, n in payers.items()
        ]
        told = Text("{payments} into the pot.", payments=payments)
        yield self.threw(told if payers else Text("Nobody lives at those numbers."))

    def belongings(self, seat: Seat) -> list[Text]:
        return [Text("Own numbers: {faces}", faces=self.faces[seat]), counters(self.left[seat])]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"faces": self.faces, "left": self.left, "pot": self.pot}
