"""Drop dead: twos and fives die, and the rest score while they last."""

from stoher.engine import Counted, Flag, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.dice_game import DiceGame
from stoher.parts.leads import (
    Lead,
)

DEADLY = (2, 5)


class DropDead(DiceGame):
    number = 32
    id = "drop-dead"
    name = Text("Drop dead")
    aim = Text("Score with five dice for as long as they live. Every 2 and 5 drops dead.")
    other_names = ("Padnout",)
    player_counts = range(1, 13)
    minutes = 5
    has_choices = False

    alternate = Flag(False, Text("Take one throw each in turn")).only_if("players!=1")
    head_start = Lead(points, (4, 10, 17))

    def set_up(self) -> None:
        super().set_up()
        self.points = self.leads()
        self.alive = [5] * self.players

    def play(self) -> Script[Outcome]:
        order = self.clockwise_from((yield from self.find_starter()))
        while any(self.alive):
            for seat in order:
                while self.alive[seat]:
                    yield from self.shoot(seat)
                    if self.alternate:
                        break
        return self.highest_total()

    def shoot(self, seat: Seat) -> Script[None]:
        faces = yield from self.cast(seat, self.alive[seat])
        living = [face for face in faces if face not in DEADLY]
        if dead := len(faces) - len(living):
            self.alive[seat] -= dead
            told = Counted("No score, and {n} die drops dead.", "No score, and {n} dice drop dead.", dead)
            yield self.threw(told, "bad", counting=living)
        else:
            self.points[seat] += sum(faces)
            yield self.threw(Text("That scores {gain}.", gain=points(sum(faces))), "good")

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"alive": self.alive}
