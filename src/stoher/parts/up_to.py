"""Games in which players throw to get as near to a total as they dare, and are out if they pass it."""

from typing import ClassVar

from stoher.engine import ROLL, Event, Outcome, Script, Seat, Text, View, choose, throw
from stoher.parts.dice_game import DiceGame
from stoher.parts.keeping import STAND
from stoher.parts.leads import (
    Lead,
    spare_throws,
)


def spares_ahead(one: int, two: int, three: int) -> Lead:
    return Lead(spare_throws, (one, two, three), Text("Each makes up for one throw that would put you out."))


class UpToGame(DiceGame):
    minutes = 5
    decided_by = "both"

    goal: ClassVar[int]

    def set_up(self) -> None:
        super().set_up()
        self.done: set[Seat] = set()  # Standing, or out.
        self.rivals = list(self.seats)
        self.spares = self.leads()

    def dice_at(self, total: int) -> int:
        return 1

    def throw_or_stand(self, seat: Seat, *, may_stand: bool = True) -> Script[None]:
        total = self.points[seat]
        prompt = Text(
            "You have {total}. Throw again, or stand: over {goal} is out.", total=total, goal=self.goal
        )
        if self.spares[seat]:
            prompt = Text(
                "You have {total}, and {spares}: this throw cannot put you out.",
                total=total,
                spares=spare_throws(self.spares[seat]),
            )
        actions = [ROLL, STAND] if may_stand else [ROLL]
        if (yield from choose(seat, actions, prompt if total else Text("Make your first throw."))) == STAND:
            self.done.add(seat)
            yield Event(STAND, "{player} stands on {total}.", player=seat, total=total)
            return
        self.thrower, self.thrown = seat, (yield from throw(self.dice_at(total)))
        if self.spares[seat] and total + sum(self.thrown) > self.goal:
            yield self.spared(seat)
            return
        total = self.points[seat] = total + sum(self.thrown)
        if total > self.goal:
            self.done.add(seat)
            yield self.threw(Text("That makes {total}, too many: out!", total=total), "bad")
        else:
            yield self.threw(
                Text("That makes {total}.", total=total), "good" if total == self.goal else "plain"
            )

    def nearest(self) -> list[Seat]:
        still_in = [seat for seat in self.rivals if self.points[seat] <= self.goal]
        return self.leaders(still_in) if still_in else []

    def nearest_win(self) -> Outcome:
        nearest = self.nearest()
        return Outcome(
            nearest, Text("The nearest to {goal}.", goal=self.goal) if nearest else Text("Everybody is out.")
        )

    def standing(self) -> list[int]:
        return [total if total <= self.goal else 0 for total in self.points]

    def every_action(self) -> list[str]:
        return [ROLL, STAND]

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {"goal": self.goal, "done": sorted(self.done), "rivals": self.rivals}
