"""Pig: throw as often as you dare."""

from itertools import cycle

from stoher.engine import ROLL, Event, Flag, Number, Outcome, Script, Seat, Text, View, choose, throw
from stoher.parts.amounts import points
from stoher.parts.leads import (
    USUALLY,
    Lead,
    spread_over,
)
from stoher.parts.turns import RoundTheTable

HOLD = "hold"
_FIRST_THROW = Text("Throw the die.")
_ROLL_OR_HOLD = Text("Throw again, or bank your points. A 1 loses them.")


class Pig(RoundTheTable):
    number = 33
    id = "pig"
    kind = "dice"
    name = Text("Pig")
    aim = Text("Throw as often as you dare, and bank your points before a 1 takes them.")
    other_names = ("prasátko", "piggy")
    player_counts = range(2, 13)
    minutes = 10
    decided_by = "both"
    lowest_starts = True

    target = Number(100, Text("Points to win"), most=10_000)
    equal_turns = Flag(False, Text("Finish the round, so everyone has the same number of turns"))
    series = Flag(False, Text("Play a series, in which everybody starts once"))
    head_start = Lead(points, (9, 19, 30), USUALLY)

    def set_up(self) -> None:
        self.banked = self.leads()
        self.games_won = [0] * self.players
        if self.series:
            self.standing_label = Text("Games won")
        self.game_number = 1
        self.starter = 0
        self.thrown: list[int] = []  # In this turn so far.

    @property
    def at_stake(self) -> int:
        return sum(self.thrown)

    def spread(self) -> float:
        return spread_over(self.target, Pig.target.default)

    def longest_lead(self) -> int:
        return self.target - 1

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        if not self.series:
            winners = yield from self.game(starter)
            return Outcome(winners, Text("{points} in the bank.", points=points(max(self.banked))))
        for number, seat in enumerate(self.clockwise_from(starter), start=1):
            self.game_number, self.banked = number, self.leads()
            yield Event("game", "Game {number}: {player} starts.", number=number, player=seat)
            for winner in (yield from self.game(seat)):
                self.games_won[winner] += 1
                yield Event("game-won", "{player} wins game {number}.", player=winner, number=number)
        most = max(self.games_won)
        return Outcome(self.leaders(), Text("The most games won: {most}.", most=most))

    def game(self, starter: Seat) -> Script[list[Seat]]:
        self.starter = starter
        order = self.clockwise_from(starter)
        for seat in cycle(order):
            already_reached = max(self.banked) >= self.target
            yield from self.turn(seat)
            if max(self.banked) >= self.target:
                if not self.equal_turns or seat == order[-1]:
                    break
                if not already_reached:
                    yield Event(
                        "last-round", "The target is reached. Those still to play have one last turn."
                    )
        return [seat for seat in self.seats if self.banked[seat] == max(self.banked)]

    def turn(self, seat: Seat) -> Script[None]:
        action = yield from choose(seat, [ROLL], _FIRST_THROW)
        while action == ROLL:
            (face,) = faces = yield from throw(1)
            if face == 1:
                yield self.lose_turn(seat)
                return
            self.thrown.append(face)
            yield Event(
                "throw",
                "{player} throws {faces}, and has {sum} this turn.",
                player=seat,
                faces=faces,
                sum=self.at_stake,
            )
            action = yield from choose(seat, [ROLL, HOLD], _ROLL_OR_HOLD)
        gain, self.thrown = self.at_stake, []
        self.banked[seat] += gain
        yield Event(
            HOLD,
            "{player} banks {gain} and has {total}.",
            player=seat,
            gain=points(gain),
            total=self.banked[seat],
        )

    def lose_turn(self, seat: Seat) -> Event:
        lost, self.thrown = self.at_stake, []
        if not lost:
            return Event("bust", "{player} throws a 1, and the turn is over.", player=seat, faces=[1])
        return Event(
            "bust", "{player} throws a 1 and loses {lost}.", player=seat, faces=[1], lost=points(lost)
        )

    def scores(self) -> list[int]:
        return self.games_won if self.series else self.banked

    def every_action(self) -> list[str]:
        return [ROLL, HOLD]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "target": self.target,
            "banked": self.banked,
            "thrown": self.thrown,
            "at_stake": self.at_stake,
            "series": {"game": self.game_number, "games": self.players} if self.series else None,
        }

    def describe(self, action: str) -> Text:
        return (
            Text("Bank {points}", points=points(self.at_stake))
            if action == HOLD
            else super().describe(action)
        )

    def objection(self, action: str) -> Text | None:
        return Text("There is nothing to bank yet: throw first.") if action == HOLD else None
