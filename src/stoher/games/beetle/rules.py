"""Beetle: each face of the die is a part of one."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from stoher.engine import Event, Faces, Flag, HeadStart, Number, Outcome, Script, Seat, Text, View
from stoher.parts.dice_game import DiceGame


class Part(NamedTuple):
    name: Text
    letter: str
    throws: int = 1  # How many it takes to have them all.
    worth: int = 1
    needs: int | None = 1  # The face of the part that it grows on.


PARTS = {
    1: Part(Text("the body"), "B", needs=None),
    2: Part(Text("the head"), "H"),
    3: Part(Text("three legs"), "L", throws=2, worth=3),
    4: Part(Text("an eye"), "E", throws=2, needs=2),
    5: Part(Text("a feeler"), "F", throws=2, needs=2),
    6: Part(Text("the tail"), "T"),
}
WHOLE = sum(part.throws * part.worth for part in PARTS.values())
# The faces whose parts a beetle begins with, by the steps of its head start.
GIVEN = ((), (1,), (1, 3, 6), (1, 3, 6, 2))
GIVEN_IN_WORDS = (
    Text("the body"),
    Text("body, three legs and tail"),
    Text("body, three legs, tail and head"),
)


class Beetle(DiceGame):
    number = 30
    id = "beetle"
    name = Text("Beetle")
    aim = Text("Throw for a body, a head, legs, eyes, feelers and a tail, and finish your beetle first.")
    other_names = ("Cootie",)
    dice_shown = 1
    has_choices = False

    keep_rolling = Flag(False, Text("A useful throw earns another"))
    games = Number(1, Text("Games in the series"), most=100).only_if("!target")
    target = Number(0, Text("Play a series up to this many points (0 is off)"), least=0, most=1000)
    letters = Flag(False, Text("Show the die as the letters B, H, L, E, F and T"))
    head_start = HeadStart(
        Text("One step gives the body, two add three legs and the tail, and three the head as well.")
    )

    def set_up(self) -> None:
        super().set_up()
        self.beetles = self.new_beetles()

    def new_beetles(self) -> list[Counter[int]]:
        return [Counter(GIVEN[self.steps_ahead(seat)]) for seat in self.seats]

    def head_start_in_words(self, seat: Seat) -> Text:
        return GIVEN_IN_WORDS[self.steps_ahead(seat) - 1]

    def parts(self, seat: Seat) -> int:
        return sum(PARTS[face].worth * thrown for face, thrown in self.beetles[seat].items())

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for first in cycle(self.clockwise_from(starter)) if self.target else self.series(starter, self.games):
            yield from self.game(first)
            if 0 < self.target <= max(self.points):
                break
        return self.highest_total()

    def game(self, starter: Seat) -> Script[None]:
        self.beetles = self.new_beetles()
        self.points = [total + self.parts(seat) for seat, total in enumerate(self.points)]
        for seat in cycle(self.clockwise_from(starter)):
            while (yield from self.grow(seat)) and self.keep_rolling and self.parts(seat) < WHOLE:
                pass
            if self.parts(seat) == WHOLE:
                break
        yield self.held(Event("won", "{player} has a whole beetle!", player=seat))

    def grow(self, seat: Seat) -> Script[bool]:
        (face,) = yield from self.cast(seat, 1)
        beetle, part = self.beetles[seat], PARTS[face]
        if beetle[face] == part.throws:
            yield self.threw(Text("The beetle has that already."))
        elif part.needs and not beetle[part.needs]:
            yield self.threw(Text("First it needs {part}.", part=PARTS[part.needs if beetle[1] else 1].name))
        else:
            beetle[face] += 1
            self.points[seat] += part.worth
            yield self.threw(Text("The beetle gets {part}!", part=part.name), "good", grown=part.letter)
            return True
        return False

    def named(self, faces: Faces) -> Sequence[str | int]:
        return [PARTS[face].letter for face in faces] if self.letters else faces

    def belongings(self, seat: Seat) -> list[Text]:
        lacking = [part.name for face, part in PARTS.items() if self.beetles[seat][face] < part.throws]
        return [Text("The beetle still needs {parts}", parts=lacking)] if lacking else []

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "beetles": [[beetle[face] for face in PARTS] for beetle in self.beetles],
            "letters": [part.letter for part in PARTS.values()] if self.letters else None,
        }
