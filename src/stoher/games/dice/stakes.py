"""What games with stakes share. Stakes are play counters, and none is ever made or lost."""

from collections.abc import Iterator

from stoher.engine import Event, Number, Outcome, Script, Seat, Text, View, choose
from stoher.games.amounts import counters
from stoher.games.turns import RoundTheTable

PASS = "pass"


class StakesGame(RoundTheTable):
    standing_label = Text("Counters")

    chips = Number(100, Text("Counters each at the start"), most=100_000)
    limit = Number(10, Text("Highest stake"), most=1000)
    rounds = Number(10, Text("Rounds"), most=1000)

    def set_up(self) -> None:
        # A bet is still its owner's, and counts in the purse, until it is paid.
        self.purses = [self.chips] * self.players
        self.bets = [0] * self.players
        self.round = 1
        self.asked: tuple[str, int] | None = None  # While a bet is being chosen: its verb, and its most.

    def each_round(self) -> Iterator[int]:
        """Count the rounds, stopping early when only one player has counters."""
        for number in range(1, self.rounds + 1):
            if len(self.still_in()) < 2:
                return
            self.round = number
            yield number
            self.bets = [0] * self.players

    def still_in(self) -> list[Seat]:
        return [seat for seat in self.seats if self.purses[seat]]

    def others_in_play(self, seat: Seat) -> list[Seat]:
        """Those who still have counters, beginning on this seat's left."""
        return [other for other in self.clockwise_from(seat)[1:] if self.purses[other]]

    def bet(self, seat: Seat, verb: str, most: int, prompt: Text, *, may_pass: bool = False) -> Script[int]:
        """Let a player lay down from 1 to `most` counters, as far as the limit and the purse allow."""
        most = min(most, self.limit, self.purses[seat])
        amounts = {f"{verb} {n}": n for n in range(1, most + 1)}
        if may_pass:
            amounts[PASS] = 0
        self.asked = verb, most
        self.bets[seat] = amounts[(yield from choose(seat, list(amounts), prompt))]
        self.asked = None
        return self.bets[seat]

    def pay(self, payer: Seat, payee: Seat, amount: int) -> Script[None]:
        amount = min(amount, self.purses[payer])
        self.purses[payer] -= amount
        self.purses[payee] += amount
        yield Event(
            "pay",
            "{player} pays {amount}, and {other} collects.",
            player=payer,
            other=payee,
            amount=counters(amount),
            count=amount,
        )
        if not self.purses[payer]:
            yield Event("out", "{player} has no counters left, and is out.", player=payer)

    def richest_win(self) -> Outcome:
        return Outcome(self.leaders(), Text("The biggest pile: {amount}.", amount=counters(max(self.purses))))

    def scores(self) -> list[int]:
        return self.purses

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"round": self.round, "rounds": self.rounds, "bets": self.bets}

    def describe(self, action: str) -> Text:
        return Text("Pass") if action == PASS else super().describe(action)

    def objection(self, action: str) -> Text | None:
        if self.asked and action.partition(" ")[0] == self.asked[0]:
            return Text("This bet can be from 1 to {most}.", most=self.asked[1])
        return None
