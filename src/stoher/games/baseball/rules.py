"""Baseball with five dice: a banking game, or high dice for a pot."""

from collections.abc import Mapping, Sequence
from itertools import count

from stoher.engine import ROLL, Event, Faces, OneOf, Outcome, Script, Seat, Text, View
from stoher.parts.amounts import points
from stoher.parts.dice_game import Hand
from stoher.parts.keeping import STAND, every_keep
from stoher.parts.leads import (
    spread_over,
)
from stoher.parts.stakes import ANTE, LIMIT, STAKE, StakesGame, counters_ahead, every_bet

INNINGS = 9
NEEDED = 25


class Baseball(StakesGame):
    number = 25
    id = "baseball"
    name = Text("Baseball")
    aim = Text("Set aside the highest die from each of five throws, and try to reach 25.")
    other_names = ("High dice",)
    player_counts = (2,)
    minutes = 15

    mode = OneOf(
        Text("Way of playing"),
        {"bank": Text("against each other, for two"), "high_dice": Text("high dice, for a pot")},
    )
    limit = LIMIT.only_if("mode=bank")
    ante = ANTE.only_if("mode=high_dice")
    head_start = counters_ahead(17, 34, 52)

    @classmethod
    def counts_with(cls, options: Mapping[str, object]) -> Sequence[int]:
        return range(2, 13) if options.get("mode") == "high_dice" else cls.player_counts

    def set_up(self) -> None:
        super().set_up()
        self.line: list[list[int]] = [[] for _ in self.seats]

    def spread(self) -> float:
        if self.mode == "bank":
            return self.spread_of(self.limit, LIMIT)
        return self.spread_of(self.ante, ANTE) * spread_over(self.players, 2) * 0.42  # A pot moves less.

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for inning in count(1):
            goes_on = inning <= INNINGS or (self.mode == "bank" and len(self.leaders()) > 1)
            if not goes_on or len(self.still_in()) < 2:
                break
            self.round, self.last_round = inning, INNINGS
            self.caption = Text("Inning {number}", number=inning)
            order = self.in_play_from(starter)
            if self.mode == "bank":
                for seat in order:
                    if all(self.purses):
                        yield from self.bat(seat)
            else:
                yield self.ante_up(order, self.ante)
                yield from self.share_pot((yield from self.show_hands(order, self.high_dice)))
        return self.richest_win()

    def bat(self, seat: Seat) -> Script[None]:
        yield from self.stake_against(1 - seat, self.limit)
        aside: Faces = ()
        while len(aside) < 5:
            aside += (max((yield from self.cast(seat, 5 - len(aside), aside=aside))),)
            told = Text("The {face} is set aside, which makes {total}.", face=aside[-1], total=sum(aside))
            yield self.threw(told, counting=aside[-1:])
        self.line[seat].append(sum(aside))
        if sum(aside) >= NEEDED:
            yield self.held(Event("won", "{total} is enough: the batter wins!", total=sum(aside)))
        else:
            yield self.held(
                Event("round-over", "{total} is short of 25: the batter loses.", total=sum(aside))
            )
        yield from self.settle(seat, 1 - seat, won=sum(aside) >= NEEDED)

    def high_dice(self, seat: Seat) -> Script[Hand]:
        total = yield from self.set_aside_all(seat)
        self.line[seat].append(total)
        return Hand((total,), points(total))

    def every_action(self) -> list[str]:
        return [ROLL, STAND, *every_bet([STAKE], self.limit), *every_keep(4)]

    def view(self, seat: Seat | None) -> View:
        sure = self.aside + ((max(self.thrown),) if self.mode == "bank" and self.thrown else self.thrown)
        needed = NEEDED if self.mode == "bank" else None
        return super().view(seat) | {
            "line": self.line,
            "periods": INNINGS,
            "needed": needed,
            "so_far": sum(sure),
        }
