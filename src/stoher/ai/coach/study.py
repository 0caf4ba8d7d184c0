"""Going through a game: how the chances went, and what each decision cost."""

import math
import time
from collections.abc import Generator, Iterator, Sequence
from contextvars import copy_context

from stoher import ai
from stoher.ai.advice import thinking_time
from stoher.ai.coach import trial_games
from stoher.ai.coach.findings import Appraisal, Findings, Lesson, spread
from stoher.ai.coach.hindsight import Hindsight
from stoher.ai.coach.weighing import Weighing
from stoher.ai.players import playouts
from stoher.ai.probability.estimates import shared_out, step
from stoher.engine import Match, Text
from stoher.parts.stakes import StakesGame

MOMENTS = 20  # Trial games are played from so many points of a game.


class Study:
    """The work is done a little at a time, so that it can be shared out and need not be finished."""

    def __init__(self, match: Match, *, with_chart: bool = True) -> None:
        self.match = match
        self.findings = Findings()
        self.progress = 0.0
        self.is_done = False
        self.critic: Hindsight | Weighing | None = None  # Whichever found the lessons, once it has.
        self._with_chart = with_chart
        self._context = copy_context()
        # Searches are limited by positions alone, so that a busy computer finds the same as an idle one.
        self._context.run(thinking_time.set, math.inf)
        self._work = self._study()

    @property
    def can_be_shown(self) -> bool:
        """Nobody need wait for an appraisal, or for a chart from trial games to grow more exact."""
        return self.is_done or self.findings.is_played_out or self.findings.appraised is not None

    def advance(self, seconds: float = math.inf) -> None:
        until = time.monotonic() + seconds
        while not self.is_done:
            progress = self._context.run(next, self._work, None)
            self.progress, self.is_done = (1.0, True) if progress is None else (progress, False)
            if time.monotonic() >= until:
                return

    def _study(self) -> Iterator[float]:
        match, findings = self.match, self.findings
        if match.rules.kind == "matchsticks":
            return
        weighing = Weighing(match, findings)
        position_of = ai.player_at(match).search_position
        if position_of or match.rules.has_choices:
            critic = Hindsight(match, findings, position_of) if position_of else weighing
            yield from critic.work()
            self.critic = critic
        findings.lessons = list(map(self.marked, findings.lessons))
        if not self._with_chart:
            return
        if findings.chart:
            findings.chart[len(match.log)] = self._ending()
        is_quick_to_play = match.rules.kind == "dice" or not match.rules.has_choices
        if weighing.lacks_rivals or (is_quick_to_play and match.players > 1 and not findings.chart):
            yield from self._play_trial_games(weighing.movers)
        if appraise := ai.player_at(match).appraise:
            for share in self._keeping(appraise(match)):
                findings.appraised = share
                yield self.progress

    def _keeping(self, work: Generator[float, None, Appraisal]) -> Iterator[float]:
        self.findings.appraisal = yield from work

    def marked(self, lesson: Lesson) -> Lesson:
        """A person is not to blame for a move that the computer made for them."""
        if not self.match.log[lesson.decision.step].by_computer:
            return lesson
        return lesson._replace(why=Text("{said} (Played by the computer.)", said=lesson.why))

    def _play_trial_games(self, movers: dict[int, int]) -> Iterator[float]:
        """A mover's chance that is known is kept, and the trials only divide the rest among the rivals."""
        match, findings = self.match, self.findings
        judged, lessons = findings.chart, {lesson.decision.step for lesson in findings.lessons}
        moments = spread(list(movers) or range(len(match.log)), MOMENTS) | lessons
        for progress, trials in trial_games.played_on(match, sorted(moments)):
            if trials:
                findings.is_played_out = True
                findings.chart = {
                    moment: shared_out(movers[moment], judged[moment][movers[moment]], shares)
                    if movers
                    else shares
                    for moment, shares in trials.items()
                } | {len(match.log): self._ending()}
            yield progress

    def _ending(self) -> Sequence[float]:
        match, game = self.match, self.match.game
        winners = match.outcome.winners if match.outcome else []
        if self.findings.scale == "total":
            return game.scores()
        if self.findings.scale == "equity":
            return ai.player_at(match).points_won(game, winners)
        if match.players == 1 and isinstance(game, StakesGame) and not match.resigned:
            return [float(step(game.purses[0] - game.chips))]  # Alone, the aim is a profit.
        solver = ai.player_at(match).solo_solver(game)
        if match.players == 1 or game.has_teams or (solver and solver.is_against_the_house(game)):
            return [float(seat in winners) for seat in game.seats]
        return playouts.shares(match)
