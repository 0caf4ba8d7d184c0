"""Indian dice: poker hands with wild ones, over a few legs."""

from collections import Counter
from collections.abc import Sequence

from stoher.engine import ROLL, Event, Faces, HeadStart, OneOf, Outcome, Script, Seat, Text, View
from stoher.parts.dice_game import DiceGame, Hand
from stoher.parts.keeping import STAND, every_keep
from stoher.parts.leads import (
    extra_throws,
)

WILD = 1
# From low to high, by the sizes of the groups of like dice.
LADDER = {
    (1, 1, 1, 1, 1): Text("nothing"),
    (2, 1, 1, 1): Text("a pair"),
    (2, 2, 1): Text("two pairs"),
    (3, 1, 1): Text("three alike"),
    (3, 2): Text("a full house"),
    (4, 1): Text("four alike"),
    (5,): Text("five alike"),
}


def hand_of(dice: Faces) -> Hand:
    """Wild dice always do most in the largest group, and of equal groups in the highest."""
    alike = Counter(face for face in dice if face != WILD)
    alike[max(alike, key=lambda face: (alike[face], face), default=6)] += dice.count(WILD)
    faces = sorted(alike, key=lambda face: (alike[face], face), reverse=True)
    sizes = tuple(alike[face] for face in faces)
    name = Text(
        "{hand} ({faces})",
        hand=LADDER[sizes],
        faces="-".join(str(face) for face in faces for _ in range(alike[face])),
    )
    return Hand((list(LADDER).index(sizes), *faces), name, dice)


class IndianDice(DiceGame):
    number = 41
    id = "indian-dice"
    name = Text("Indian dice")
    aim = Text("Make the best poker hand with ones wild, in no more throws than the first player took.")
    other_names = ("Bar dice", "Indická kostka")
    standing_label = Text("Legs")
    decided_by = "both"

    playoff = OneOf(
        Text("With three or more, the final is between"),
        {"winners": Text("the winners"), "losers": Text("the losers")},
    ).only_if("players!=2")
    head_start = HeadStart(
        Text(
            "One step gives an extra throw in the first leg, two give one in every leg, and three give two. "
            "They do not count towards the limit that the first player sets."
        )
    )

    def set_up(self) -> None:
        super().set_up()
        self.for_loser = self.playoff == "losers" and self.players > 2
        if self.for_loser:
            self.standing_label = Text("Legs lost")
        self.throws_allowed: int | None = None  # As many as the leg's first player took.
        self.is_mid_turn = False

    def extra(self, seat: Seat, *, in_a_later_leg: bool = False) -> int:
        """The further throws that a head start gives in each turn."""
        steps = self.steps_ahead(seat)
        return steps - 1 if steps > 1 else int(steps and not (in_a_later_leg or any(self.points)))

    def head_start_in_words(self, seat: Seat) -> Text:
        if self.steps_ahead(seat) == 1:
            return Text("an extra throw in the first leg")
        return extra_throws(self.extra(seat))

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for leg in range(3):
            order = [seat for seat in self.clockwise_from(starter + leg) if leg < 2 or self.points[seat]]
            self.caption = Text("Leg {number}", number=leg + 1) if leg < 2 else Text("The deciding leg")
            self.throws_allowed = None
            seat = yield from self.play_off(order, self.turn, lowest=self.for_loser)
            self.points[seat] += 1
            yield (
                self.held(Event("round-over", "{player} loses the leg.", player=seat))
                if self.for_loser
                else self.round_won(seat)
            )
            if self.points[seat] == 2:
                break
        if self.for_loser:
            return Outcome(
                [each for each in self.seats if each != seat], Text("{player} loses two legs.", player=seat)
            )
        return Outcome([seat], Text("Two legs won."))

    def turn(self, seat: Seat) -> Script[Hand]:
        def judged(dice: Faces) -> Text:
            return Text("The hand: {hand}.", hand=hand_of(dice).name)

        dice = yield from self.cast(seat, 5)
        self.is_mid_turn = True
        yield self.threw(judged(dice))
        self.throws_left = (self.throws_allowed or 3) + self.extra(seat) - 1
        yield from self.improve(seat, judged)
        self.is_mid_turn = False
        self.throws_allowed = self.throws_allowed or max(1, 3 - self.throws_left)
        return hand_of(self.thrown)

    def standing(self) -> Sequence[int]:
        return [-legs for legs in self.points] if self.for_loser else self.points

    def every_action(self) -> list[str]:
        return [ROLL, STAND, *every_keep(4)]

    def view(self, seat: Seat | None) -> View:
        rank = hand_of(self.thrown).rank if self.is_mid_turn else None
        return super().view(seat) | {
            "losses": self.standing_label if self.for_loser else None,
            "ladder": list(LADDER.values()),
            "groups": list(LADDER),
            "rank": rank,
            "rung": rank[0] if rank else None,
        }
