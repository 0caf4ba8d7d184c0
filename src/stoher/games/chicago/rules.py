"""Chicago: eleven rounds, and a new target in each."""

from stoher.engine import Outcome, Script, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.dice_game import DiceGame
from stoher.parts.leads import (
    Lead,
)
from stoher.parts.paper import TOTAL, Row

TARGETS = range(2, 13)


class Chicago(DiceGame):
    number = 24
    id = "chicago"
    name = Text("Chicago")
    aim = Text("Each round has a number, from 2 to 12. Throw it with two dice, and it is yours.")
    other_names = ("Rotation",)
    player_counts = range(1, 13)
    minutes = 5
    dice_shown = 2
    has_choices = False

    head_start = Lead(points, (2, 5, 8))

    def set_up(self) -> None:
        super().set_up()
        self.points = self.leads()
        self.target = TARGETS[0]
        self.hits: dict[int, list[Seat]] = {target: [] for target in TARGETS}

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for index in self.each_round(len(TARGETS)):
            target = self.target = TARGETS[index]
            for seat in self.clockwise_from(starter):
                total = sum((yield from self.cast(seat, 2, Text("Try to throw {target}.", target=target))))
                if total == target:
                    self.points[seat] += target
                    self.hits[target].append(seat)
                    yield self.threw(Text("A hit: {gain}!", gain=points(target)), "good")
                else:
                    yield self.threw(Text("That is {total}, not {target}.", total=total, target=target))
        return self.highest_total()

    @classmethod
    def printed_sheet(cls) -> list[Row]:
        return [*map(Row, TARGETS), TOTAL]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "target": self.target,
            "towers": [{"number": number, "hits": hits} for number, hits in self.hits.items()],
        }
