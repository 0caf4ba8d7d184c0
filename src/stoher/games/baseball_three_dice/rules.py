"""Baseball with three dice."""

from stoher.engine import Script, Seat, Text
from stoher.parts.diamond import runs
from stoher.parts.innings import InningsGame
from stoher.parts.leads import (
    Lead,
)


class ThreeDiceBaseball(InningsGame):
    number = 29
    id = "baseball-three-dice"
    name = Text("Three-dice baseball")
    aim = Text("Every 1 is a run, and a throw without one ends your turn.")
    dice_shown = 3
    standing_label = Text("Runs")
    unit = staticmethod(runs)

    head_start = Lead(runs, (2, 3, 5))

    def half(self, seat: Seat) -> Script[None]:
        while scored := (yield from self.cast(seat, 3, Text("You are at bat: throw."))).count(1):
            self.score(seat, scored)
            told = Text("That makes {runs}, and earns another throw!", runs=runs(scored))
            yield self.threw(told, "good", counting=[1] * scored)
        yield self.threw(Text("No 1, so the turn is over."))
