"""Reviewing a game whose player can put a value on every action."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from stoher import ai
from stoher.ai.coach import faults
from stoher.ai.coach.findings import (
    COSTLIEST,
    Decision,
    Findings,
    Lesson,
    SheetCosts,
    position_at,
    positions,
    spread,
)
from stoher.ai.coach.reasons import ranked
from stoher.ai.probability.estimates import shared_out
from stoher.engine import Choice, Game, Match, Seat

MOST_SUSPECTS = 6  # Of a seat's decisions, so many at most get a second look.
CHART_POINTS = 150
# Less than this is no mistake worth showing.
SLIGHT = {"chance": 0.005, "total": 0.25, "equity": 0.02}
# Without dice the values come from a short search, which is unsure by more.
SLIGHT_BY_SEARCH = 0.03
# Of a longer game, only so many decisions are weighed, evenly spread.
MOST_DECISIONS = {"board": 240, "dice": 1500}
_AS_GOOD = 1e-9


class Weighing:
    def __init__(self, match: Match, findings: Findings) -> None:
        self.match, self.findings = match, findings
        self.movers: dict[int, Seat] = {}  # By step, wherever the mover's actions were weighed.
        self.lacks_rivals = False  # Whether the chart knows only the mover's chance, and not each rival's.
        self._against_the_house = False
        self._player = ai.player_at(match)

    def work(self) -> Iterator[float]:
        match, findings = self.match, self.findings
        findings.is_exact = self._player.is_solved(match.game)
        if self._player.is_in_equity(match.game):
            findings.scale = "equity"
        if solver := self._player.solo_solver(match.game):
            findings.sheet_costs = [SheetCosts() for _ in match.game.seats]
            self._against_the_house = solver.is_against_the_house(match.game)
            findings.is_exact = match.players == 1 or self._against_the_house
            if match.players == 1 and not self._against_the_house:
                findings.scale = "total"
        elif match.players == 1 and not ai.own_player(match.game):
            findings.scale = "total"
        yield from self._weigh_each_step()
        yield from self._find_lessons()

    def further_mistakes(self, seat: Seat) -> Iterator[tuple[float, Lesson | None]]:
        """Once the work is done: the share of this search that is, with each mistake that was not named."""
        decisions, named = self.findings.decisions, [lesson.decision for lesson in self.findings.lessons]
        suspects = [each for each in decisions if each.seat == seat and each.cost >= self._slight]
        # A second look corrects the findings, which Review must go on showing as they are.
        aside = Weighing(self.match, Findings(self.findings.scale, decisions=list(suspects)))
        for count, suspect in enumerate(suspects, start=1):
            yield count / len(suspects), None if suspect in named else aside._second_look(suspect)

    def _weigh_each_step(self) -> Iterator[float]:
        match, findings = self.match, self.findings
        decided = [
            number
            for number, twin, choice, step in positions(match)
            if len(choice.actions) > 1 and step.action in choice.actions and choice.seat not in twin.resigned
        ]
        most = len(decided) if self._player.weigh_quickly else MOST_DECISIONS[match.rules.kind]
        weighed = spread(decided, most)
        charted = spread(range(len(match.log)), CHART_POINTS)
        findings.is_complete = len(weighed) == len(decided)
        for number, twin, choice, step in positions(match):
            # The first chance that can be told is the one that luck is measured from.
            is_charted = number in charted or not findings.chart
            if not (is_charted or number in weighed):
                continue
            if values := self._values(twin, closely=False):
                best = self._best(twin, values)
                if number in weighed and step.action in values:
                    self._note(twin.game, choice, _decision(number, choice, step.action, best, values))
                if is_charted:
                    self._chart(number, twin, values[best])
            elif is_charted and (chances := ai.chances(twin)):
                findings.chart[number] = chances
            yield 0.8 * number / len(match.log)

    def _values(self, twin: Match, *, closely: bool) -> Mapping[str, float] | None:
        if self.findings.scale == "total" and (solver := self._player.solo_solver(twin.game)):
            return solver.forecast(twin.game, twin.open_choice())
        return ai.weigh(twin, quickly=not closely)

    def _best(self, twin: Match, values: Mapping[str, float]) -> str:
        """At dice a hint is quick, so it is used. On a board the top value serves until the second look."""
        return _hint(twin).action if twin.rules.kind == "dice" else ranked(values)[0]

    def _note(self, game: Game, choice: Choice, decision: Decision) -> None:
        self.findings.decisions.append(decision)
        if solver := self._player.solo_solver(game):
            means, costs = solver.forecast(game, choice), self.findings.sheet_costs[choice.seat]
            mistake = max(0, means[decision.better] - means[decision.played])
            costs.mistakes += mistake
            costs.to_win += max(means.values()) - means[decision.played] - mistake

    def _chart(self, step: int, twin: Match, value: float) -> None:
        self.movers[step] = twin.open_choice().seat
        self.findings.chart[step] = self._for_each_seat(twin, value)

    def _for_each_seat(self, twin: Match, value: float) -> Sequence[float]:
        game, choice = twin.game, twin.open_choice()
        if game.players == 1:
            return [value]
        if game.players == 2 and not self._against_the_house:
            rival = -value if self.findings.scale == "equity" else 1 - value
            return [rival, value] if choice.seat else [value, rival]
        if not (chances := ai.chances(twin)):
            self.lacks_rivals = True
            chances = [float(seat in game.still_in()) for seat in game.seats]
        if self._against_the_house or game.has_teams:
            return [value if seat == choice.seat else chance for seat, chance in enumerate(chances)]
        return shared_out(choice.seat, value, chances)

    def _find_lessons(self) -> Iterator[float]:
        by_cost = sorted(self.findings.decisions, key=lambda decision: -decision.cost)
        for seat in self.match.game.seats:
            suspects = [each for each in by_cost if each.seat == seat and each.cost >= self._slight]
            lessons: list[Lesson] = []
            for suspect in suspects[:MOST_SUSPECTS]:
                if len(lessons) < COSTLIEST and (lesson := self._second_look(suspect)):
                    lessons.append(lesson)
                yield 0.8 + 0.2 * seat / self.match.players
            self.findings.lessons += sorted(lessons, key=lambda lesson: -lesson.decision.cost)

    def _second_look(self, suspect: Decision) -> Lesson | None:
        """Compares the action with the hint. An action that a hint might have given is no mistake."""
        twin = position_at(self.match, suspect.step)
        game, choice, played = twin.game, twin.open_choice(), suspect.played
        values, hint = self._values(twin, closely=True), _hint(twin)
        assert values
        better = played if self._player.might_advise(game, choice, played) else hint.action
        decision = _decision(suspect.step, choice, played, better, values)
        self.findings.decisions[self.findings.decisions.index(suspect)] = decision
        if decision.cost < self._slight:
            return None
        self._chart(decision.step, twin, decision.best_value)
        why = self._player.fault(game, played, better) or faults.at_dice(played, hint)
        return Lesson(decision, game.describe(played), game.describe(better), why)

    @property
    def _slight(self) -> float:
        usual = SLIGHT[self.findings.scale] if self.match.rules.has_dice else SLIGHT_BY_SEARCH
        return max(usual, self._player.noise)


def _hint(twin: Match) -> ai.Advice:
    return ai.advise(twin, "best", Random(0))


def _decision(step: int, choice: Choice, played: str, best: str, values: Mapping[str, float]) -> Decision:
    best_value = values[best] if values[best] - values[played] > _AS_GOOD else values[played]
    return Decision(step, choice.seat, played, best, values[played], best_value)
