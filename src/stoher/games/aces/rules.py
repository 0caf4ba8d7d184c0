"""Aces: the dice travel round the table until the last one reaches the centre."""

from itertools import cycle

from stoher.engine import Counted, Event, Faces, Number, OneOf, Outcome, Script, Seat, Text, View
from stoher.parts.dice_game import DiceGame
from stoher.parts.leads import (
    USUALLY,
    Lead,
    spare_throws,
)

ACE, LEFT, RIGHT = 1, 2, 5


def _dice(n: int) -> Text:
    return Counted("{n} die", "{n} dice", n)


class Aces(DiceGame):
    number = 15
    id = "aces"
    name = Text("Aces")
    aim = Text("Ones go to the centre, twos to the left and fives to the right. Throw the last die in!")
    standing_label = Text("Dice")
    has_choices = False

    dice = Number(5, Text("Dice each"), most=5)
    last_ace = OneOf(Text("The last die in the centre"), {"wins": Text("wins"), "loses": Text("loses")})
    head_start = Lead(
        spare_throws, (1, 3, 6), Text("Each makes up for one unlucky throw of the very last die."), USUALLY
    )

    def set_up(self) -> None:
        super().set_up()
        self.points = [self.dice] * self.players  # The dice in each player's hand.
        self.dice_shown = self.dice
        self.spares = self.leads()

    def spread(self) -> float:
        return 1 if self.last_ace == "wins" else 0.5  # A spare is worth more when it saves the game.

    def is_unlucky(self, faces: Faces) -> bool:
        """Whether this throw gives the very last die away, or loses with it."""
        return sum(self.points) == 1 and faces[0] in ((LEFT, RIGHT) if self.last_ace == "wins" else (ACE,))

    def play(self) -> Script[Outcome]:
        for seat in cycle(self.clockwise_from((yield from self.find_starter()))):
            yield from self.turn(seat)
            if not any(self.points):
                break
        winners = [each for each in self.seats if (each == seat) == (self.last_ace == "wins")]
        return Outcome(winners, Text("{player} throws the last die into the centre.", player=seat))

    def turn(self, seat: Seat) -> Script[None]:
        while self.points[seat]:
            alone = self.points[seat] == sum(self.points)
            prompt = Text("Nobody else has any dice, so it is your throw.") if alone else None
            faces = yield from self.cast(seat, self.points[seat], prompt)
            if self.spares[seat] and self.is_unlucky(faces):
                yield self.spared(seat)
                continue
            staying = [face for face in faces if face not in (ACE, LEFT, RIGHT)]
            leaving = len(faces) - len(staying)
            if not leaving:
                yield self.threw(Text("No 1, 2 or 5, so the turn is over."))
                return
            told = Counted("Away goes {n} die.", "Away go {n} dice.", leaving)
            yield self.threw(told, "good" if ACE in faces else "plain", counting=staying)
            self.points[seat] -= leaving
            if aces := faces.count(ACE):
                yield Event(
                    "travel",
                    "To the centre: {dice}.",
                    dice=_dice(aces),
                    count=aces,
                    player=seat,
                    other=None,
                    face=ACE,
                )
            for face, step in ((LEFT, 1), (RIGHT, -1)):
                if passed := faces.count(face):
                    other = (seat + step) % self.players
                    self.points[other] += passed
                    yield Event(
                        "travel",
                        "{player} passes {dice} to {other}.",
                        dice=_dice(passed),
                        count=passed,
                        player=seat,
                        other=other,
                        face=face,
                    )

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"centre": self.dice * self.players - sum(self.points)}
