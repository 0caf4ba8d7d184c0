"""Learning from mistakes: finding all of a seat's, and judging another try at one."""

import math
import re
import time
from collections.abc import Iterator
from contextvars import Context, copy_context
from typing import TYPE_CHECKING, Any, NamedTuple

from stoher import ai
from stoher.ai.advice import thinking_time
from stoher.ai.coach.findings import Lesson
from stoher.ai.coach.study import Study
from stoher.ai.coach.weighing import SLIGHT
from stoher.ai.players.playouts import shares
from stoher.engine import Match, Seat, Text

if TYPE_CHECKING:
    from stoher.ai.search.deepening import SearchResult
    from stoher.ai.search.positions import SearchPosition

# As shares of the chance of winning. A try that costs less than the first is about as good as the best.
# One that costs the second at a first look gets no deeper one.
AS_GOOD, PLAINLY_BAD = 0.04, 0.2


class Mistakes:
    """It goes on from a study, which names only the costliest, and leaves that study's findings alone."""

    def __init__(self, study: Study, seat: Seat) -> None:
        self.progress = 0.0
        self.lessons: list[Lesson] | None = None  # In the order of play, once all are found.
        self._context = _limited_by_positions()
        self._work = self._find(study, seat)

    def advance(self, seconds: float = math.inf) -> None:
        until = time.monotonic() + seconds
        while self.lessons is None:
            self.progress = max(self.progress, self._context.run(next, self._work, 1.0))
            if time.monotonic() >= until:
                return

    def _find(self, study: Study, seat: Seat) -> Iterator[float]:
        share = 0 if study.critic else 0.6
        while not (study.critic or study.is_done):
            study.advance(0)
            yield share * study.progress
        found = [lesson for lesson in study.findings.lessons if lesson.decision.seat == seat]
        if study.critic:
            for done, lesson in study.critic.further_mistakes(seat):
                found += [study.marked(lesson)] if lesson else []
                yield share + (1 - share) * done
        self.lessons = sorted(found, key=lambda lesson: lesson.decision.step)


class Verdict(NamedTuple):
    is_good: bool
    why: Text | None = None  # What is wrong with it, if that can be said without giving the answer away.


def judge(match: Match, action: str, better: str) -> Verdict:
    """A legal action, beside the one that Review would have."""
    if action == better:
        return Verdict(True)
    by = _by_search if ai.player_at(match).search_position else _by_weighing
    is_good, why = _limited_by_positions().run(by, match, action, better)
    return Verdict(is_good, why and without_the_answer(why, match, better))


def without_the_answer(why: Text, match: Match, better: str) -> Text | None:
    """The reason, unless it names the better move."""
    written: Text | str = better
    if position_of := ai.player_at(match).search_position:
        turn = position_of(match.game)
        written = turn.written(turn.moves[better])
    return None if _words(written) <= _words(why) else why


def _words(text: Text | str) -> set[str]:
    return set(re.findall(r"\w+", str(text)))


def _by_weighing(match: Match, action: str, better: str) -> Verdict:
    """Whatever Review would not call a mistake is good."""
    player, game, values = ai.player_at(match), match.game, ai.weigh(match)
    if not values:
        return Verdict(False)
    slight = SLIGHT["equity" if player.is_in_equity(game) else "chance"]
    if values[better] - values[action] < slight or player.might_advise(game, match.open_choice(), action):
        return Verdict(True)
    return Verdict(False, player.fault(game, action, better))


class _Outcome(NamedTuple):
    chance: float  # For the side that has moved.
    sequel: "tuple[SearchPosition[Any], SearchResult] | None" = None


def _by_search(match: Match, action: str, better: str) -> Verdict:
    """The positions after the two moves get the same search, so that neither gains by its depth."""
    for tried, best in zip(_outcomes(match, action), _outcomes(match, better), strict=True):
        if best.chance - tried.chance >= PLAINLY_BAD:
            break
    if best.chance - tried.chance < AS_GOOD:
        return Verdict(True)
    turn = _searchable(match)
    others = [move for each, move in turn.moves.items() if each != better]
    return Verdict(False, turn.fault(action, turn.judge(turn.first_look, without=others), tried.sequel))


def _outcomes(match: Match, action: str) -> Iterator[_Outcome]:
    """At a first look, and then at a deeper one."""
    seat, ahead = match.open_choice().seat, match.copy()
    ahead.play(action)
    if not ahead.choice:
        yield from 2 * [_Outcome(shares(ahead)[seat])]
        return
    turn, moves_again = _searchable(ahead), ahead.choice.seat == seat
    for is_deep in (False, True):
        thought = turn.look_deeply() if is_deep else next(turn.survey([turn], 1))
        chance = turn.chance(thought)
        yield _Outcome(chance if moves_again else 1 - chance, (turn, thought))


def _searchable(match: Match) -> "SearchPosition[Any]":
    position_of = ai.player_at(match).search_position
    assert position_of
    return position_of(match.game)


def _limited_by_positions() -> Context:
    """And not by time, so that a slow phone gives the same verdicts."""
    context = copy_context()
    context.run(thinking_time.set, math.inf)
    return context
