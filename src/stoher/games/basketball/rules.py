"""Basketball: four quarters of high scores."""

from stoher.engine import Number, Script, Seat, Text
from stoher.parts.amounts import points
from stoher.parts.innings import InningsGame
from stoher.parts.leads import (
    USUALLY,
    Lead,
    spread_over,
)


class Basketball(InningsGame):
    number = 26
    id = "basketball"
    name = Text("Basketball")
    aim = Text("Throw a handful of dice in each of four quarters. Every pip is a point.")
    player_counts = (2,)
    minutes = 5
    periods = 4

    dice = Number(8, Text("Dice"), least=2, most=10)
    head_start = Lead(points, (4, 7, 11), USUALLY)

    def set_up(self) -> None:
        super().set_up()
        self.dice_shown = self.dice

    @property
    def shots(self) -> int:
        """In a quarter."""
        return 4 if self.dice == 2 else 1

    def spread(self) -> float:
        return spread_over(self.shots * self.dice, Basketball.dice.default)

    def half(self, seat: Seat) -> Script[None]:
        for _ in range(self.shots):
            gain = sum((yield from self.cast(seat, self.dice, Text("Shoot for the basket."))))
            self.score(seat, gain)
            yield self.threw(Text("That scores {gain}.", gain=points(gain)), "good")

    def period_name(self, period: int) -> Text:
        return Text("Quarter {number}", number=period)
