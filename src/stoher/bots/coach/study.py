"""Going through a finished game: how the chances went, and what each decision cost."""

import math
import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from stoher import bots
from stoher.bots.advice import thinking_time
from stoher.bots.coach import playouts
from stoher.bots.coach.reasons import ranked, without_figures
from stoher.engine import Choice, Game, Match, Seat, Step, Text

COSTLIEST = 3
MOST_SUSPECTS = 6  # Of a seat's decisions, so many at most are put to `best` in search of those.
CHART_POINTS = 150
# Less than this is no mistake worth showing: in the chance of winning, and in points.
SLIGHT_CHANCE, SLIGHT_POINTS = 0.005, 0.25
# A short search is unsure by more, and must not fault a sound opening move.
SLIGHT_BY_SEARCH = 0.03
# Of a longer game, only so many decisions are weighed, evenly spread.
MOST_DECISIONS = {"board": 240, "dice": 1500, "matchsticks": 0}
# The seconds that a search may take over all decisions, and over one.
SEARCHING, LONGEST_SEARCH = 12.0, 0.3
# Whatever happens, nothing more is weighed after this many seconds of work.
PATIENCE = 60.0


class Decision(NamedTuple):
    """The values are chances of winning, or for one who plays alone, mean totals."""

    step: int  # How many came before it.
    seat: Seat
    better: str
    best_value: float
    value: float

    @property
    def cost(self) -> float:
        return self.best_value - self.value


class Lesson(NamedTuple):
    decision: Decision
    played: Text
    better: Text
    why: Text | None


@dataclass
class Findings:
    chart: playouts.Chart = field(default_factory=dict)
    decisions: list[Decision] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)  # By seat, and the costliest first.
    in_points: bool = False
    is_exact: bool = False
    is_played_out: bool = False
    is_complete: bool = True  # Whether every decision was weighed.
    # For each seat of a solved sheet: the points that its decisions took from its mean total.
    points_lost: list[float] | None = None


class Study:
    """The work is done a little at a time, so that it can be shared out and need not be finished."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.findings = Findings()
        self.progress = 0.0
        self.is_done = False
        self._spent = 0.0
        self._values: dict[int, Mapping[str, float]] = {}  # By step: what each action was worth.
        self._against_the_house = False
        self._context = copy_context()
        self._work = self._study()

    @property
    def can_be_shown(self) -> bool:
        """A chart from trial games is worth showing early, and grows more exact as the work goes on."""
        return self.is_done or self.findings.is_played_out

    def advance(self, seconds: float = math.inf) -> None:
        until = self._spent + seconds
        while not self.is_done and self._spent < until:
            began = time.monotonic()
            progress = self._context.run(next, self._work, None)
            self._spent += time.monotonic() - began
            self.progress, self.is_done = (1.0, True) if progress is None else (progress, False)

    def _study(self) -> Iterator[float]:
        match, findings = self.match, self.findings
        yield from self._weigh_each_step()
        yield from self._find_lessons()
        ending = {len(match.log): self._ending()}
        if findings.chart:
            findings.chart |= ending
        elif match.players > 1 and (match.rules.kind == "dice" or not match.rules.has_choices):
            for progress, chart in playouts.played_on(match):
                if chart:
                    findings.chart, findings.is_played_out = chart | ending, True
                yield progress

    def _positions(self) -> Iterator[tuple[int, Match, Choice, Step]]:
        twin = Match(self.match.rules, self.match.players, self.match.options)
        for number, step in enumerate(self.match.log):
            if twin.choice:  # There is none at a draw that nobody claimed.
                yield number, twin, twin.choice, step
            twin.replay(step)

    def _weigh_each_step(self) -> Generator[float, None, None]:
        findings, rules, steps = self.findings, self.match.rules, len(self.match.log)
        if not (rules.has_choices and MOST_DECISIONS[rules.kind]):
            return
        decided = [
            number
            for number, twin, choice, step in self._positions()
            if len(choice.actions) > 1 and step.action in choice.actions and choice.seat not in twin.resigned
        ]
        weighed = _spread(decided, MOST_DECISIONS[rules.kind])
        charted = _spread(range(steps), CHART_POINTS)
        thinking_time.set(min(LONGEST_SEARCH, SEARCHING / max(1, len(weighed))))
        findings.is_complete = len(weighed) == len(decided)
        findings.is_exact = bots.is_solved(self.match.game)
        if solitaire := bots.solitaire_of(self.match.game):
            findings.points_lost = [0.0] * self.match.players
            self._against_the_house = solitaire.is_against_the_house(self.match.game)
            findings.in_points = self.match.players == 1 and not self._against_the_house
        for number, twin, choice, step in self._positions():
            if self._spent > PATIENCE:
                findings.is_complete = False
                return
            if number in weighed:
                self._weigh(number, twin.game, choice, step.action)
            # The first chance that can be told is the one that luck is measured from.
            if (number in charted or not findings.chart) and (chances := self._chances(twin.game, choice)):
                findings.chart[number] = chances
            yield number / steps if findings.chart else 0

    def _weigh(self, number: int, game: Game, choice: Choice, action: str) -> None:
        findings = self.findings
        values = None if findings.in_points else bots.weigh(game, choice)
        if findings.points_lost and (solitaire := bots.solitaire_of(game)):
            means = solitaire.forecast(game, choice)
            findings.points_lost[choice.seat] += max(means.values()) - means[action]
            values = values or means
        if values and action in values:
            self._values[number], better = values, ranked(values)[0]
            findings.decisions.append(Decision(number, choice.seat, better, values[better], values[action]))

    def _chances(self, game: Game, choice: Choice) -> Sequence[float] | None:
        if self.findings.in_points and (solitaire := bots.solitaire_of(game)):
            return [max(solitaire.forecast(game, choice).values())]
        if self.findings.is_exact and (values := bots.weigh(game, choice)):
            chance = max(values.values())
            return [chance if seat == choice.seat else 1 - chance for seat in game.seats]
        return bots.chances(game, choice)

    def _ending(self) -> Sequence[float]:
        if self.findings.in_points:
            return self.match.game.scores()
        if self.match.players > 1 and not self._against_the_house:
            return playouts.shares(self.match)
        winners = self.match.outcome.winners if self.match.outcome else []
        return [float(seat in winners) for seat in self.match.game.seats]

    def _find_lessons(self) -> Iterator[float]:
        by_cost = sorted(self.findings.decisions, key=lambda decision: -decision.cost)
        for seat in self.match.game.seats:
            suspects = [each for each in by_cost if each.seat == seat and each.cost >= self._slight]
            lessons: list[Lesson] = []
            for decision in suspects[:MOST_SUSPECTS]:
                if len(lessons) < COSTLIEST and (lesson := self._lesson(decision)):
                    lessons.append(lesson)
                yield self.progress
            self.findings.lessons += sorted(lessons, key=lambda lesson: -lesson.decision.cost)

    def _lesson(self, decision: Decision) -> Lesson | None:
        """It teaches the move of `best`, who looks further than the weighing did, and can say why.

        If that move is weighed as little better than the one played, nobody is sure that there was a mistake.
        """
        _, twin, choice, step = next(each for each in self._positions() if each[0] == decision.step)
        advice = bots.advise(twin.game, choice, "best", Random(0))
        value = self._values[decision.step].get(advice.action, decision.value)
        decision = decision._replace(better=advice.action, best_value=value)
        if decision.cost < self._slight:
            return None
        # The chart may have passed over this step, and would then disagree with the lesson.
        if self.findings.chart and (chances := self._chances(twin.game, choice)):
            self.findings.chart[decision.step] = chances
        labels = twin.game.describe(step.action), twin.game.describe(advice.action)
        return Lesson(decision, *labels, without_figures(advice.why))

    @property
    def _slight(self) -> float:
        if self.findings.in_points:
            return SLIGHT_POINTS
        return SLIGHT_CHANCE if self.match.rules.has_dice else SLIGHT_BY_SEARCH


def _spread(numbers: Sequence[int], most: int) -> set[int]:
    return {numbers[place * len(numbers) // most] for place in range(most)} if numbers else set()
