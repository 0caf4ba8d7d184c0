"""Barbooth: an exactly even duel between the shooter and the fader."""

from stoher.engine import ROLL, Event, Flag, Outcome, Script, Seat, Text, View, choose
from stoher.parts.amounts import counters
from stoher.parts.dice_game import PASS
from stoher.parts.keeping import ordered
from stoher.parts.stakes import (
    COVER,
    LIMIT,
    ROUNDS,
    STAKE,
    StakesGame,
    Verb,
    counters_ahead,
    every_bet,
    matched,
)

WINNING = [(3, 3), (5, 5), (6, 6), (5, 6)]
LOSING = [(1, 1), (2, 2), (4, 4), (1, 2)]
MIXED = [(5, 6), (1, 2)]  # They keep the roles with the shooter, and settle only half of two shots.
CONTINUE, STOP = "continue", "stop"
TWO_SHOTS = Verb("twoshots", Text("Two shots"))
ON_SHOOTER, ON_FADER = Verb("shooter", Text("On the shooter")), Verb("fader", Text("On the fader"))


class Barbooth(StakesGame):
    number = 14
    id = "barbooth"
    name = Text("Barbooth")
    aim = Text("Two players throw in turn until one wins or loses. Stake your counters on the right one.")
    other_names = ("Barbotte", "Barbudi")
    minutes = 15
    dice_shown = 2

    two_shots = Flag(False, Text("The fader may call two shots: 6-5 and 1-2 then settle only half"))
    limit = LIMIT
    rounds = ROUNDS
    head_start = counters_ahead(4, 8, 13)

    def set_up(self) -> None:
        super().set_up()
        self.shooter, self.fader = 0, self.players - 1
        self.backing: dict[Seat, bool] = {}  # Whether each bettor is on the shooter's side.
        self.wagers: list[tuple[Seat, Seat, int]] = []  # For the shooter, for the fader, and how much.

    def after(self, seat: Seat) -> Seat:
        """Play goes counter-clockwise."""
        return (self.others_in_play(seat) or [seat])[-1]

    def spread(self) -> float:
        return self.spread_of(self.limit, LIMIT, self.rounds)

    def play(self) -> Script[Outcome]:
        shooter = yield from self.find_starter()
        for _ in self.each_round(self.rounds):
            self.shooter = shooter if self.purses[shooter] else self.after(shooter)
            self.fader, self.backing, self.wagers = self.after(self.shooter), {}, []
            call = yield from self.take_bets()
            shooter = (yield from self.duel(call == TWO_SHOTS)) if call else self.fader
        return self.richest_win()

    def take_bets(self) -> Script[Verb | None]:
        """Return the fader's call, or None if either of the two declines."""
        calls = dict.fromkeys([STAKE, TWO_SHOTS] if self.two_shots else [STAKE], self.limit)
        self.backing = {self.fader: False, self.shooter: True}
        call, stake = yield from self.bet(
            self.fader, calls, Text("You are the fader. Stake against the shooter, or pass."), may_pass=True
        )
        prompt = Text("You are the shooter. Cover some of the stake, or pass.")
        if not (call and (yield from self.bet(self.shooter, {COVER: stake}, prompt, may_pass=True))[0]):
            yield Event("no-bet", "There is no bet, so the roles pass on.")
            return None
        if call == TWO_SHOTS:
            self.caption = Text("{round}: two shots", round=self.caption)
        covers = {self.shooter: self.bets[self.shooter]}
        bets: dict[Verb | None, dict[Seat, int]] = {COVER: covers, ON_SHOOTER: {}, ON_FADER: {}, None: {}}
        for seat in reversed(self.others_in_play(self.fader)[1:]):
            most = {COVER: stake - sum(covers.values()), ON_SHOOTER: self.limit, ON_FADER: self.limit}
            verb, amount = yield from self.bet(
                seat, most, Text("Bet on either of the two, or pass."), may_pass=True
            )
            bets[verb][seat], self.backing[seat] = amount, verb != ON_FADER
        self.wagers = [(seat, self.fader, amount) for seat, amount in covers.items()]
        for seat, amount in bets[ON_SHOOTER].items():
            for other, share in matched(bets[ON_FADER], amount).items():
                bets[ON_FADER][other] -= share
                self.wagers.append((seat, other, share))
        laid = sum(self.bets)
        self.lay_wagers()
        if returned := laid - sum(self.bets):
            yield Event("returned", "Unmatched, and so returned: {amount}.", amount=counters(returned))
        return call

    def lay_wagers(self) -> None:
        self.bets = [sum(amount for *both, amount in self.wagers if seat in both) for seat in self.seats]

    def duel(self, two_shots: bool) -> Script[Seat]:
        """Decide and settle the bets. Return the next shooter."""
        shooter, fader = self.shooter, self.fader
        winner = yield from self.decide(shooter, fader)
        mixed = ordered(self.thrown) in MIXED
        if not (two_shots and mixed):
            yield from self.settle_wagers(winner, 1)
            return shooter if winner == shooter or mixed else fader
        yield from self.settle_wagers(winner, 2)
        for seat in (shooter, fader):
            prompt = Text("Half is settled. Play on for the other half?")
            if (yield from choose(seat, [CONTINUE, STOP], prompt)) == STOP:
                yield Event(STOP, "{player} stops, and the rest is returned.", player=seat)
                return winner
            yield Event(CONTINUE, "{player} wants to play on.", player=seat)
        yield from self.settle_wagers((yield from self.decide(winner, shooter + fader - winner)), 1)
        return self.after(fader)

    def decide(self, thrower: Seat, other: Seat) -> Script[Seat]:
        while (throw := ordered((yield from self.cast(thrower, 2)))) not in WINNING + LOSING:
            yield self.threw(Text("That decides nothing."))
            thrower, other = other, thrower
        if throw in WINNING:
            yield self.threw(Text("That wins!"), "good")
            return thrower
        yield self.threw(Text("That loses."), "bad")
        return other

    def settle_wagers(self, winner: Seat, divisor: int) -> Script[None]:
        for for_shooter, for_fader, amount in self.wagers:
            payer, payee = (for_fader, for_shooter) if winner == self.shooter else (for_shooter, for_fader)
            yield from self.pay(payer, payee, amount // divisor)
        self.wagers = [(one, other, amount - amount // divisor) for one, other, amount in self.wagers]
        self.lay_wagers()

    def every_action(self) -> list[str]:
        bets = every_bet([STAKE, TWO_SHOTS, COVER, ON_SHOOTER, ON_FADER], self.limit)
        return [ROLL, PASS, CONTINUE, STOP, *bets]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "shooter": self.shooter,
            "fader": self.fader,
            "sides": [
                [each for each, backs in self.backing.items() if backs == side] for side in (True, False)
            ],
            "winning": WINNING,
            "losing": LOSING,
        }

    def describe(self, action: str) -> Text:
        return {CONTINUE: Text("Play on"), STOP: Text("Stop here")}.get(action) or super().describe(action)
