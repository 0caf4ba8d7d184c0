"""Hooligan: say what you are throwing for, and then throw for it."""

from stoher.engine import ROLL, Event, Faces, Number, Outcome, Script, Seat, Text, View, choose
from stoher.parts.amounts import points
from stoher.parts.dice_game import DiceGame
from stoher.parts.keeping import KEEP, STAND, every_keep, ordered
from stoher.parts.leads import (
    Lead,
)
from stoher.parts.paper import TOTAL, Row

DECLARE = "declare"
H = "h"
BOXES = [*"123456", H]
STRAIGHTS = [(1, 2, 3, 4, 5), (2, 3, 4, 5, 6)]


def worth(box: str, dice: Faces) -> int:
    return 20 * (ordered(dice) in STRAIGHTS) if box == H else int(box) * dice.count(int(box))


class Hooligan(DiceGame):
    number = 42
    id = "hooligan"
    name = Text("Hooligan")
    aim = Text("In seven turns, collect each number once, and try once for a straight: the hooligan.")
    player_counts = range(1, 13)
    decided_by = "both"

    bank_score = Number(0, Text("Play the house: the total to reach (0 is off)"), least=0, most=125)
    head_start = Lead(points, (5, 10, 16))

    def set_up(self) -> None:
        super().set_up()
        self.points = self.leads()
        self.sheets: list[dict[str, int]] = [{} for _ in self.seats]
        self.declared: str | None = None

    def longest_lead(self) -> int | None:
        return self.bank_score - 1 if self.bank_score else None

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for _ in self.each_round(len(BOXES)):
            if self.bank_score:
                self.caption = Text("{round} · Reach {total}", round=self.caption, total=self.bank_score)
            for seat in self.clockwise_from(starter):
                yield from self.turn(seat)
        if not self.bank_score:
            return self.highest_total()
        winners = [seat for seat in self.seats if self.points[seat] >= self.bank_score]
        return Outcome(winners, Text("It takes {points} to beat the house.", points=points(self.bank_score)))

    def turn(self, seat: Seat) -> Script[None]:
        box = self.declared = yield from self.declare(seat)
        yield Event(DECLARE, "{player} throws for {box}.", player=seat, box=box.upper())
        if box == H:
            yield from self.improve(seat, self.judged, enough=lambda dice: worth(H, dice) > 0)
        else:
            yield from self.collect(seat, int(box))
        gain = self.sheets[seat][box] = worth(box, self.aside + self.thrown)
        self.points[seat] += gain
        yield self.held(Event("turn-over", "{player} ends with {gain}.", player=seat, gain=points(gain)))
        self.declared = None

    def declare(self, seat: Seat) -> Script[str]:
        boxes = {f"{DECLARE} {box}": box for box in BOXES if box not in self.sheets[seat]}
        yield from self.cast(seat, 5)
        yield self.threw(Text("Now a box must be chosen."))
        self.throws_left = 2
        action = yield from choose(
            seat,
            [*boxes, KEEP],
            Text("Choose a free box to throw for, or first throw all five again."),
        )
        if action == KEEP:
            self.throws_left = 1
            yield from self.recast(())
            yield self.threw(Text("Now a box must be chosen."))
            action = yield from choose(
                seat,
                list(boxes),
                Text("Choose a free box to throw for. You have one throw left."),
            )
        return boxes[action]

    def collect(self, seat: Seat, face: int) -> Script[None]:
        while self.throws_left and (found := (self.aside + self.thrown).count(face)) < 5:
            self.aside, self.thrown = (face,) * found, tuple(other for other in self.thrown if other != face)
            yield from self.cast(seat, 5 - found, Text("Try to throw {target}.", target=face), self.aside)
            self.throws_left -= 1
            yield self.threw(
                self.judged(self.aside + self.thrown), "good" if face in self.thrown else "plain"
            )

    def judged(self, dice: Faces) -> Text:
        return Text("So far that scores {gain}.", gain=points(worth(self.declared or H, dice)))

    def every_action(self) -> list[str]:
        return [ROLL, STAND, *(f"{DECLARE} {box}" for box in BOXES), *every_keep(4)]

    def belongings(self, seat: Seat) -> list[str]:
        return [f"{box.upper()}: {gain}" for box, gain in self.sheets[seat].items()]

    @classmethod
    def printed_sheet(cls) -> list[Row]:
        return [*(Row(box.upper()) for box in BOXES), TOTAL]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "boxes": BOXES,
            "sheets": self.sheets,
            "declared": self.declared,
            "ahead": self.leads(),
        }

    def describe(self, action: str) -> Text:
        verb, _, box = action.partition(" ")
        return Text("Throw for {box}", box=box.upper()) if verb == DECLARE else super().describe(action)
