"""Dice 100: ones, fives and triples, for as long as you dare. With six dice it is Kostky, or Farkle."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import sqrt

from stoher.engine import (
    ROLL,
    Event,
    Faces,
    HeadStart,
    Number,
    OneOf,
    OnlyIf,
    Outcome,
    Prompt,
    Script,
    Seat,
    Text,
    View,
    choose,
)
from stoher.engine.presets import AS_IN_CZECHIA, CZECH, Preset
from stoher.games.dice_100.scoring import BY_THE_BOOKLET, Scoring
from stoher.parts.amounts import points
from stoher.parts.dice_game import DiceGame
from stoher.parts.keeping import KEEP, every_set, ordered, with_dice, without

BANK = "bank"
TEN_THOUSAND = "ten-thousand"
SIX_DICE = f"rules={TEN_THOUSAND}"  # As a condition.
UNIT = 50  # The least that a die scores.


class Dice100(DiceGame):
    number = 11
    id = "dice-100"
    name = Text("Dice 100")
    aim = Text("Collect ones, fives and triples, and bank them before a throw scores nothing.")
    other_names = ("Farkle", "Zilch", "tisíc")
    decided_by = "both"

    rules = OneOf(Text("Rules"), {"box": Text("Dice 100: five dice"), TEN_THOUSAND: Text("Farkle: six dice")})
    target = Number(1000, Text("Points to win"), most=100_000)
    straight = Number(1500, Text("Points for 1 to 6"), least=0, most=5000).only_if(SIX_DICE)
    three_pairs = Number(1000, Text("Points for three pairs"), least=0, most=5000).only_if(SIX_DICE)
    least = Number(350, Text("Fewest points to bank"), least=0, most=1000).only_if(SIX_DICE)
    head_start = HeadStart(Text("Each step is points to begin with. The higher the target, the more."))

    presets = (
        Preset(
            CZECH,
            AS_IN_CZECHIA,
            {"rules": TEN_THOUSAND, "target": 10_000},
            search_terms=["kostky", "Farkle", "deset tisíc", "10000"],
            title=OnlyIf(f"rules={TEN_THOUSAND}", Text("Farkle")),
            minutes=30,
        ),
    )

    def set_up(self) -> None:
        super().set_up()
        self.is_ten_thousand = self.rules == TEN_THOUSAND
        six_dice = Scoring(6, doubling=True, straight=self.straight, three_pairs=self.three_pairs)
        self.scoring = six_dice if self.is_ten_thousand else BY_THE_BOOKLET
        self.bank_from = self.least if self.is_ten_thousand else 0
        self.dice_shown = self.scoring.dice
        self.points = [self.points_ahead(seat) for seat in self.seats]
        self.order: Sequence[Seat] = self.seats  # Of every round.
        self.at_stake = 0  # From the dice that were set aside.
        self.ways: Mapping[Faces, int] = {}  # What may be set aside from the last throw, and its worth.
        self.caption = Text("First to {target}", target=self.target)
        if self.is_ten_thousand:
            self.caption = Text("Playing to {target}", target=self.target)

    def points_ahead(self, seat: Seat) -> int:
        """Luck grows as the root of a game's length. So does a step, unless a whole score can be lost."""
        step = min(self.target / 4, 9 * sqrt(self.target)) if self.is_ten_thousand else self.target / 5
        return UNIT * min(self.steps_ahead(seat) * max(1, round(step / UNIT)), (self.target - 1) // UNIT)

    def play(self) -> Script[Outcome]:
        self.order = self.clockwise_from((yield from self.find_starter()))
        for seat in cycle(self.order):
            yield from self.turn(seat)
            self.at_stake, self.ways = 0, {}
            if self.points[seat] >= self.target:
                break
        if self.is_ten_thousand and (waiting := self.after(seat)):
            yield Event("last-round", "{player} has reached the target. This is the last round.", player=seat)
            for chaser in waiting:
                self.caption = Text("Last round: beat {total}", total=max(self.points))
                yield from self.turn(chaser)
                self.at_stake, self.ways = 0, {}
        return self.highest_total()

    def after(self, seat: Seat) -> Sequence[Seat]:
        """Those who play later in the round."""
        return self.order[self.order.index(seat) + 1 :]

    @property
    def is_last_round(self) -> bool:
        return self.is_ten_thousand and max(self.points) >= self.target

    @property
    def in_hand(self) -> int:
        """What banking would bring."""
        return self.at_stake + max(self.ways.values(), default=0)

    def turn(self, seat: Seat) -> Script[None]:
        yield from self.cast(seat, self.scoring.dice)
        while ways := self.scoring.ways(ordered(self.thrown)):
            self.ways = ways
            told = Text("That is worth up to {gain}.", gain=points(max(ways.values())))
            yield self.threw(told, "good", counting=max(ways, key=len))
            keeps = {with_dice(KEEP, kept): kept for kept in ways}
            actions = [*keeps, BANK] if self.in_hand >= self.bank_from else [*keeps]
            action = yield from choose(seat, actions, self.prompt(seat))
            if action == BANK:
                self.points[seat] += self.in_hand
                yield Event(
                    BANK,
                    "{player} banks {gain} and has {total}.",
                    player=seat,
                    gain=points(self.in_hand),
                    total=self.points[seat],
                )
                return
            self.at_stake += ways[keeps[action]]
            self.aside, self.thrown = self.aside + keeps[action], without(self.thrown, keeps[action])
            if not self.thrown:
                self.aside, self.thrown = (), self.aside
            yield from self.recast(())
        if len(self.thrown) == self.scoring.dice and not self.is_ten_thousand:
            self.points[seat] = 0
            yield self.threw(
                Text("Nothing scores from five dice: the whole score is lost!"), "bad", lost="score"
            )
        else:
            yield self.threw(Text("Nothing scores, so this turn’s points are lost."), "bad", lost="turn")

    def prompt(self, seat: Seat) -> Text:
        if self.in_hand < self.bank_from:
            return Prompt(Text("Too little to bank yet. Set aside scoring dice and throw again."), "least")
        if self.is_last_round and (short := max(self.points) - self.points[seat] - self.in_hand) > 0:
            return Text("Even with these dice you are {points} behind. Throw again.", points=points(short))
        return Text("Set aside scoring dice and throw again, or bank your points.")

    def every_action(self) -> list[str]:
        sets = every_set(self.scoring.dice)
        return [ROLL, BANK, *(with_dice(KEEP, kept) for kept in sets if self.scoring.worth(kept))]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "target": self.target,
            "at_stake": self.in_hand,
            "least": self.bank_from,
            "last_round": self.is_last_round,
            "legend": [
                {"dice": dice, "points": gain}
                for dice in self.scoring.examples()
                if (gain := self.scoring.worth(dice))
            ],
            "ways": [{"dice": kept, "points": gain} for kept, gain in self.ways.items()],
        }

    def head_start_in_words(self, seat: Seat) -> Text:
        return points(self.points_ahead(seat))

    def describe(self, action: str) -> Text:
        if action == BANK:
            return Text("Bank {points}", points=points(self.in_hand))
        return super().describe(action)

    def objection(self, action: str) -> Text | None:
        if not self.ways:
            return None
        if action == BANK:
            return Text(
                "To bank you need at least {least} in this turn, and you have {points}.",
                least=points(self.bank_from),
                points=self.in_hand,
            )
        if not action.startswith(KEEP):
            return None
        return super().objection(action) or (
            Text("Set aside only dice that score in this throw.")
            if self.is_ten_thousand
            else Text("Set aside only ones, fives, or three alike from this throw.")
        )
