"""The base of games with stakes. They are played for counters, whose total never changes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from stoher.engine import Event, Number, Outcome, Script, Seat, Text, View, choose
from stoher.parts.amounts import counters
from stoher.parts.dice_game import PASS, DiceGame
from stoher.parts.leads import (
    USUALLY,
    Lead,
    extra_counters,
    spread_over,
)

LIMIT = Number(10, Text("Highest stake"), most=1000)
ANTE = Number(5, Text("Ante"), most=1000)
ROUNDS = Number(10, Text("Rounds"), most=1000)


class Verb(NamedTuple):
    """A kind of bet: its action, and what its button says."""

    action: str
    label: Text


STAKE = Verb("stake", Text("Stake"))
COVER = Verb("cover", Text("Cover"))


def counters_ahead(one: int, two: int, three: int) -> Lead:
    return Lead(extra_counters, (one, two, three), USUALLY)


def every_bet(verbs: Sequence[Verb], most: int) -> list[str]:
    return [f"{verb.action} {amount}" for verb in verbs for amount in range(1, most + 1)]


def matched(bets: Mapping[Seat, int], against: int) -> dict[Seat, int]:
    """The bets, cut down to a total of at most `against`. The last ones placed are cut first."""
    standing = {}
    for seat, amount in bets.items():
        standing[seat] = min(amount, against)
        against -= standing[seat]
    return {seat: amount for seat, amount in standing.items() if amount}


class StakesGame(DiceGame):
    has_stakes = True
    standing_label = Text("Counters")

    chips = Number(100, Text("Counters each at the start"), most=100_000)
    limit: Number  # A game in which players choose their bets sets `limit = LIMIT`.

    def set_up(self) -> None:
        super().set_up()
        # A bet stays in its owner's purse until it is lost.
        self.purses = [self.chips + lead for lead in self.leads()]
        self.bets = [0] * self.players
        self.in_pot = 0
        self.playing_for_pot: set[Seat] = set()
        self.house = 0
        self.round = self.last_round = 1
        self.asked: dict[Verb, int] = {}  # While a bet is being chosen: the most that each kind may be.

    def spread_of(self, stake: int, usual: Number, rounds: int = ROUNDS.default) -> float:
        """The `spread` of a game with so many rounds for this stake."""
        return min(stake, self.chips) / usual.default * spread_over(rounds, ROUNDS.default)

    def longest_lead(self) -> int | None:
        return 3 * self.chips  # Played to the last counter, four piles beat one four times in five.

    def each_round(self, rounds: int) -> Iterator[int]:
        """Stops early when only one player has counters."""
        for index in range(rounds):
            if len(self.still_in()) < min(2, self.players):
                return
            self.round, self.last_round, self.hands = index + 1, rounds, {}
            self.caption = Text("Round {round} of {rounds}", round=self.round, rounds=rounds)
            yield index
            self.bets = [0] * self.players

    def still_in(self) -> Sequence[Seat]:
        return [seat for seat in self.seats if self.purses[seat] or seat in self.playing_for_pot]

    def in_play_from(self, seat: Seat) -> list[Seat]:
        return [each for each in self.clockwise_from(seat) if self.purses[each]]

    def others_in_play(self, seat: Seat) -> list[Seat]:
        """Those who still have counters, beginning on this seat's left."""
        return [other for other in self.in_play_from(seat) if other != seat]

    def name_amount(
        self, seat: Seat, most: Mapping[Verb, int], prompt: Text, *, may_pass: bool = False
    ) -> Script[tuple[Verb | None, int]]:
        """Let a player choose a kind of bet and an amount, from 1 up to `most` or to what they have."""
        self.asked = {verb: min(amount, self.purses[seat]) for verb, amount in most.items() if amount}
        bets: dict[str, tuple[Verb | None, int]] = {
            f"{verb.action} {amount}": (verb, amount)
            for verb, top in self.asked.items()
            for amount in range(1, top + 1)
        }
        if may_pass:
            bets[PASS] = None, 0
        chosen = bets[(yield from choose(seat, list(bets), prompt))]
        self.asked = {}
        return chosen

    def bet(
        self, seat: Seat, most: Mapping[Verb, int], prompt: Text, *, may_pass: bool = False
    ) -> Script[tuple[Verb | None, int]]:
        verb, amount = yield from self.name_amount(seat, most, prompt, may_pass=may_pass)
        self.bets[seat] = amount
        self.clear_dice()  # The last throw stays on show until somebody has bet.
        values = {"player": seat, "amount": counters(amount), "count": amount}
        if verb is None:
            yield Event(PASS, "{player} passes.", player=seat)
        elif verb == COVER:
            yield Event("bet", "{player} covers {amount}.", **values)
        elif verb == STAKE:
            yield Event("bet", "{player} stakes {amount}.", **values)
        else:
            yield Event("bet", "{player} stakes {amount}: {side}.", side=verb.label, **values)
        return verb, amount

    def stake_against(self, banker: Seat, limit: int) -> Script[list[Seat]]:
        """Every other player stakes, in all no more than the banker can pay. Returns those who staked."""
        for seat in self.others_in_play(banker):
            if most := min(limit, self.purses[banker] - sum(self.bets)):
                yield from self.bet(seat, {STAKE: most}, Text("Choose your stake against the banker."))
        return [seat for seat in self.others_in_play(banker) if self.bets[seat]]

    def settle(self, seat: Seat, banker: Seat, *, won: bool) -> Script[None]:
        payer, payee = (banker, seat) if won else (seat, banker)
        yield from self.pay(payer, payee, self.bets[seat])
        self.bets[seat] = 0

    def pay(self, payer: Seat, payee: Seat, amount: int) -> Script[None]:
        """A payment takes no more than the payer has."""
        if amount := min(amount, self.purses[payer]):
            self.purses[payer] -= amount
            self.purses[payee] += amount
            values = {"player": payer, "other": payee, "amount": counters(amount), "count": amount}
            yield Event("pay", "{player} pays {amount}, and {other} collects.", **values)
            yield from self.note_if_out(payer)

    def note_if_out(self, seat: Seat) -> Script[None]:
        if not self.purses[seat]:
            yield Event("out", "{player} has no counters left, and is out.", player=seat)

    def ante_up(self, seats: Sequence[Seat], ante: int) -> Event:
        self.playing_for_pot = set(seats)
        for seat in seats:
            paid = min(ante, self.purses[seat])
            self.purses[seat] -= paid
            self.in_pot += paid
        return Event(
            "ante", "The antes go in: the pot holds {amount}.", amount=counters(self.in_pot), seats=seats
        )

    def share_pot(self, winners: Sequence[Seat]) -> Script[None]:
        """Split the pot evenly. Any remainder goes to the first winners, one counter each."""
        self.playing_for_pot = set()
        share, odd = divmod(self.in_pot, len(winners))
        for index, seat in enumerate(winners):
            won = share + (index < odd)
            self.purses[seat] += won
            self.in_pot -= won
            yield Event(
                "pot", "{player} takes {amount} from the pot.", player=seat, amount=counters(won), count=won
            )

    def richest_win(self) -> Outcome:
        richest = [seat for seat in self.leaders() if self.purses[seat]]
        return Outcome(richest, Text("The biggest pile: {amount}.", amount=counters(max(self.purses))))

    def scores(self) -> Sequence[int]:
        return self.purses

    def view(self, seat: Seat | None) -> View:
        verbs = {verb.action: verb.label for verb in self.asked}
        return super().view(seat) | {
            "bets": self.bets,
            "pot": self.in_pot,
            "house": self.house,
            "verbs": verbs,
        }

    def describe(self, action: str) -> Text:
        named, _, amount = action.partition(" ")
        for verb in self.asked:
            if verb.action == named:
                return Text("{kind}: {amount}", kind=verb.label, amount=counters(int(amount)))
        return Text("Pass") if action == PASS else super().describe(action)

    def objection(self, action: str) -> Text | None:
        for verb, most in self.asked.items():
            if verb.action == action.partition(" ")[0]:
                return Text("This bet can be from 1 to {most}.", most=most)
        return super().objection(action)
