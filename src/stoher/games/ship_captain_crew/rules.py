"""Ship, captain and crew: a 6, a 5 and a 4, and then the cargo of pips."""

from collections.abc import Sequence
from itertools import takewhile

from stoher.engine import ROLL, Counted, Event, Faces, Number, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.dice_game import DiceGame, Hand
from stoher.parts.keeping import STAND, every_keep, without
from stoher.parts.leads import (
    Lead,
    extra_throws,
)

OFFICERS = (6, 5, 4)
MISSING = [
    Text("There is no ship yet."),
    Text("The ship needs a captain."),
    Text("The captain needs a mate."),
]


class ShipCaptainCrew(DiceGame):
    number = 34
    id = "ship-captain-crew"
    name = Text("Ship, captain and crew")
    aim = Text("In three throws, get a 6, a 5 and a 4, in that order. The other two dice are your crew.")
    other_names = ("Ship of fools", "6-5-4")
    minutes = 5

    games = Number(1, Text("Games in the series"), most=100)
    head_start = Lead(extra_throws, (1, 2, 5))

    def set_up(self) -> None:
        super().set_up()
        self.wins = [0] * self.players
        if self.games > 1:
            self.standing_label = Text("Games won")
        self.aboard: Faces = ()

    def play(self) -> Script[Outcome]:
        for starter in self.series((yield from self.find_starter()), self.games):
            while len(best := (yield from self.voyage(starter))) > 1:
                yield self.held(Event("tie", "A tie for the top, so everybody plays again."))
            self.wins[best[0]] += 1
            yield self.round_won(best[0])
        return (
            Outcome(self.leaders(), Text("The most games won: {most}.", most=max(self.wins)))
            if self.games > 1
            else self.highest_total()
        )

    def voyage(self, starter: Seat) -> Script[list[Seat]]:
        self.points = [0] * self.players
        return (yield from self.show_hands(self.clockwise_from(starter), self.turn))

    def turn(self, seat: Seat) -> Script[Hand]:
        self.aboard, self.throws_left = (), 3 + self.lead(seat)
        while self.throws_left and len(self.aboard) < len(OFFICERS):
            prompt = Counted(
                "Throw for a {face}. You have {n} throw left.",
                "Throw for a {face}. You have {n} throws left.",
                self.throws_left,
                face=OFFICERS[len(self.aboard)],
            )
            faces = yield from self.cast(seat, 5 - len(self.aboard), prompt, self.aboard)
            self.throws_left -= 1
            found = tuple(takewhile(faces.__contains__, OFFICERS[len(self.aboard) :]))
            self.aboard += found
            rest = without(faces, found)
            yield self.threw(
                self.crew(rest) if self.aboard == OFFICERS else MISSING[len(self.aboard)],
                "good" if found else "plain",
            )
            self.aside, self.thrown = self.aboard, rest
        if self.aboard == OFFICERS:
            yield from self.improve(seat, self.crew)
            self.points[seat] = sum(self.thrown)
        worth = self.points[seat]
        yield self.held(
            Event("turn-over", "{player} ends with {gain}.", player=seat, gain=points(worth), worth=worth)
        )
        return Hand((worth,), points(worth))

    def crew(self, dice: Faces) -> Text:
        return Text("All aboard, with a crew of {total}.", total=sum(dice))

    def scores(self) -> Sequence[int]:
        return self.wins if self.games > 1 else self.points

    def every_action(self) -> list[str]:
        return [ROLL, STAND, *every_keep(1)]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "aboard": len(self.aboard),
            "crew": sum(self.thrown) if self.aboard == OFFICERS else 0,
        }
