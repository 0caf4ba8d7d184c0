"""Sheep and rams: each hand is measured against the one before."""

from collections.abc import Sequence

from stoher.engine import Event, Faces, Outcome, Script, Seat, Text
from stoher.parts.amounts import THREE_ALIKE
from stoher.parts.dice_game import Hand
from stoher.parts.keeping import groups, ordered
from stoher.parts.stakes import ANTE, ROUNDS, StakesGame, counters_ahead


def hand_of(dice: Faces) -> Hand:
    """Of dice with at least three alike, which the middle one is always among."""
    face = ordered(dice)[2]
    rest = sum(dice) - 3 * face
    if groups(dice) == [5]:
        return Hand((7, face), Text("the great sheep") if face == 6 else Text("rams"), dice)
    name = Text("{three}, with {rest} beside them", three=THREE_ALIKE[face], rest=rest)
    return Hand((face, rest), name, ordered(dice))


class SheepAndRams(StakesGame):
    number = 17
    id = "sheep-and-rams"
    name = Text("Sheep and rams")
    aim = Text("Throw until three dice are alike, and beat the player before you.")
    minutes = 15
    has_choices = False

    ante = ANTE
    rounds = ROUNDS
    head_start = counters_ahead(10, 20, 30)

    def spread(self) -> float:
        return self.spread_of(self.ante, ANTE, self.rounds)

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for index in self.each_round(self.rounds):
            yield from self.round_of(self.in_play_from(starter + index))
            yield self.held(Event("round-over", "The round is over."))
        return self.richest_win()

    def round_of(self, order: Sequence[Seat]) -> Script[None]:
        prompt = Text("Throw until three or more dice are alike.")
        for before, seat in zip([None, *order], order, strict=False):
            while groups((yield from self.cast(seat, 5, prompt)))[0] < 3:
                yield self.threw(Text("No three alike yet."))
            hand = self.hands[seat] = hand_of(self.thrown)
            yield self.threw(Text("The hand: {hand}.", hand=hand.name), "good")
            if groups(hand.dice) == [5]:
                for other in self.others_in_play(seat):
                    yield from self.pay(other, seat, self.ante)
                return
            if before is not None and self.purses[before] and hand.rank != self.hands[before].rank:
                lower, higher = sorted((before, seat), key=lambda each: self.hands[each].rank)
                yield from self.pay(lower, higher, self.ante)
