"""Games that are played in innings or quarters, with each period's points on a scoreboard."""

from abc import abstractmethod
from itertools import count
from typing import ClassVar

from stoher.engine import Outcome, Script, Seat, Text, View
from stoher.parts.dice_game import DiceGame


class InningsGame(DiceGame):
    """Everybody plays each period. After the last, tied leaders play more."""

    has_choices = False

    periods: ClassVar[int] = 9

    def set_up(self) -> None:
        super().set_up()
        self.ahead = self.leads()
        self.points = list(self.ahead)
        self.line: list[list[int]] = [[] for _ in self.seats]

    def play(self) -> Script[Outcome]:
        order = self.clockwise_from((yield from self.find_starter()))
        for period in count(1):
            if period > self.periods and len(order := self.leaders(order)) == 1:
                break
            self.caption = self.period_name(period)
            for seat in order:
                self.line[seat].append(0)
                yield from self.half(seat)
        return self.highest_total()

    @abstractmethod
    def half(self, seat: Seat) -> Script[None]:
        """One player's part of a period."""

    def period_name(self, period: int) -> Text:
        return Text("Inning {number}", number=period)

    def score(self, seat: Seat, gain: int) -> None:
        self.line[seat][-1] += gain
        self.points[seat] += gain

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"line": self.line, "periods": self.periods, "ahead": self.ahead}
