"""Everest: cross out every number from 1 to 12, twice."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, cycle

from stoher.engine import ROLL, Counted, Event, Faces, Outcome, Script, Seat, Text, View, choose
from stoher.parts.dice_game import DiceGame
from stoher.parts.keeping import every_set, ordered, with_dice
from stoher.parts.leads import (
    Lead,
)
from stoher.parts.paper import Row

CROSS = "cross"
NUMBERS = range(1, 13)


@cache
def sums(dice: Faces) -> list[Faces]:
    """Every set of numbers that three dice make when each is in at most one group."""
    one, two, three = dice
    groupings = [(one, two, three), (one + two, three), (one + three, two), (two + three, one), (sum(dice),)]
    return sorted(
        {
            ordered(some)
            for grouping in groupings
            for size in (1, 2, 3)
            for some in combinations(grouping, size)
        }
    )


def _crossed_out(n: int) -> Text:
    return Counted("{n} number crossed out", "{n} numbers crossed out", n)


class Everest(DiceGame):
    number = 38
    id = "everest"
    name = Text("Everest")
    aim = Text("Make the numbers 1 to 12 with three dice, once on the way up and once on the way down.")
    other_names = ("Matterhorn",)
    minutes = 15
    decided_by = "both"
    dice_shown = 3
    dice_verbs = (CROSS,)
    standing_label = Text("Numbers crossed out")

    head_start = Lead(_crossed_out, (1, 2, 3), Text("They are the highest ones on the way up."))

    def set_up(self) -> None:
        super().set_up()
        self.points = self.leads()
        self.left = [Counter(dict.fromkeys(NUMBERS, 2)) for _ in self.seats]
        for left, lead in zip(self.left, self.points, strict=True):
            left.subtract(NUMBERS[::-1][:lead])

    def play(self) -> Script[Outcome]:
        for seat in cycle(self.clockwise_from((yield from self.find_starter()))):
            yield from self.turn(seat)
            if not self.left[seat].total():
                break
        return Outcome([seat], Text("All 24 numbers are crossed out."))

    def turn(self, seat: Seat) -> Script[None]:
        dice = ordered((yield from self.cast(seat, 3)))
        crosses = {
            with_dice(CROSS, numbers): numbers
            for numbers in sums(dice)
            if Counter(numbers) <= self.left[seat]
        }
        if not crosses:
            yield self.threw(Text("No number that is left can be made."))
            return
        yield self.threw(Text("Something can be crossed out."))
        prompt = Text("Choose numbers to cross out. Each die counts towards only one.")
        numbers = crosses[(yield from choose(seat, list(crosses), prompt))]
        self.left[seat].subtract(numbers)
        self.points[seat] += len(numbers)
        yield self.held(Event("advance", "{player} crosses out {numbers}.", player=seat, numbers=numbers))

    def every_action(self) -> list[str]:
        made = {numbers for dice in every_set(3) if len(dice) == 3 for numbers in sums(dice)}
        return [ROLL, *(with_dice(CROSS, numbers) for numbers in sorted(made) if max(numbers) in NUMBERS)]

    def belongings(self, seat: Seat) -> Iterator[Text]:
        for way, times in ((Text("Still to cross out going up"), 2), (Text("Going down"), 1)):
            if numbers := [number for number in NUMBERS if self.left[seat][number] >= times]:
                yield Text("{kind}: {amount}", kind=way, amount=numbers)

    @classmethod
    def printed_sheet(cls) -> list[Row]:
        return list(map(Row, [*NUMBERS, *reversed(NUMBERS)]))

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"left": [[left[number] for number in NUMBERS] for left in self.left]}

    def describe(self, action: str) -> Text:
        verb, *numbers = action.split()
        return Text("Cross out {numbers}", numbers=numbers) if verb == CROSS else super().describe(action)

    def spell(self, typed: str) -> str:
        verb, *numbers = super().spell(typed).split() or [""]
        return " ".join([verb, *sorted(numbers, key=lambda number: (len(number), number))])
