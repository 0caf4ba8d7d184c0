"""Cee-lo: three dice in a bowl, and 4-5-6 beats everything."""

from collections.abc import Sequence

from stoher.engine import ROLL, Event, Faces, Outcome, Script, Seat, Text, View, choose
from stoher.parts.amounts import THREE_ALIKE
from stoher.parts.dice_game import PASS, Hand
from stoher.parts.keeping import ordered
from stoher.parts.leads import (
    spread_over,
)
from stoher.parts.stakes import ANTE, ROUNDS, StakesGame, counters_ahead

RAISE = "raise"
# From low to high, with an example of each.
LADDER = [
    (Text("1-2-3"), (1, 2, 3)),
    (Text("a pair and a point"), (2, 2, 5)),
    (Text("three alike"), (3, 3, 3)),
    (Text("4-5-6"), (4, 5, 6)),
]


def hand_of(dice: Faces) -> Hand | None:
    low, middle, high = dice = ordered(dice)
    if low == high:
        return Hand((2, low), THREE_ALIKE[low], dice)
    if middle in (low, high):
        point = low + high - middle
        return Hand((1, point), Text("a point of {face}", face=point), dice)
    return next(
        (Hand((rung,), name, dice) for rung, (name, example) in enumerate(LADDER) if dice == example), None
    )


class CeeLo(StakesGame):
    number = 46
    id = "cee-lo"
    name = Text("Cee-lo")
    aim = Text("Throw three dice until they mean something. The best throw takes the pot.")
    other_names = ("4-5-6", "Chinchirorin")
    dice_shown = 3

    ante = ANTE
    rounds = ROUNDS
    head_start = counters_ahead(10, 20, 30)

    def spread(self) -> float:
        return self.spread_of(self.ante, ANTE, self.rounds) * spread_over(self.players, 2)

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for index in self.each_round(self.rounds):
            rivals = self.in_play_from(starter + index)
            yield self.ante_up(rivals, self.ante)
            while len(rivals := (yield from self.show_hands(rivals, self.turn))) > 1:
                yield self.held(Event("tie", "{players} are level, and throw again.", players=rivals))
                if (yield from self.all_agree(rivals)):
                    yield self.ante_up(rivals, self.ante)
            yield self.round_won(rivals[0])
            yield from self.share_pot(rivals)
        return self.richest_win()

    def turn(self, seat: Seat) -> Script[Hand]:
        prompt = Text("Throw for a pair, three alike or 4-5-6.")
        while not (hand := hand_of((yield from self.cast(seat, 3, prompt)))):
            yield self.threw(Text("That means nothing yet."))
        told = Text("The hand: {hand}.", hand=hand.name)
        yield self.threw(told, "good" if hand.rank[0] else "bad", pair=len(set(hand.dice)) == 2)
        return hand

    def all_agree(self, rivals: Sequence[Seat]) -> Script[bool]:
        if any(self.purses[seat] < self.ante for seat in rivals):
            return False
        prompt = Text("Shall each of you add another ante first?")
        for seat in rivals:
            if (yield from choose(seat, [RAISE, PASS], prompt)) == PASS:
                yield Event(PASS, "{player} wants no further ante.", player=seat)
                return False
            yield Event(RAISE, "{player} agrees to another ante.", player=seat)
        return True

    def every_action(self) -> list[str]:
        return [ROLL, RAISE, PASS]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"ladder": [{"name": name, "dice": dice} for name, dice in LADDER]}

    def describe(self, action: str) -> Text:
        return {RAISE: Text("Add an ante"), PASS: Text("No more")}.get(action) or super().describe(action)
