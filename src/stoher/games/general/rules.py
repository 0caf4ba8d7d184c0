"""General: a hand is worth more when it comes in one throw."""

from stoher.engine import Event, Flag, Number, Outcome, Script, Text
from stoher.parts.amounts import counters, points
from stoher.parts.keeping import groups, ordered
from stoher.parts.leads import Lead
from stoher.parts.paper import Row
from stoher.parts.score_sheet import CHANCE, FACE_BOXES, THROWS, Box, ScoreSheetGame

SERVED = 5  # The extra for a hand that needs no second throw.
STRAIGHTS = [ordered((3, 4, 5, *rest)) for rest in ((1, 2), (2, 6), (1, 6), (1, 1))]
SERVABLE = {
    "straight": Box(
        Text("Straight"),
        Text("20; a 1 may stand for a 2 or a 6"),
        (1, 3, 4, 5, 6),
        lambda dice: 20 * (dice in STRAIGHTS),
    ),
    "full_house": Box(
        Text("Full house"),
        Text("three and two: 30"),
        (3, 3, 3, 5, 5),
        lambda dice: 30 * (groups(dice) == [3, 2]),
    ),
    "four_of_a_kind": Box(
        Text("Four of a kind"),
        Text("four or five alike: 40"),
        (4, 4, 4, 4),
        lambda dice: 40 * (groups(dice)[0] >= 4),
    ),
}
GENERAL = Box(
    Text("General"), Text("five alike: 60"), (6, 6, 6, 6, 6), lambda dice: 60 * (groups(dice) == [5])
)


class General(ScoreSheetGame):
    number = 23
    id = "general"
    name = Text("General")
    aim = Text("Fill your sheet with five dice. Five alike in a single throw wins on the spot.")
    other_names = ("Generala",)

    chance = Flag(True, Text("Play with a box for chance"))
    stake = Number(0, Text("Counters to the winner for each point behind"), least=0, most=100).only_if(
        "players!=1"
    )
    head_start = Lead(points, (10, 23, 44))

    def set_up(self) -> None:
        super().set_up()
        self.boxes = {**FACE_BOXES, **SERVABLE, "general": GENERAL} | (
            {"chance": CHANCE} if self.chance else {}
        )

    def play(self) -> Script[Outcome]:
        outcome = yield from super().play()
        scores = self.scores()
        for seat in self.seats:
            if owed := self.stake * max(0, scores[outcome.winners[0]] - scores[seat]):
                yield Event("owed", "{player} hands the winner {amount}.", player=seat, amount=counters(owed))
        return outcome

    def worth(self, name: str) -> int:
        plain = super().worth(name)
        return plain + SERVED * bool(plain and name in SERVABLE and self.throws_left == THROWS - 1)

    def wins_outright(self) -> Outcome | None:
        if groups(self.dice) == [5]:
            return Outcome([self.thrower], Text("The big general: five alike in a single throw."))
        return None

    @classmethod
    def printed_sheet(cls) -> list[Row]:
        return [
            row._replace(only_if="chance") if row == CHANCE.row else row for row in super().printed_sheet()
        ]
