"""Hazard: the old English game of the main and the chance."""

from typing import Literal, TypeAlias

from stoher.engine import ROLL, Event, Outcome, Script, Seat, Text, View, choose
from stoher.parts.amounts import counters
from stoher.parts.dice_game import PASS
from stoher.parts.stakes import COVER, LIMIT, ROUNDS, STAKE, StakesGame, counters_ahead, every_bet

ACCEPT, REFUSE = "accept", "refuse"
SUMS = range(2, 13)
MAINS = range(5, 10)

Meaning: TypeAlias = Literal["main", "chance", "wins", "loses", "again"]


def meaning(total: int, main: int | None, chance: int | None) -> Meaning:
    """What a throw of this total does for the caster."""
    if main is None:
        return "main" if total in MAINS else "again"
    if chance is not None:
        return "wins" if total == chance else "loses" if total == main else "again"
    if total == main or (total == 11 and main == 7) or (total == 12 and main in (6, 8)):
        return "wins"
    return "loses" if total in (2, 3, 11, 12) else "chance"


class Hazard(StakesGame):
    number = 13
    id = "hazard"
    name = Text("Hazard")
    aim = Text("Stake counters on two dice, and end with the biggest pile.")
    other_names = ("craps",)
    minutes = 15
    dice_shown = 2

    limit = LIMIT
    rounds = ROUNDS
    head_start = counters_ahead(4, 8, 13)

    def set_up(self) -> None:
        super().set_up()
        self.caster: Seat = 0
        self.main: int | None = None
        self.chance: int | None = None

    @property
    def covered(self) -> int:
        return sum(self.bets) - self.bets[self.caster]

    def spread(self) -> float:
        return self.spread_of(self.limit, LIMIT, self.rounds)

    def play(self) -> Script[Outcome]:
        caster = yield from self.find_starter()
        for _ in self.each_round(self.rounds):
            self.caster, self.main, self.chance = caster, None, None
            if not ((yield from self.take_bets()) and (yield from self.decide())):
                caster = self.others_in_play(caster)[0]
        return self.richest_win()

    def take_bets(self) -> Script[bool]:
        caster = self.caster
        prompt = Text("The dice are yours. Choose your stake.")
        _, stake = yield from self.bet(caster, {STAKE: self.limit}, prompt)
        for seat in self.others_in_play(caster):
            if self.covered == stake:
                break
            prompt = Text("Bet against the caster by covering some of the stake, or pass.")
            yield from self.bet(seat, {COVER: stake - self.covered}, prompt, may_pass=True)
        if not self.covered:
            yield Event("no-bet", "Nobody covers the stake, so the dice pass on.")
            return False
        prompt = Text("You would play for {amount}. Do you accept?", amount=counters(self.covered))
        if (yield from choose(caster, [ACCEPT, REFUSE], prompt)) == REFUSE:
            yield Event("no-bet", "{player} refuses the bets, so the dice pass on.", player=caster)
            return False
        self.bets[caster] = self.covered
        yield Event(
            ACCEPT, "{player} accepts, and plays for {amount}.", player=caster, amount=counters(self.covered)
        )
        return True

    def decide(self) -> Script[bool]:
        """Throw until the bets are decided, and settle them. Return whether the caster won."""
        result: Meaning = "again"
        while result not in ("wins", "loses"):
            faces = yield from self.cast(self.caster, 2, self.prompt())
            total = sum(faces)
            result = meaning(total, self.main, self.chance)
            yield Event(
                "throw",
                "{player} throws {total}. {verdict}",
                player=self.caster,
                total=total,
                verdict=self.verdict(total, result),
                faces=faces,
                idle=[],
                meaning=result,
            )
            if result == "main":
                self.main = total
            elif result == "chance":
                self.chance = total
        for seat in self.others_in_play(self.caster):
            if self.bets[seat]:
                payer, payee = (seat, self.caster) if result == "wins" else (self.caster, seat)
                yield from self.pay(payer, payee, self.bets[seat])
        return result == "wins"

    def prompt(self) -> Text:
        if self.main is None:
            return Text("Throw for the main: any total from 5 to 9.")
        if self.chance is None:
            return Text("Throw again. Another {main} wins at once.", main=self.main)
        return Text("You win if {chance} comes before {main}.", chance=self.chance, main=self.main)

    def verdict(self, total: int, result: Meaning) -> Text:
        if result == "again":
            return Text("That decides nothing.") if self.main else Text("The main must be 5 to 9.")
        if result == "main":
            return Text("That is the main.")
        if result == "chance":
            return Text("That is the chance.")
        if result == "wins":
            return Text("The chance comes up, and wins!") if self.chance else Text("A nick: it wins at once!")
        if self.chance:
            return Text("The main comes first, and loses.")
        return Text("Crabs: it loses.") if total <= 3 else Text("With this main, it loses.")

    def every_action(self) -> list[str]:
        return [ROLL, PASS, ACCEPT, REFUSE, *every_bet([STAKE, COVER], self.limit)]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "round": self.round,
            "rounds": self.rounds,
            "caster": self.caster,
            "main": self.main,
            "chance": self.chance,
            "totals": [{"total": total, "meaning": meaning(total, self.main, self.chance)} for total in SUMS],
        }

    def describe(self, action: str) -> Text:
        return {ACCEPT: Text("Accept"), REFUSE: Text("Refuse")}.get(action) or super().describe(action)
