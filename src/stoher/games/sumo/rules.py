"""Sumo, or čó-han: even or odd, under a cup. The dice are not thrown until it is lifted."""

from collections.abc import Mapping, Sequence

from stoher.engine import ROLL, Event, Number, OneOf, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import counters
from stoher.parts.dice_game import PASS
from stoher.parts.stakes import LIMIT, ROUNDS, StakesGame, Verb, counters_ahead, every_bet, matched

EVEN, ODD = Verb("even", Text("Even")), Verb("odd", Text("Odd"))


class Sumo(StakesGame):
    number = 16
    id = "sumo"
    name = Text("Sumo")
    aim = Text("Two dice lie under a cup. Stake your counters on even or odd.")
    other_names = ("Cho-han", "čó-han")
    dice_shown = 2

    mode = OneOf(
        Text("Bets are against"), {"players": Text("each other"), "dealer": Text("the house (even alone)")}
    )
    commission = Number(10, Text("The house’s share of winnings, in per cent"), least=0, most=100).only_if(
        "mode=players"
    )
    limit = LIMIT
    rounds = ROUNDS
    head_start = counters_ahead(5, 10, 16)

    @classmethod
    def counts_with(cls, options: Mapping[str, object]) -> Sequence[int]:
        return range(1, 13) if options.get("mode") == "dealer" else cls.player_counts

    def set_up(self) -> None:
        super().set_up()
        self.sides: dict[Verb, dict[Seat, int]] = {EVEN: {}, ODD: {}}
        self.lifting = False

    def spread(self) -> float:
        return self.spread_of(self.limit, LIMIT, self.rounds)

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for index in self.each_round(self.rounds):
            order = self.in_play_from(starter + index)
            yield from self.take_bets(order)
            self.lifting = True
            total = sum((yield from self.cast(order[0], 2, Text("The bets are in. Lift the cup."))))
            self.lifting = False
            yield self.threw(
                Text("The total of {total} is odd: han!", total=total)
                if total % 2
                else Text("The total of {total} is even: chō!", total=total)
            )
            right = ODD if total % 2 else EVEN
            for side, bets in sorted(self.sides.items(), key=lambda item: item[0] == right):
                for seat, amount in bets.items():
                    yield from self.settle_with_house(seat, amount, won=side == right)
        outcome = self.richest_win()
        return outcome if self.players > 1 else Outcome(outcome.winners, self.balance())

    def balance(self) -> Text:
        """One who plays alone has the biggest pile in any case, so it is measured against the start."""
        gain = self.purses[0] - self.chips
        if gain > 0:
            return Text("You beat the house, and are {amount} up.", amount=counters(gain))
        if gain < 0:
            return Text("The house does better: you are {amount} down.", amount=counters(-gain))
        return Text("You end with just as many counters as you began with.")

    def take_bets(self, order: Sequence[Seat]) -> Script[None]:
        self.sides = {EVEN: {}, ODD: {}}
        for seat in order:
            side, amount = yield from self.bet(
                seat,
                dict.fromkeys(self.sides, self.limit),
                Text("Will the total be even or odd?"),
                may_pass=True,
            )
            if side:
                self.sides[side][seat] = amount
        if self.mode == "players":
            standing = min(sum(bets.values()) for bets in self.sides.values())
            self.sides = {side: matched(bets, standing) for side, bets in self.sides.items()}
            if returned := sum(self.bets) - 2 * standing:
                yield Event("returned", "Unmatched, and so returned: {amount}.", amount=counters(returned))
            self.bets = [(self.sides[EVEN] | self.sides[ODD]).get(seat, 0) for seat in self.seats]

    def settle_with_house(self, seat: Seat, amount: int, *, won: bool) -> Script[None]:
        """Between players the two sides are equal, so the house keeps only its commission."""
        if won and self.mode == "players":
            amount -= amount * self.commission // 100
        self.purses[seat] += amount if won else -amount
        self.house -= amount if won else -amount
        told = {"player": seat, "amount": counters(amount), "count": amount}
        yield (
            Event("pot", "{player} wins {amount}.", **told)
            if won
            else Event("lose", "{player} loses {amount}.", **told)
        )
        yield from self.note_if_out(seat)

    def every_action(self) -> list[str]:
        return [ROLL, PASS, *every_bet([EVEN, ODD], self.limit)]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"sides": [list(bets) for bets in self.sides.values()]}

    def describe(self, action: str) -> Text:
        return Text("Lift the cup") if self.lifting else super().describe(action)
