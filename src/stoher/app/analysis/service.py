"""A method for each thing that is done at the analysis board.

A position is given as its `game`, the `options` that it began with, and the `steps` that lead to it.
"""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from stoher.analysis import Analysis, Search, Setup, analyst_of
from stoher.analysis.files import analysis_of
from stoher.analysis.lines import Report
from stoher.app import files
from stoher.app.analysis import answers, data, fair_play, practice
from stoher.app.caller import Caller
from stoher.app.data import SavedFile
from stoher.app.errors import NotFound
from stoher.app.protocols import Clock, Runner, Store
from stoher.app.reviews import Reviews
from stoher.app.state import speaker_at
from stoher.app.table_service import TableService, retry_on_conflict
from stoher.engine import Game, Match, Refusal, Text
from stoher.registry import find_game

PREPARATION_SECONDS = 3.0


class AnalysisBoard:
    def __init__(
        self, store: Store, runner: Runner, clock: Clock, tables: TableService, reviews: Reviews
    ) -> None:
        self._reviews = reviews
        self._store = store
        self._runner = runner
        self._tables = tables
        self._fair_play = fair_play.FairPlay(store, clock, tables)

    async def begin_analysis(
        self, caller: Caller, game: str, options: Mapping[str, object] | None = None
    ) -> Analysis:
        rules = find_game(game)
        analyst_of(rules)
        return await self._runner.run_briefly(
            lambda: analysis_of(Match(rules, 2, options or {})), caller.client
        )

    async def analyse_game(self, caller: Caller, content: bytes, number: int, name: str = "") -> Analysis:
        """One game of a file, with its notes."""
        return await self._runner.run(partial(answers.from_a_file, content, name, number), caller.client)

    @retry_on_conflict
    async def analyse_table(
        self, caller: Caller, table_id: str, step: int | None = None
    ) -> data.TableAnalysis:
        """A table's game, with the move that leads to a `step` of it. By default that is the last."""
        async with self._tables.open(table_id) as table:
            analyst_of(table.match.rules)
            if not 0 <= (step or 0) <= len(table.match.log):
                raise NotFound(Text("This game’s steps go from 0 to {last}.", last=len(table.match.log)))
            await self._fair_play.admit(caller, table)
            table.match.notes = await self._store.notes_of(table_id)
            match = files.for_other_programs(table, speaker_at(table, caller.language))
            seq, [seat, *_] = table.seq, [*fair_play.seats_at(caller, table), 0]
        analysis = await self._runner.run(partial(analysis_of, match), caller.client)
        at = answers.move_at(analysis, match.log[:step])
        return data.TableAnalysis(analysis=analysis, at=at, seq=seq, seat=seat)

    async def check_setup(
        self, caller: Caller, game: str, setup: Setup, tidy: bool = False
    ) -> data.CheckedSetup:
        """The editor's position. With `tidy`, its fields are first made to fit its pieces."""
        work = partial(answers.checked_setup, find_game(game), setup, tidy, caller.language)
        return await self._runner.run_briefly(work, caller.client)

    async def try_moves(
        self,
        caller: Caller,
        game: str,
        options: Mapping[str, object],
        steps: Sequence[dict[str, Any]],
        actions: Sequence[str] = (),
        dice: Sequence[int] | None = None,
    ) -> data.TriedMoves:
        """Play these actions in a position. With none, it only gives that position."""
        walked = answers.positions(find_game(game), options, steps)
        work = partial(answers.tried, walked, actions, dice, caller.language)
        return await self._runner.run_briefly(work, caller.client)

    async def find_lines(
        self,
        caller: Caller,
        game: str,
        options: Mapping[str, object],
        steps: Sequence[dict[str, Any]],
        effort: int = 0,
        without: Sequence[str] = (),
    ) -> data.EngineLines:
        """A little of the work, so that it stops when its reader leaves. The answer says how to go on."""
        match = await self._fairly_reached(caller, game, options, steps)
        if not await self._is_prepared(match.rules):
            return data.EngineLines(engine="", depth=0, lines=[], has_more_lines=True, can_go_deeper=True)
        work = partial(answers.engine_lines, match, Search(max(0, effort), without), caller.language)
        return await self._runner.run(work, caller.client)

    async def relay_lines(
        self,
        caller: Caller,
        game: str,
        options: Mapping[str, object],
        steps: Sequence[dict[str, Any]],
        reports: Sequence[Report] = (),
    ) -> data.RelayedLines:
        """For an engine that runs in the page: the position to give it, and its `reports` in writing."""
        match = await self._fairly_reached(caller, game, options, steps)
        work = partial(answers.relayed, match, reports, caller.language)
        return await self._runner.run_briefly(work, caller.client)

    async def find_mistakes(
        self,
        caller: Caller,
        game: str,
        options: Mapping[str, object],
        steps: Sequence[dict[str, Any]],
        seat: int,
    ) -> data.MistakesProgress:
        """Every mistake that a seat made in these steps. Each call does a little of the work."""
        match = await self._fairly_reached(caller, game, options, steps)
        if seat not in match.game.seats:
            raise Refusal(Text("There is no such seat."))
        found = await self._reviews.of_moves(match).find_mistakes(seat, len(steps), caller)
        if puzzles := [mistake["step"] for mistake in found["mistakes"] or ()]:
            # A puzzle's answer is help too, however far the steps go on from there.
            await self._fairly_reached(caller, game, options, steps, puzzles)
        return found

    async def judge_move(
        self,
        caller: Caller,
        game: str,
        options: Mapping[str, object],
        steps: Sequence[dict[str, Any]],
        action: str,
        better: str,
        reports: Sequence[Report] = (),
    ) -> data.JudgedMove:
        """Whether an action is about as good as the `better` one of a mistake.

        If an outside engine has `reports` on both, those decide.
        """
        match = await self._fairly_reached(caller, game, options, steps)
        await self._runner.prepare(match.rules)
        work = partial(practice.judged, match, action, better, reports, caller.language)
        return await self._runner.run(work, caller.client)

    async def save_analysis(self, caller: Caller, analysis: Analysis, format: str | None = None) -> SavedFile:
        """By default, in the format that holds all of it."""
        return await self._runner.run(partial(answers.saved, analysis, format), caller.client)

    async def _fairly_reached(
        self,
        caller: Caller,
        game: str,
        options: Mapping[str, object],
        steps: Sequence[dict[str, Any]],
        earlier: Sequence[int] = (),
    ) -> Match:
        """A position, if the caller may have an engine's help there, and at the `earlier` steps."""
        rules = find_game(game)
        walk = partial(fair_play.outlined, answers.positions(rules, options, steps), [*earlier, len(steps)])
        match, outlines = await self._runner.run_briefly(walk, caller.client)
        await self._fair_play.admit_to(caller, rules, outlines)
        return match

    async def _is_prepared(self, rules: type[Game]) -> bool:
        """The first compiling takes longer than a request may."""
        if analyst_of(rules).uses_own_player():
            try:
                await asyncio.wait_for(self._runner.prepare(rules), PREPARATION_SECONDS)
            except TimeoutError:
                return False
        return True
