"""Yartee: the sheet of poker dice, with a bonus and perhaps jokers."""

from collections.abc import Iterator

from stoher.engine import Event, Flag, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.keeping import groups
from stoher.parts.leads import Lead
from stoher.parts.paper import Row
from stoher.parts.poker_boxes import POKER_BOXES
from stoher.parts.score_sheet import FACE_BOXES, SCORE, Bonuses, ScoreSheetGame

BONUS, BONUS_FROM = 35, 63
BONUS_LABEL = Text("Bonus at 63")
JOKER_BONUS = 100
FIVE = "five_of_a_kind"


class Yartee(ScoreSheetGame):
    number = 22
    id = "yartee"
    name = Text("Yartee")
    aim = Text("Fill thirteen boxes with five dice, and earn a bonus for 63 points in ones to sixes.")
    other_names = ("Yahtzee", "Kniffel")

    boxes = POKER_BOXES
    joker = Flag(False, Text("A further five of a kind earns 100, and is a joker"))
    head_start = Lead(points, (14, 28, 45))

    def set_up(self) -> None:
        super().set_up()
        self.jokers = [0] * self.players

    def bonuses(self) -> Bonuses:
        return Bonuses(BONUS, BONUS_FROM, FIVE if self.joker else None, JOKER_BONUS)

    @property
    def is_joker(self) -> bool:
        return self.joker and FIVE in self.sheets[self.thrower] and groups(self.dice) == [5]

    def allowed_boxes(self) -> list[str]:
        """A joker must go in the box of its face; failing that in a lower box; failing that anywhere."""
        boxes = self.open_boxes()
        if not self.is_joker:
            return boxes
        own = list(FACE_BOXES)[self.dice[0] - 1]
        return [own] if own in boxes else [name for name in boxes if name not in FACE_BOXES] or boxes

    def worth(self, name: str) -> int:
        box = self.boxes[name]
        return (
            box.worth(box.example)
            if self.is_joker and name.endswith(("house", "straight"))
            else super().worth(name)
        )

    def fill(self, name: str) -> Iterator[Event]:
        seat, below = self.thrower, self.upper_total(self.thrower) < BONUS_FROM
        earns_joker = self.is_joker and self.sheets[seat][FIVE] > 0
        yield from super().fill(name)
        if earns_joker:
            self.jokers[seat] += 1
            yield Event("joker", "Another five of a kind: {gain} more!", gain=points(JOKER_BONUS))
        if below and self.upper_total(seat) >= BONUS_FROM:
            yield Event("bonus", "Ones to sixes reach 63: {gain} more!", gain=points(BONUS))

    def upper_total(self, seat: Seat) -> int:
        return sum(self.sheets[seat].get(name, 0) for name in FACE_BOXES)

    def extras(self, seat: Seat) -> int:
        return BONUS * (self.upper_total(seat) >= BONUS_FROM) + JOKER_BONUS * self.jokers[seat]

    @classmethod
    def printed_sheet(cls) -> list[Row]:
        rows = super().printed_sheet()
        rows.insert(len(FACE_BOXES), Row(BONUS_LABEL, follows=lambda upper: BONUS * (upper >= BONUS_FROM)))
        return rows

    def view(self, seat: Seat | None) -> View:
        totals = [self.upper_total(each) for each in self.seats]
        bonus = {
            "label": BONUS_LABEL,
            "needed": BONUS_FROM,
            "worth": BONUS,
            "marks": [f"+{BONUS}" if total >= BONUS_FROM else total for total in totals],
        }
        view: View = super().view(seat) | {"bonus": bonus}
        if self.joker:  # Their points are written with the five of a kind, so that the sheet adds up.
            label = Text("Five alike, jokers")
            view["boxes"] = [box | {"label": label} if box["name"] == FIVE else box for box in view["boxes"]]
            view["sheets"] = [
                sheet | {FIVE: sheet[FIVE] + JOKER_BONUS * jokers} if jokers else sheet
                for sheet, jokers in zip(self.sheets, self.jokers, strict=True)
            ]
        return view

    def objection(self, action: str) -> Text | None:
        verb, _, box = action.partition(" ")
        if verb == SCORE and self.is_joker and box in self.open_boxes():
            return Text("A joker goes in the box of its own face if that is open, and else in a lower box.")
        return super().objection(action)
