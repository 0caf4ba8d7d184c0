"""Heaven and Nine: every throw has a name, and belongs to one of two suits."""

from collections.abc import Sequence

from stoher.engine import ROLL, Event, Faces, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import counters
from stoher.parts.dice_game import Hand
from stoher.parts.keeping import ordered
from stoher.parts.stakes import LIMIT, ROUNDS, STAKE, StakesGame, Verb, counters_ahead, every_bet

# Each suit from high to low.
CIVIL = [
    (Text("Heaven"), [(6, 6)]),
    (Text("Earth"), [(1, 1)]),
    (Text("Man"), [(4, 4)]),
    (Text("Harmony"), [(1, 3)]),
    (Text("Plum Flower"), [(5, 5)]),
    (Text("Long Threes"), [(3, 3)]),
    (Text("Bench"), [(2, 2)]),
    (Text("Tiger’s Head"), [(5, 6)]),
    (Text("Red Head Ten"), [(4, 6)]),
    (Text("Long Leg Seven"), [(1, 6)]),
    (Text("Red Mallet Six"), [(1, 5)]),
]
MILITARY = [
    (Text("Nine"), [(4, 5), (3, 6)]),
    (Text("Eight"), [(3, 5), (2, 6)]),
    (Text("Seven"), [(3, 4), (2, 5)]),
    (Text("Six"), [(2, 4)]),
    (Text("Five"), [(2, 3), (1, 4)]),
    (Text("Final Three"), [(1, 2)]),
]
SUITS = [CIVIL, MILITARY]
# A rank is the suit, and then the throw's place in it, counted down from 0.
HANDS: dict[Faces, Hand] = {
    dice: Hand((suit, -place), name, dice)
    for suit, throws in enumerate(SUITS)
    for place, (name, ways) in enumerate(throws)
    for dice in ways
}
SET_LIMIT = Verb("limit", Text("Set the limit"))


def settles(hand: Hand) -> bool:
    """Whether the banker ends the round with it: the top and the bottom of a suit do."""
    suit, place = hand.rank
    return place in (0, 1 - len(SUITS[suit]))


class HeavenAndNine(StakesGame):
    number = 18
    id = "heaven-and-nine"
    name = Text("Heaven and Nine")
    aim = Text("Beat the banker’s throw with a higher one of the same suit.")
    other_names = ("Tien Gow", "Tin Kau")
    minutes = 15
    dice_shown = 2

    limit = LIMIT
    rounds = ROUNDS
    head_start = counters_ahead(4, 9, 15)

    banker: Seat = 0

    def spread(self) -> float:
        return self.spread_of(self.limit, LIMIT, self.rounds)

    def play(self) -> Script[Outcome]:
        banker = yield from self.find_starter()
        for _ in self.each_round(self.rounds):
            self.banker = banker = self.in_play_from(banker)[0]
            _, limit = yield from self.name_amount(
                banker, {SET_LIMIT: self.limit}, Text("You are the banker. Set the highest stake.")
            )
            yield Event(
                "limit", "{player} sets the limit at {amount}.", player=banker, amount=counters(limit)
            )
            if (yield from self.contest((yield from self.stake_against(banker, limit)))):
                banker += 1
            yield self.held(Event("round-over", "The round is over."))
        return self.richest_win()

    def contest(self, bettors: Sequence[Seat]) -> Script[bool]:
        """Return whether the banker lost a bet."""
        dice = yield from self.cast(self.banker, 2, Text("The banker throws first."))
        bank = self.hands[self.banker] = HANDS[ordered(dice)]
        _, place = bank.rank
        if settles(bank):
            told = (
                Text("{hand}: the banker loses every bet.", hand=bank.name)
                if place
                else Text("{hand}: the banker wins every bet.", hand=bank.name)
            )
            yield self.threw(told, "bad" if place else "good", settles=True)
            for seat in bettors:
                yield from self.settle(seat, self.banker, won=bool(place))
            return bool(place)
        yield self.threw(Text("The throw to beat: {hand}.", hand=bank.name), settles=False)
        for seat in bettors:
            yield from self.challenge(seat, bank)
        return any(self.hands[seat].rank > bank.rank for seat in bettors)

    def challenge(self, seat: Seat, bank: Hand) -> Script[None]:
        prompt = Text("Throw until you match the banker’s suit. The throw to beat: {hand}.", hand=bank.name)
        while (hand := HANDS[ordered((yield from self.cast(seat, 2, prompt)))]).rank[0] != bank.rank[0]:
            yield self.threw(Text("{hand}: the other suit, which does not count.", hand=hand.name))
        self.hands[seat] = hand
        if hand.rank == bank.rank:
            yield self.threw(Text("{hand}: a tie, so the stake is returned.", hand=hand.name))
            return
        won = hand.rank > bank.rank
        if won:
            yield self.threw(Text("{hand}: higher, and a win!", hand=hand.name), "good")
        else:
            yield self.threw(Text("{hand}: lower, and a loss.", hand=hand.name), "bad")
        yield from self.settle(seat, self.banker, won=won)

    def every_action(self) -> list[str]:
        return [ROLL, *every_bet([SET_LIMIT, STAKE], self.limit)]

    def view(self, seat: Seat | None) -> View:
        suits = [
            [
                {"name": name, "dice": ways[0], "ways": ways, "settles": settles(HANDS[ways[0]])}
                for name, ways in throws
            ]
            for throws in SUITS
        ]
        return super().view(seat) | {"banker": self.banker, "suits": suits}
