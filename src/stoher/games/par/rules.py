"""Par: 24 is even, less pays, and more collects."""

from stoher.engine import ROLL, Event, Number, Outcome, Prompt, Script, Seat, Text, View
from stoher.parts.amounts import counters, points
from stoher.parts.dice_game import Hand
from stoher.parts.keeping import STAND, every_keep
from stoher.parts.leads import (
    spread_over,
)
from stoher.parts.stakes import StakesGame, counters_ahead

PAR = 24


class Par(StakesGame):
    number = 36
    id = "par"
    name = Text("Par")
    aim = Text("Set five dice aside to make more than 24, and collect counters from everybody.")
    minutes = 15
    decided_by = "both"

    rounds = Number(5, Text("Rounds"), most=1000)
    head_start = counters_ahead(4, 9, 14)

    point: int | None = None

    def spread(self) -> float:
        return spread_over(self.rounds, Par.rounds.default) * self.players / 2

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for _ in self.each_round(self.rounds):
            for seat in self.clockwise_from(starter):
                if self.purses[seat] and self.others_in_play(seat):
                    yield from self.turn(seat)
        return self.richest_win()

    def turn(self, seat: Seat) -> Script[None]:
        total = yield from self.set_aside_all(seat)
        self.hands[seat] = Hand((total,), points(total))
        if total <= PAR:
            yield (
                Event("result", "{total} is {short} under par.", total=total, short=PAR - total, under=True)
                if total < PAR
                else Event("result", "Exactly par: no counters move.")
            )
            for other in self.others_in_play(seat):
                yield from self.pay(seat, other, PAR - total)
            return
        point = self.point = total - PAR
        asked = Text(
            "Your point is {point}. Each die that shows it earns that much from everybody.", point=point
        )
        faces = yield from self.cast(seat, 5, Prompt(asked, "point"))
        gain = point * faces.count(point)
        yield self.threw(
            Text("That earns {amount} from each of the others.", amount=counters(gain)),
            "good" if gain else "plain",
        )
        for other in self.others_in_play(seat):
            yield from self.pay(other, seat, gain)
        self.point = None

    def every_action(self) -> list[str]:
        return [ROLL, STAND, *every_keep(4)]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"par": PAR, "point": self.point}
