"""Going through finished games, a little at each request, so that the work stops when its reader leaves."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from cachetools import LRUCache

from stoher import words
from stoher.app import data
from stoher.app.analysis import practice
from stoher.app.analysis.data import MistakesProgress
from stoher.app.caller import Caller, Client
from stoher.app.errors import Unavailable
from stoher.app.protocols import Runner
from stoher.app.table import Table
from stoher.engine import Match, Seat, Speaker, Step, Text

if TYPE_CHECKING:
    from stoher.ai.coach.practice import Mistakes
    from stoher.ai.coach.study import Study

SECONDS_A_REQUEST = 0.5
REVIEWS_CACHED = 32

T = TypeVar("T")

log = logging.getLogger(__name__)


class Review:
    """The study of one game, which all its readers share."""

    def __init__(self, match: Match, log: Sequence[Step], runner: Runner) -> None:
        self._rules, self._players, self._options = match.rules, match.players, match.options
        # A table's own match may change meanwhile, by an undo, so the study replays this log.
        self._log = list(log)
        self._runner = runner
        self._lock = asyncio.Lock()
        self._study: Study | None = None
        self._mistakes: dict[Seat, Mistakes] = {}

    def is_of(self, match: Match) -> bool:
        """Whether it has the same moves, however the game ended after them."""
        has_same_start = (self._rules, self._options) == (match.rules, match.options)
        return has_same_start and practice.moves_in(self._log) == practice.moves_in(match.log)

    async def advance(self, speaker: Speaker, client: Client) -> data.ReviewProgress:
        return await self._run(partial(self._review, speaker), client)

    async def find_mistakes(self, seat: Seat, steps: int, caller: Caller) -> MistakesProgress:
        return await self._run(partial(self._find_mistakes, seat, steps, caller.language), caller.client)

    async def _run(self, work: "Callable[[Study], T]", client: Client) -> T:
        await self._runner.prepare(self._rules)
        async with self._lock:
            return await self._runner.run(partial(self._with_the_study, work), client)

    def _with_the_study(self, work: "Callable[[Study], T]") -> T:
        # The coach brings in NumPy, which a host's start should not wait for.
        from stoher.ai.coach.study import Study

        # A study that fails is not put back, so the next request begins afresh.
        study, self._study = self._study, None
        try:
            if not study:
                study = Study(Match.from_log(self._rules, self._players, self._options, self._log))
                self._mistakes = {}
            answer = work(study)
        except Exception as error:
            log.exception("A game of %s could not be reviewed.", self._rules.id)
            raise Unavailable(Text("The computer could not review this game.")) from error
        self._study = study
        return answer

    def _review(self, speaker: Speaker, study: "Study") -> data.ReviewProgress:
        from stoher.ai.coach.review import review

        study.advance(SECONDS_A_REQUEST)
        findings = words.worded(review(study), speaker) if study.can_be_shown else None
        return data.ReviewProgress(progress=study.progress, done=study.is_done, review=findings)

    def _find_mistakes(self, seat: Seat, steps: int, language: str, study: "Study") -> MistakesProgress:
        from stoher.ai.coach.practice import Mistakes

        search = self._mistakes.setdefault(seat, Mistakes(study, seat))
        search.advance(SECONDS_A_REQUEST)
        if search.lessons is None:
            return MistakesProgress(progress=search.progress, mistakes=None)
        return MistakesProgress(
            progress=1, mistakes=practice.puzzles(study.match, search.lessons, steps, language)
        )


class Reviews:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._cache: LRUCache[object, Review] = LRUCache(REVIEWS_CACHED)

    def of(self, table: Table) -> Review:
        key = table.id, table.seq
        if key not in self._cache:
            self._cache[key] = Review(table.match, table.log_marking_stand_ins(), self._runner)
        return self._cache[key]

    def of_moves(self, match: Match) -> Review:
        """For a game on the analysis board. If it has been reviewed at a table, that work is used."""
        key = next((key for key, review in list(self._cache.items()) if review.is_of(match)), object())
        if key not in self._cache:
            steps = [step._replace(by_computer=False) for step in match.log]
            self._cache[key] = Review(match, steps, self._runner)
        return self._cache[key]
