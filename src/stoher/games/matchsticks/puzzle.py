"""A matchstick puzzle as an ordinary game for one."""

from abc import abstractmethod
from contextlib import suppress

from stoher.engine import Counted, Event, Game, Outcome, Prompt, Refusal, Script, Seat, Text, View, choose
from stoher.games.matchsticks.goals.goal import sentences
from stoher.games.matchsticks.judge import Problem
from stoher.games.matchsticks.layout import ADD, BUTTON, MOVE, REMOVE, RESET, RETURN, Actions, Layout
from stoher.games.matchsticks.notation import figure_numbers, match_numbers, point_numbers


class PuzzleGame(Game):
    """The play of any puzzle."""

    kind = "matchsticks"
    player_counts = (1,)
    decided_by = "thought"

    @property
    @abstractmethod
    def problem(self) -> type[Problem]: ...

    def set_up(self) -> None:
        self.layout = Layout.at_start(self.problem)

    def play(self) -> Script[Outcome]:
        while not ((verdict := self.layout.verdict) and verdict.solved):
            if verdict:
                yield Event("near-miss", "Not yet. {why}", why=verdict.why)
            action = yield from choose(0, Actions(self.layout), self.prompt())
            before, self.layout = self.layout, self.layout.after(action)
            yield self._event(action.partition(" ")[0], self.layout.left_to_lay > before.left_to_lay)
        return Outcome([0], verdict.why)

    def _event(self, verb: str, is_put_back: bool) -> Event:
        if verb == RESET:
            return Event(RESET, "All the matches are back where they began.")
        if verb == BUTTON:
            return Event(BUTTON, "The button is moved.")
        if verb == RETURN or is_put_back:
            return Event(RETURN, "A match is put back.")
        if verb == REMOVE:
            return Event(REMOVE, "A match is taken away.")
        return Event(ADD, "A match is added.") if verb == ADD else Event(MOVE, "A match is moved.")

    def prompt(self) -> Text:
        problem, to_lay, to_remove = self.problem, self.layout.left_to_lay, self.layout.left_to_remove
        wanted: dict[str, Text] = {}
        if to_remove:
            wanted[REMOVE] = Counted("Take away {n} match.", "Take away {n} matches.", to_remove)
        if to_lay and problem.budget.add:
            wanted[ADD] = Counted("Add {n} match from the tray.", "Add {n} matches from the tray.", to_lay)
        elif to_lay:
            wanted[MOVE] = Counted(
                "Move {n} match to a new place.", "Move {n} matches to new places.", to_lay
            )
        if problem.budget.button and self.layout.button == problem.button:
            wanted[BUTTON] = Text("Move the button.")
        if wanted:
            return Prompt(sentences(*wanted.values()), *wanted)
        if problem.budget.add:
            return Text("Try the new matches elsewhere.")
        if problem.budget.move:
            return Text("Try the moved matches elsewhere, or put one back.")
        return Text("Put a match back, and try another.")

    def scores(self) -> list[int]:
        verdict = self.layout.verdict
        return [int(verdict is not None and verdict.solved)]

    def view(self, seat: Seat | None) -> View:
        problem, layout, verdict = self.problem, self.layout, self.layout.verdict
        counted, at_fault = (verdict.counted, verdict.at_fault) if verdict else ((), ())
        return {
            "task": problem.task(),
            "gist": problem.line,  # The task begins with it, and goes on with the small print.
            "budget": dict(vars(problem.budget)),
            "left_to_lay": layout.left_to_lay,
            "left_to_remove": layout.left_to_remove,
            "start": [match_numbers(match) for match in problem.start],
            "fixed": [problem.start.index(match) for match in problem.fixed],
            **figure_numbers(layout.matches, layout.button),
            "verdict": verdict and verdict.why,
            "counted": [[list(map(point_numbers, shape)) for shape in kind] for kind in counted],
            "at_fault": [
                index for index, match in enumerate(layout.matches) if match and match.is_among(at_fault)
            ],
            "scenery": self._scenery(),
            "snapping": {
                "places": [match_numbers(place) for place in layout.places.values()],
                "angles": list(problem.snapping.angles),
                "free": problem.snapping.is_free,
                "turns_itself": problem.snapping.turns_itself,
                "crossing": problem.goal.crossing,
                "lift": problem.snapping.lift,
            },
        }

    def _scenery(self) -> View:
        problem = self.problem
        return {
            "corners": [point_numbers(corner) for corner in problem.table()],
            "dots": [point_numbers(dot) for dot in problem.snapping.dots(problem.table())],
            "colon": [point_numbers(dot) for dot in problem.colon],
            "picture": [match_numbers(match) for match in problem.shown],
        }

    def describe(self, action: str) -> Text:
        return {
            MOVE: Text("Move this match"),
            ADD: Text("Add this match"),
            REMOVE: Text("Take this match away"),
            RETURN: Text("Put this match back"),
            BUTTON: Text("Move the button"),
            RESET: Text("Start again"),
        }[action.partition(" ")[0]]

    def spell(self, typed: str) -> str:
        action = super().spell(typed)
        with suppress(Refusal):
            return self.layout.spell(action)
        return action

    def objection(self, action: str) -> Text | None:
        try:
            self.layout.after(action)
        except Refusal as refusal:
            return refusal.reason
        return None


class Puzzle(Problem, PuzzleGame):
    """One of the box's numbered puzzles, which is its own problem."""

    other_names = ("sirky", "zápalky")

    def __init_subclass__(cls) -> None:
        cls.id = f"puzzle-{cls.number}"
        cls.aim = cls.task()
        cls.minutes = {1: 3, 2: 5, 3: 10}[cls.difficulty]

    @classmethod
    def handling(cls) -> Text:
        """How to move the matches, for a first-time player."""
        if cls.budget.move or cls.budget.add:
            return Text("Drag a match, or tap it and then tap its new place.")
        return Text("Tap a match to take it away.")

    @property
    def problem(self) -> type[Problem]:
        return type(self)
