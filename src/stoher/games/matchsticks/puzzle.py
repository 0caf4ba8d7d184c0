"""A matchstick puzzle as an ordinary game for one."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar

from stoher.engine import Counted, Event, Game, Outcome, Script, Seat, Text, View, choose
from stoher.games.matchsticks.geometry import Point, Segment
from stoher.games.matchsticks.judge import Budget, CountShapes, Verdict, judge
from stoher.games.matchsticks.lattice import Lattice

MOVE, REMOVE, RETURN, RESET = "move", "remove", "return", "reset"


@cache
def notation(place: Segment) -> str:
    return " ".join(f"{round(end.real, 3):g},{round(end.imag, 3):g}" for end in place)


def _coordinates(points: Sequence[Point]) -> list[float]:
    return [value for point in points for value in (point.real, point.imag)]


class Puzzle(Game):
    """Matches are numbered from 1, in the order in which `start` lists them. The `aim` is the task."""

    kind = "matchsticks"
    other_names = ("sirky", "zápalky")
    player_counts = (1,)
    minutes = 5
    decided_by = "thought"

    lattice: ClassVar[Lattice]
    start: ClassVar[Sequence[Segment]]
    budget: ClassVar[Budget]
    goal: ClassVar[CountShapes]

    def __init_subclass__(cls) -> None:
        cls.id = f"puzzle-{cls.number}"

    @classmethod
    @cache
    def places(cls) -> Sequence[Segment]:
        """Where a match may lie."""
        return cls.lattice.places_around(cls.start, margin=1) if cls.budget.move else cls.start

    @classmethod
    def judge(cls, figure: Sequence[Segment]) -> Verdict:
        return judge(cls.start, cls.budget, cls.goal, figure)

    def set_up(self) -> None:
        self.matches: list[Segment | None] = list(self.start)  # None: off the table.
        self.verdict: Verdict | None = None  # Given once the budget is spent.

    @property
    def figure(self) -> list[Segment]:
        return [match for match in self.matches if match]

    @property
    def left_to_do(self) -> int:
        untouched = sum(match in self.start for match in self.figure)
        return self.budget.move + self.budget.remove - (len(self.start) - untouched)

    def play(self) -> Script[Outcome]:
        while not (self.verdict and self.verdict.solved):
            if self.verdict:
                yield Event("near-miss", "Not yet. {why}", why=self.verdict.why)
            changes = self.changes()
            started_over = [RESET] if self.matches != list(self.start) else []
            action = yield from choose(0, [*changes, *started_over], self.prompt())
            if action == RESET:
                self.set_up()
                yield Event(RESET, "All the matches are back where they began.")
            else:
                yield self.lay(*changes[action])
        return Outcome([0], self.verdict.why)

    def changes(self) -> dict[str, tuple[int, Segment | None]]:
        """Each change that stays within the budget: which match goes where."""
        taken = set(self.figure)
        free = [place for place in self.places() if place not in taken]
        vacated = [place for place in self.start if place not in taken]
        may_spend = self.left_to_do > 0
        found: dict[str, tuple[int, Segment | None]] = {}
        for index, match in enumerate(self.matches):
            if match is None:
                found[f"{RETURN} {index + 1}"] = index, self.start[index]
            elif self.budget.move:
                for place in free if may_spend or match not in self.start else vacated:
                    found[f"{MOVE} {index + 1} {notation(place)}"] = index, place
            elif may_spend:
                found[f"{REMOVE} {index + 1}"] = index, None
        return found

    def lay(self, index: int, place: Segment | None) -> Event:
        was, self.matches[index] = self.matches[index], place
        self.verdict = None if self.left_to_do else self.judge(self.figure)
        if place is None:
            return Event(REMOVE, "A match is taken away.", match=index)
        if was is None or (place in self.start and was not in self.start):
            return Event(RETURN, "A match is put back.", match=index)
        return Event(MOVE, "A match is moved.", match=index)

    def prompt(self) -> Text:
        left = self.left_to_do
        if not self.budget.move:
            if left:
                return Counted("Take away {n} match.", "Take away {n} matches.", left)
            return Text("Put a match back, and try another.")
        if left:
            return Counted("Move {n} match to a new place.", "Move {n} matches to new places.", left)
        return Text("Try the moved matches elsewhere, or put one back.")

    def scores(self) -> list[int]:
        return [int(bool(self.verdict and self.verdict.solved))]

    def view(self, seat: Seat | None) -> View:
        counted, at_fault = (self.verdict.counted, self.verdict.at_fault) if self.verdict else ((), ())
        return {
            "task": self.aim,
            "budget": {"move": self.budget.move, "remove": self.budget.remove},
            "left_to_do": self.left_to_do,
            "start": [_coordinates(match) for match in self.start],
            "matches": [match and _coordinates(match) for match in self.matches],
            "places": {notation(place): _coordinates(place) for place in self.places()},
            "counted": [_coordinates(outline) for outline in counted],
            "at_fault": [self.matches.index(match) for match in at_fault],
        }

    def describe(self, action: str) -> Text:
        verb = action.partition(" ")[0]
        return {
            MOVE: Text("Move this match"),
            REMOVE: Text("Take this match away"),
            RETURN: Text("Put this match back"),
            RESET: Text("Start again"),
        }[verb]

    def spell(self, typed: str) -> str:
        """Forgives the order of a place's ends, and their rounding."""
        action = super().spell(typed)
        place = self._place_named(action)
        return " ".join([*action.split()[:2], notation(place)]) if place else action

    def objection(self, action: str) -> Text | None:
        verb, _, rest = action.partition(" ")
        if verb not in (MOVE, REMOVE, RETURN):
            return None
        lying = {str(number): match for number, match in enumerate(self.matches, start=1)}
        if (number := rest.partition(" ")[0]) not in lying:
            return Text("The matches are numbered from 1 to {last}.", last=len(lying))
        if verb == RETURN:
            return Text("That match has not been taken away.")
        if lying[number] is None:
            return Text("That match has been taken away.")
        if verb == MOVE and not self.budget.move:
            return Text("Matches may only be removed here, not moved.")
        if verb == REMOVE and not self.budget.remove:
            return Text("Matches may only be moved here, not removed.")
        if verb == MOVE:
            place = self._place_named(action)
            if place is None:
                return Text("A match cannot lie there.")
            if place in self.matches:
                return Text("A match already lies there.")
        if verb in (MOVE, REMOVE) and not self.left_to_do:
            return Text("That would be one match too many. Put another back first.")
        return None

    def _place_named(self, action: str) -> Segment | None:
        try:
            x1, y1, x2, y2 = map(float, action.replace(",", " ").split()[2:])
            return next(filter(Segment(complex(x1, y1), complex(x2, y2)).same_as, self.places()), None)
        except (ValueError, OverflowError):
            return None
