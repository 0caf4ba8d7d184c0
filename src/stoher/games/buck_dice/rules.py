"""Buck dice: fill your bucket to exactly fifteen, and do not be last."""

from collections.abc import Sequence
from itertools import cycle

from stoher.engine import Event, Flag, Number, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.dice_game import DiceGame, Hand
from stoher.parts.keeping import groups
from stoher.parts.leads import (
    Lead,
)

FULL = 15
LITTLE_BUCK = 5


class BuckDice(DiceGame):
    number = 31
    id = "buck-dice"
    name = Text("Buck dice")
    aim = Text("Throw the point number until your bucket holds exactly 15. The last one left loses.")
    other_names = ("Kbelíkové kostky",)
    minutes = 15
    dice_shown = 3
    has_choices = False

    fewer_dice = Flag(False, Text("Throw only two dice at 13 points, and one at 14"))
    games = Number(1, Text("Games in the series"), most=100)
    head_start = Lead(points, (3, 6, 9))

    def set_up(self) -> None:
        super().set_up()
        self.points = self.leads()
        self.point: int | None = None
        self.losses = [0] * self.players
        if self.games > 1:
            self.standing_label = Text("Games lost")

    def play(self) -> Script[Outcome]:
        for index, starter in enumerate(self.series((yield from self.find_starter()), self.games)):
            self.points, self.point = self.leads(), None
            setter = (
                (yield from self.lowest_opener(starter))
                if self.opening_rounds and not index
                else (starter - 1) % self.players
            )
            (self.point,) = yield from self.cast(setter, 1, Text("Throw for the point number."))
            yield self.threw(Text("That is the point number."))
            loser = yield from self.game(starter)
            self.losses[loser] += 1
            yield self.held(Event("round-over", "{player} is the last one left.", player=loser))
        winners = [seat for seat in self.seats if self.losses[seat] == min(self.losses)]
        return Outcome(
            winners,
            Text("The fewest games lost.")
            if self.games > 1
            else Text("{player} is the last one left.", player=loser),
        )

    def lowest_opener(self, starter: Seat) -> Script[Seat]:
        faces = {seat: face for seat, face in enumerate(self.opening_rounds[0]) if seat != starter}
        lowest = [seat for seat in faces if faces[seat] == min(faces.values())]
        return (
            lowest[0] if len(lowest) == 1 else (yield from self.play_off(lowest, self.throw_low, lowest=True))
        )

    def throw_low(self, seat: Seat) -> Script[Hand]:
        faces = yield from self.cast(seat, 1)
        yield self.threw(Text("The lowest throws for the point number."))
        return Hand(faces, points(faces[0]))

    def game(self, starter: Seat) -> Script[Seat]:
        for seat in cycle(self.clockwise_from(starter)):
            if self.points.count(FULL) == self.players - 1:
                break
            while self.points[seat] < FULL and (yield from self.shoot(seat)):
                pass
        return self.points.index(min(self.points))

    def shoot(self, seat: Seat) -> Script[bool]:
        """Return whether the player throws again."""
        room = FULL - self.points[seat]
        faces = yield from self.cast(
            seat, min(3, room) if self.fewer_dice else 3, Text("Try to throw {target}.", target=self.point)
        )
        gain = faces.count(self.point)
        told = Text("That scores {gain}.", gain=points(gain))
        if gain == 3:
            gain, told = room, Text("The big buck: straight to 15!")
        elif groups(faces) == [3]:
            gain, told = LITTLE_BUCK, Text("A little buck: 5 points!")
        if not gain:
            yield self.threw(Text("No point number, so the turn is over."))
        elif gain > room:
            yield self.threw(Text("That would pass 15, so it does not count."), too_many=True)
        else:
            self.points[seat] += gain
            yield self.threw(told, "good", counting=[face for face in faces if face == self.point] or faces)
            if gain == room:
                yield Event("safe", "{player} has 15, and is safe.", player=seat)
        return gain > 0

    def scores(self) -> Sequence[int]:
        return self.losses if self.games > 1 else self.points

    def standing(self) -> Sequence[int]:
        return [-lost for lost in self.losses] if self.games > 1 else self.points

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "point": self.point,
            "full": FULL,
            "losses": self.standing_label if self.games > 1 else None,
        }
