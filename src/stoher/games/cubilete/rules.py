"""Cubilete: five alike on poker dice, with aces wild."""

from stoher.engine import ROLL, Event, Faces, Number, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.dice_game import DiceGame, Hand
from stoher.parts.keeping import STAND, every_keep
from stoher.parts.leads import (
    USUALLY,
    Lead,
    spread_over,
)

ACE, KING = 1, 2
FACE_NAMES: list[Text | str] = [Text("Ace"), Text("King"), Text("Queen"), Text("Jack"), "10", "9"]
# From high to low: the name, the points, and an example.
LADDER = [
    (Text("five aces"), 10, (1, 1, 1, 1, 1)),
    (Text("five kings"), 5, (2, 2, 2, 2, 2)),
    (Text("kings with aces"), 2, (2, 2, 2, 1, 1)),
    (Text("five queens"), 1, (3, 3, 3, 3, 1)),
    (Text("five jacks"), 1, (4, 4, 4, 4, 1)),
    (Text("five tens"), 1, (5, 5, 5, 5, 1)),
    (Text("five nines"), 1, (6, 6, 6, 6, 1)),
]


def hand_of(dice: Faces) -> Hand:
    """The rank is the points, and then the place on the ladder, counted down from 0."""
    face, *others = set(dice) - {ACE} or {ACE}
    if others:
        return Hand((0, -len(LADDER)), Text("no five alike"), dice)
    place = face if face > KING else face - 1 + (face == KING and ACE in dice)
    name, gain, _ = LADDER[place]
    return Hand((gain, -place), name, dice)


class Cubilete(DiceGame):
    number = 20
    id = "cubilete"
    name = Text("Cubilete")
    aim = Text("Make five alike in three throws, with aces wild.")
    minutes = 20
    decided_by = "both"

    target = Number(10, Text("Points to win"), most=1000)
    head_start = Lead(points, (1, 3, 4), USUALLY)

    def set_up(self) -> None:
        super().set_up()
        self.points = self.leads()
        self.caption = Text("First to {target}", target=self.target)
        self.is_mid_turn = False

    def spread(self) -> float:
        return spread_over(self.target, Cubilete.target.default)

    def longest_lead(self) -> int:
        return self.target - 1

    def play(self) -> Script[Outcome]:
        leader = yield from self.find_starter()
        while max(self.points) < self.target:
            self.hands = {}
            for seat in self.clockwise_from(leader):
                self.hands[seat] = yield from self.turn(seat)
                if self.hands[seat].rank[0] > 1:  # Aces or kings win at once.
                    break
            leader = seat
            best = max(self.hands, key=lambda seat: self.hands[seat].rank)
            gain = self.hands[best].rank[0]
            self.points[best] += gain
            if gain:
                yield self.held(
                    Event(
                        "won",
                        "{player} wins the round with {hand}: {gain}.",
                        player=best,
                        hand=self.hands[best].name,
                        gain=points(gain),
                    )
                )
            else:
                yield self.held(Event("round-over", "Nobody scores in this round."))
        return self.highest_total()

    def turn(self, seat: Seat) -> Script[Hand]:
        def judged(dice: Faces) -> Text:
            return Text("The hand: {hand}.", hand=hand_of(dice).name)

        dice = yield from self.cast(seat, 5)
        self.is_mid_turn = True
        yield self.threw(judged(dice))
        self.throws_left = 2
        yield from self.improve(seat, judged)
        self.is_mid_turn = False
        return hand_of(self.thrown)

    def named(self, faces: Faces) -> list[Text | str]:
        return [FACE_NAMES[face - 1] for face in faces]

    def every_action(self) -> list[str]:
        return [ROLL, STAND, *every_keep(4)]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "ladder": [{"name": name, "points": gain, "dice": dice} for name, gain, dice in LADDER],
            "letters": ["A", "K", "Q", "J", "10", "9"],  # On the faces 1 to 6.
            "mid_turn": self.is_mid_turn,
        }
