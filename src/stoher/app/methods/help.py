"""Hints, Review, and whatever else explains a game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from stoher import words
from stoher.ai import Advice
from stoher.app import daily, data, puzzles
from stoher.app.caller import Caller
from stoher.app.errors import Forbidden
from stoher.app.methods.base import Methods
from stoher.app.permissions import (
    objection_to_a_hint,
    require_member,
    require_turn,
)
from stoher.app.state import speaker_at
from stoher.app.table_service import retry_on_conflict
from stoher.engine import BadOption, Refusal, Text


class HelpMethods(Methods):
    async def get_hint(self, caller: Caller, table_id: str) -> data.Hint:
        async with self._open(table_id) as table:
            require_turn(caller, table)
            if objection := objection_to_a_hint(table):
                raise Forbidden(objection)
            seq, question = table.seq, table.question_for("best")
        advice = await self._computer.find_hint(question, caller.client)
        return await self._give_hint(caller, table_id, seq, advice)

    async def get_readiness(self, caller: Caller, table_id: str) -> data.Readiness:
        async with self._open(table_id) as table:
            rules = table.match.rules
        return data.Readiness(ready=await self._runner.readiness(rules))

    async def review(self, caller: Caller, table_id: str) -> data.ReviewProgress:
        """Ask again until it is done. It tells nothing that the record does not, so a spectator may ask."""
        async with self._open(table_id) as table:
            if not table.match.outcome:
                raise Refusal(Text("A game can be reviewed once it is over."))
            review, speaker = self._reviews.of(table), speaker_at(table, caller.language)
        return await review.advance(speaker, caller.client)

    async def get_puzzle_answers(
        self, caller: Caller, puzzle_id: str, date: str | None = None
    ) -> dict[str, Any]:
        """Its answers, and the other puzzles in the order in which to offer them."""
        return await self._runner.run(partial(puzzles.ending, puzzle_id, date), caller.client)

    async def get_daily_puzzle(self, caller: Caller, date: str) -> data.DailyPuzzle:
        """Enough to show it on a card."""
        return await self._runner.run(partial(daily.preview, date, caller.language), caller.client)

    async def get_perfect_play(self, caller: Caller, table_id: str) -> data.PerfectPlay:
        """At the end of a daily game with dice."""
        async with self._open(table_id) as table:
            match = daily.finished_match(table)
        await self._runner.prepare(match.rules)
        return await self._runner.run(partial(daily.comparison, match, caller.language), caller.client)

    async def describe_actions(
        self, caller: Caller, table_id: str, seq: int, actions: Sequence[str]
    ) -> list[str]:
        """A label for each. A state has labels only for the actions of one word."""
        async with self._open(table_id) as table:
            require_member(caller, table, seq)
            speaker = speaker_at(table, caller.language)
            return [speaker.say(table.match.game.describe(action)) for action in actions]

    async def describe_belongings(self, caller: Caller, table_id: str) -> list[list[str]]:
        """What each seat has on the table, in phrases, for somebody who cannot see it."""
        async with self._open(table_id) as table:
            game, speaker = table.match.game, speaker_at(table, caller.language)
            return [words.worded(list(game.belongings(seat)), speaker) for seat in game.seats]

    def explain(self, caller: Caller, refusal: Refusal, table_id: str | None = None) -> data.Problem:
        """A refusal in the caller's language. One at a table may name its players."""
        table = self.tables.cache.get(table_id) if table_id else None
        say = (speaker_at(table, caller.language) if table else words.speaker(caller.language)).say
        if isinstance(refusal, BadOption):
            in_a_form = say(refusal.in_a_form)
            return data.Problem(detail=say(refusal.reason), option=refusal.option, in_a_form=in_a_form)
        return data.Problem(detail=say(refusal.reason))

    @retry_on_conflict
    async def _give_hint(self, caller: Caller, table_id: str, seq: int, advice: Advice) -> data.Hint:
        async with self._open(table_id) as table:
            require_member(caller, table, seq)
            await self.tables.save_seating(table, table.seating.with_mark("hints"))
            speaker = speaker_at(table, caller.language)
            return data.Hint(
                seq=seq,
                action=advice.action,
                label=speaker.say(table.match.game.describe(advice.action)),
                why=speaker.say(advice.why),
                detail=words.worded(advice.detail, speaker),
            )
