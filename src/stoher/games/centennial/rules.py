"""Centennial: up the numbers to twelve, and down again."""

from itertools import combinations, cycle

from stoher.engine import ROLL, Counted, Event, Faces, Flag, Outcome, Script, Seat, Text, View, choose
from stoher.parts.dice_game import PASS, DiceGame
from stoher.parts.keeping import every_set, ordered, with_dice
from stoher.parts.leads import (
    Lead,
)
from stoher.parts.paper import Row

TRACK = [*range(1, 13), *range(11, 0, -1)]
USE, CLAIM = "use", "claim"


def ways_to_make(number: int, dice: Faces) -> list[Faces]:
    picks = (picked for size in (1, 2, 3) for picked in combinations(ordered(dice), size))
    return list(dict.fromkeys(picked for picked in picks if sum(picked) == number))


def _numbers_made(n: int) -> Text:
    return Counted("{n} number already made", "{n} numbers already made", n)


class Centennial(DiceGame):
    number = 37
    id = "centennial"
    name = Text("Centennial")
    aim = Text("Find the numbers 1 to 12 in your dice, one after another, and then come back down.")
    other_names = ("Martinetti", "Ohio")
    player_counts = range(2, 9)
    minutes = 15
    dice_shown = 3
    dice_verbs = (USE,)
    standing_label = Text("Numbers made")

    claims = Flag(True, Text("Find your own numbers; others may claim one that you overlook"))
    head_start = Lead(_numbers_made, (3, 8, 10))

    def set_up(self) -> None:
        super().set_up()
        self.points = self.leads()
        self.searching = False

    def needs(self, seat: Seat) -> int:
        """The next number, or 0 at the end of the track."""
        return TRACK[self.points[seat]] if self.points[seat] < len(TRACK) else 0

    def play(self) -> Script[Outcome]:
        for seat in cycle(self.clockwise_from((yield from self.find_starter()))):
            yield from self.turn(seat)
            if len(TRACK) in self.points:
                break
        return Outcome(self.leaders(), Text("Up to 12, and back to 1."))

    def turn(self, seat: Seat) -> Script[None]:
        dice = yield from self.cast(seat, 3)
        yield self.threw(Text("The number needed is {number}.", number=self.needs(seat)))
        if not self.claims:
            while ways_to_make(self.needs(seat), dice):
                yield self.advance(seat)
            return
        self.searching = True
        while number := self.needs(seat):
            uses = [with_dice(USE, picked) for picked in ways_to_make(number, dice)]
            prompt = Text(
                "Can your dice make {number}? If so, pick them. If not, end your turn.", number=number
            )
            if (yield from choose(seat, [*uses, PASS], prompt)) == PASS:
                break
            yield self.advance(seat)
        self.searching = False
        if number:
            yield Event(PASS, "{player} ends the turn.", player=seat)
            if uses:
                yield from self.offer_claim(seat, number)

    def offer_claim(self, thrower: Seat, number: int) -> Script[None]:
        for seat in self.clockwise_from(thrower)[1:]:
            if self.needs(seat) == number:
                prompt = Text("Those dice make {number}, which you need too. Claim it?", number=number)
                if (yield from choose(seat, [CLAIM, PASS], prompt)) == CLAIM:
                    yield self.advance(seat)
                    return
                yield Event(PASS, "{player} lets it go.", player=seat)

    def advance(self, seat: Seat) -> Event:
        number = self.needs(seat)
        self.points[seat] += 1
        return self.held(Event("advance", "{player} moves on to {number}.", player=seat, number=number))

    def every_action(self) -> list[str]:
        return [ROLL, PASS, CLAIM, *(with_dice(USE, dice) for dice in every_set(3) if dice)]

    @classmethod
    def printed_sheet(cls) -> list[Row]:
        return list(map(Row, TRACK))

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"track": TRACK, "pick": USE if self.searching else None}

    def describe(self, action: str) -> Text:
        verb, *picked = action.split()
        if verb == PASS:
            return Text("End the turn") if self.searching else Text("Let it go")
        labels = {USE: Text("Use {dice}", dice=picked), CLAIM: Text("Claim it")}
        return labels.get(verb) or super().describe(action)

    def objection(self, action: str) -> Text | None:
        if action.startswith(USE) and self.searching and self.thrower is not None:
            return Text(
                "Pick one, two or three of your dice that add up to {number}.",
                number=self.needs(self.thrower),
            )
        return None
