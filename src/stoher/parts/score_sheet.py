"""Games of three throws and a score sheet. Such a game is little more than its list of boxes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from typing import NamedTuple

from stoher.engine import (
    ROLL,
    Counted,
    Event,
    Faces,
    Outcome,
    Prompt,
    Script,
    Seat,
    Text,
    View,
    choose,
    roll,
    throw,
)
from stoher.parts.amounts import points
from stoher.parts.keeping import KEEP, every_keep, spelt_with_dice, ways_to_keep
from stoher.parts.paper import TOTAL, Row
from stoher.parts.turns import RoundTheTable

SCORE = "score"
DICE = 5
THROWS = 3
_FEW = 7


@dataclass(frozen=True)
class Box:
    label: Text
    rule: Text
    example: Faces
    worth: Callable[[Faces], int]  # The points for five sorted dice.

    @cached_property
    def row(self) -> Row:
        possible = sorted(set(map(self.worth, combinations_with_replacement(range(1, 7), DICE))))
        return Row(self.label, self.rule, self.example, possible if len(possible) <= _FEW else ())


class Bonuses(NamedTuple):
    upper: int = 0  # Won if the boxes from ones to sixes total at least `upper_from`.
    upper_from: int = 0
    joker_box: str | None = None  # Once this is filled, each further five alike is a joker.
    joker: int = 0  # What a joker earns, if that box has scored.


def face_box(face: int, label: Text) -> Box:
    return Box(label, Text("the sum of these dice"), (face,), lambda dice: face * dice.count(face))


FACE_BOXES = {
    "ones": face_box(1, Text("Ones")),
    "twos": face_box(2, Text("Twos")),
    "threes": face_box(3, Text("Threes")),
    "fours": face_box(4, Text("Fours")),
    "fives": face_box(5, Text("Fives")),
    "sixes": face_box(6, Text("Sixes")),
}

CHANCE = Box(Text("Chance"), Text("any dice: their sum"), (), sum)


class ScoreSheetGame(RoundTheTable):
    kind = "dice"
    player_counts = range(1, 13)
    minutes = 20
    decided_by = "both"
    dice_verbs = (KEEP,)

    boxes: Mapping[str, Box]

    def bonuses(self) -> Bonuses:
        """The points that can be won outside the boxes. The computer's solver reads this."""
        return Bonuses()

    def set_up(self) -> None:
        self.sheets: list[dict[str, int]] = [{} for _ in self.seats]
        self.ahead = self.leads()
        self.thrower: Seat = 0
        self.dice: Faces = ()  # The kept ones first.
        self.kept = 0
        self.throws_left = THROWS

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for _ in self.boxes:
            for seat in self.clockwise_from(starter):
                if won_outright := (yield from self.turn(seat)):
                    return won_outright
        return self.won_with(points(max(self.scores())))

    def turn(self, seat: Seat) -> Script[Outcome | None]:
        self.thrower = seat
        self.dice = yield from roll(seat, DICE, Text("Throw the five dice."))
        self.throws_left -= 1
        yield Event("throw", "{player} throws {faces}.", player=seat, faces=self.dice, kept=[])
        if won_outright := self.wins_outright():
            return won_outright
        while True:
            fills = {f"{SCORE} {name}": name for name in self.allowed_boxes()}
            keeps = ways_to_keep(self.hand) if self.throws_left else {}
            action = yield from choose(seat, [*keeps, *fills], self.prompt())
            if action in fills:
                yield from self.fill(fills[action])
                return None
            yield from self.throw_again(keeps[action])

    def throw_again(self, kept: Faces) -> Script[None]:
        faces = yield from throw(DICE - len(kept))
        self.dice, self.kept = kept + faces, len(kept)
        self.throws_left -= 1
        values = {"player": self.thrower, "faces": faces, "kept": kept}
        if kept:
            yield Event("throw", "{player} keeps {kept}; throws {faces}.", **values)
        else:
            yield Event("throw", "{player} throws {faces}.", **values)

    def fill(self, name: str) -> Iterator[Event]:
        box = self.boxes[name]
        worth = self.sheets[self.thrower][name] = self.worth(name)
        self.dice, self.kept, self.throws_left = (), 0, THROWS
        yield Event(
            SCORE,
            "{player} fills {label}: {gain}.",
            player=self.thrower,
            label=box.label,
            gain=points(worth),
            box=name,
            worth=worth,
        )

    @property
    def hand(self) -> Faces:
        return tuple(sorted(self.dice))

    def open_boxes(self) -> list[str]:
        return [name for name in self.boxes if name not in self.sheets[self.thrower]]

    def allowed_boxes(self) -> list[str]:
        return self.open_boxes()

    def worth(self, name: str) -> int:
        return self.boxes[name].worth(self.hand)

    def wins_outright(self) -> Outcome | None:
        return None

    def extras(self, seat: Seat) -> int:
        """Points that belong to no box."""
        return 0

    def prompt(self) -> Text:
        if not self.throws_left:
            return Prompt(Text("No throws left. Choose a box."), "fill")
        return Counted(
            "Pick dice to keep and throw again, or choose a box. {n} throw left.",
            "Pick dice to keep and throw again, or choose a box. {n} throws left.",
            self.throws_left,
        )

    def scores(self) -> list[int]:
        return [
            sum(sheet.values()) + self.extras(seat) + self.ahead[seat]
            for seat, sheet in enumerate(self.sheets)
        ]

    def every_action(self) -> list[str]:
        return [ROLL, *(f"{SCORE} {name}" for name in self.boxes), *every_keep(DICE - 1)]

    def belongings(self, seat: Seat) -> Iterator[Text]:
        for name, worth in self.sheets[seat].items():
            yield Text("{kind}: {amount}", kind=self.boxes[name].label, amount=worth)

    @classmethod
    def printed_sheet(cls) -> list[Row]:
        boxes = cls(1, {}).boxes.values()
        return [*(box.row for box in boxes), TOTAL]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "boxes": [
                {"name": name, "label": box.label, "rule": box.rule, "example": box.example}
                for name, box in self.boxes.items()
            ],
            "sheets": self.sheets,
            "ahead": self.ahead,
            "round": min(len(self.sheets[self.thrower]) + 1, len(self.boxes)),
            "thrower": self.thrower,
            "dice": self.dice,
            "kept": self.kept,
            "throws_left": self.throws_left,
            "offers": {name: self.worth(name) for name in self.allowed_boxes()} if self.dice else {},
        }

    def describe(self, action: str) -> Text:
        verb, *rest = action.split()
        if verb == SCORE:
            return Text(
                "Fill {label}: {gain}", label=self.boxes[rest[0]].label, gain=points(self.worth(rest[0]))
            )
        if verb == KEEP:
            return Text("Keep {kept}, and throw the rest", kept=rest) if rest else Text("Throw all again")
        return super().describe(action)

    def spell(self, typed: str) -> str:
        verb, _, rest = spelt_with_dice(typed).partition(" ")
        return f"{verb} {rest.replace(' ', '_').replace('-', '_') if verb == SCORE else rest}".strip()

    def objection(self, action: str) -> Text | None:
        verb, _, rest = action.partition(" ")
        if verb not in (ROLL, KEEP, SCORE):
            return None
        if not self.dice:
            return Text("Throw the dice first.")
        if verb == SCORE:
            if rest in self.boxes:
                return Text("That box is already filled.")
            return Text(
                "There is no such box. The open ones are: {names}.", names=", ".join(self.open_boxes())
            )
        if not self.throws_left:
            return Text("No throws left. Choose a box.")
        if verb == ROLL:
            return Text("Say which dice to keep. “keep” alone throws them all again.")
        if rest.split() == [str(face) for face in self.hand]:
            return Text("Keeping all five leaves nothing to throw. Choose a box instead.")
        return Text("You can only keep dice that you have: {faces}.", faces=self.hand)
