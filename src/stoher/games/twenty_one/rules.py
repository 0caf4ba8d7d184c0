"""Twenty-one: each player in turn throws until standing."""

from stoher.engine import Event, Outcome, Script, Text
from stoher.parts.up_to import UpToGame, spares_ahead


class TwentyOne(UpToGame):
    number = 43
    id = "twenty-one"
    name = Text("Twenty-one")
    aim = Text("Pump your balloon as near to 21 as you dare, without bursting it.")
    other_names = ("oko", "Blackjack")
    dice_shown = 2
    goal = 21

    head_start = spares_ahead(1, 2, 3)

    def dice_at(self, total: int) -> int:
        return 2 if total < 14 else 1

    def play(self) -> Script[Outcome]:
        self.rivals = self.clockwise_from((yield from self.find_starter()))
        while True:
            for seat in self.rivals:
                while seat not in self.done:
                    yield from self.throw_or_stand(seat, may_stand=self.points[seat] > 0)
            if len(self.nearest()) == 1:
                return self.nearest_win()
            again = self.nearest() or self.rivals
            yield self.held(Event("tie", "{players} are level, and throw again.", players=again))
            self.rivals, self.points, self.done = again, [0] * self.players, set()
            self.spares = self.leads()
