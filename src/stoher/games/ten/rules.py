"""Ten: will three dice make ten?"""

from stoher.engine import ROLL, Flag, OptionalNumber, Outcome, Script, Seat, Text, View
from stoher.parts.leads import (
    spread_over,
)
from stoher.parts.stakes import LIMIT, STAKE, StakesGame, counters_ahead, every_bet


class Ten(StakesGame):
    number = 19
    id = "ten"
    name = Text("Ten")
    aim = Text("Stake counters against the banker that three dice will make ten or more.")
    other_names = ("Passe-dix",)
    dice_shown = 3

    bank_wins_ten = Flag(False, Text("Exactly ten goes to the banker"))
    limit = LIMIT
    rounds = OptionalNumber(Text("Rounds"), Text("three for each player"), most=1000)
    head_start = counters_ahead(5, 12, 20)

    banker: Seat = 0

    @property
    def needed(self) -> int:
        return 11 if self.bank_wins_ten else 10

    def spread(self) -> float:
        return self.spread_of(self.limit, LIMIT) * spread_over(self.rounds or 3 * self.players, 6)

    def play(self) -> Script[Outcome]:
        banker = yield from self.find_starter()
        for _ in self.each_round(self.rounds or 3 * self.players):
            self.banker = banker = self.in_play_from(banker)[0]
            bettors = yield from self.stake_against(banker, self.limit)
            prompt = Text("Throw for everybody: {needed} or more wins.", needed=self.needed)
            total = sum((yield from self.cast(bettors[0], 3, prompt)))
            won = total >= self.needed
            if won:
                yield self.threw(Text("That makes {total}: the players win!", total=total), "good")
            else:
                yield self.threw(Text("That makes {total}: the banker wins.", total=total), "bad")
            for seat in bettors:
                yield from self.settle(seat, banker, won=won)
            banker += 1
        return self.richest_win()

    def every_action(self) -> list[str]:
        return [ROLL, *every_bet([STAKE], self.limit)]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"banker": self.banker, "needed": self.needed}
