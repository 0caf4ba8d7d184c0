"""Games of three throws, keeping the highest die of each. They differ in how the three dice are scored."""

from abc import abstractmethod
from collections.abc import Sequence

from stoher.engine import Faces, Flag, Number, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.dice_game import Hand
from stoher.parts.leads import (
    USUALLY,
    Lead,
    spread_over,
)
from stoher.parts.stakes import ANTE, StakesGame


def points_ahead(one: int, two: int, three: int) -> Lead:
    return Lead(_shared_points, (one, two, three), USUALLY)


def _shared_points(n: int) -> Text:
    return Text("{points}, shared out over the rounds", points=points(n))


class KeepHighestGame(StakesGame):
    has_stakes = False  # Unless `pot` says so.
    has_choices = False
    dice_shown = 3

    rounds = Number(5, Text("Rounds"), most=1000)
    pot = Flag(False, Text("Play each round for a pot of counters"))
    ante = ANTE.only_if("pot")
    chips = StakesGame.chips.only_if("pot")

    @abstractmethod
    def total(self, kept: Faces) -> int: ...

    def set_up(self) -> None:
        super().set_up()
        self.highest: Faces = ()
        self.purses = [self.chips] * self.players  # The head start is in points.
        self.standing_label = Text("Counters") if self.pot else Text("Rounds won")

    def spread(self) -> float:
        return spread_over(self.rounds, KeepHighestGame.rounds.default)

    def longest_lead(self) -> None:
        return None

    def bonus(self, seat: Seat) -> int:
        """This round's share of the head start. The first rounds get what is left over."""
        share, odd = divmod(self.lead(seat), self.rounds)
        return share + (self.round <= odd)

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for _ in self.each_round(self.rounds):
            order = self.in_play_from(starter)
            if self.pot:
                yield self.ante_up(order, self.ante)
            winner = yield from self.play_off(order, self.turn)
            self.points[winner] += 1
            yield self.round_won(winner)
            if self.pot:
                yield from self.share_pot([winner])
        return (
            self.richest_win()
            if self.pot
            else Outcome(self.leaders(), Text("The most rounds won: {most}.", most=max(self.points)))
        )

    def turn(self, seat: Seat) -> Script[Hand]:
        kept: Faces = ()
        while len(kept) < 3:
            kept = self.highest = (*kept, max((yield from self.cast(seat, 3 - len(kept), aside=kept))))
            meaning = Text("The {face} is kept.", face=kept[-1]) if len(kept) < 3 else self.judged(seat, kept)
            yield self.threw(meaning, counting=kept[-1:])
        total = self.total(kept) + self.bonus(seat)
        return Hand((total,), points(total), kept)

    def judged(self, seat: Seat, kept: Faces) -> Text:
        total = self.total(kept)
        if bonus := self.bonus(seat):
            return Text(
                "That makes {total}, and {more} with the head start.", total=total, more=total + bonus
            )
        return Text("That makes {total}.", total=total)

    def scores(self) -> Sequence[int]:
        return self.purses if self.pot else self.points

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "highest": self.highest,
            "total": self.total(self.highest) if len(self.highest) == 3 else None,
        }
