"""Thirty-six: one die each, round by round."""

from stoher.engine import Outcome, Script, Text
from stoher.parts.up_to import UpToGame, spares_ahead


class ThirtySix(UpToGame):
    number = 35
    id = "thirty-six"
    name = Text("Thirty-six")
    aim = Text("Add one die at a time, and stop as near to 36 as you dare.")
    lowest_starts = True
    dice_shown = 1
    goal = 36

    head_start = spares_ahead(1, 2, 3)

    def play(self) -> Script[Outcome]:
        order = self.clockwise_from((yield from self.find_starter()))
        while playing := [seat for seat in order if seat not in self.done]:
            for seat in playing:
                yield from self.throw_or_stand(seat)
        return self.nearest_win()
