"""Moving, and the other things that change a game."""

from collections.abc import Callable, Sequence
from functools import partial

from stoher.app import consent, data
from stoher.app.caller import Caller
from stoher.app.methods.base import Methods
from stoher.app.permissions import (
    require_member,
    require_own_seat,
    require_turn,
)
from stoher.app.seating import Seating
from stoher.app.state import speaker_at
from stoher.app.table import Table
from stoher.app.table_service import retry_on_conflict
from stoher.app.timekeeper import objection_to_a_pause
from stoher.engine import Refusal, Seat, Step


class PlayingMethods(Methods):
    @retry_on_conflict
    async def play(
        self,
        caller: Caller,
        table_id: str,
        seq: int,
        action: str,
        dice: Sequence[int] | None = None,
        thought: float | None = None,
    ) -> data.State:
        """With real dice, `dice` has the faces that the action throws.

        With a clock, `thought` is for how many seconds the player had the position on show. An action that
        comes too late is not played: the flag falls instead.
        """
        async with self._open(table_id, try_cached=True) as table:
            require_member(caller, table, seq)
            await self._note_return(caller, table)
            require_turn(caller, table)
            table.billed_client = caller.client
            if await self.timekeeper.call_flag(table, thought):
                return self._states.of(caller, table)
            if table.seating.paused:
                table.match.checked_action(action)
                await self.timekeeper.set_paused(table, False)
            press_the_clock = self.timekeeper.before_a_move(table, thought)
            if table.set_up.real_dice:  # After a wrong number of dice, the match has to replay its log.
                await self._runner.run_briefly(partial(table.play, action, dice), caller.client)
            else:
                table.play(action, dice)
            return await self._save(caller, table, press_the_clock())

    @retry_on_conflict
    async def pause(self, caller: Caller, table_id: str, paused: bool = True) -> data.State:
        """Stop the clocks of a game at one screen, or let them go on. A person's move does that too."""
        async with self._open(table_id) as table:
            require_member(caller, table)
            if objection := objection_to_a_pause(table):
                raise Refusal(objection)
            if not await self.timekeeper.call_flag(table):
                await self.timekeeper.set_paused(table, paused)
            return self._states.of(caller, table)

    async def preview(self, caller: Caller, table_id: str, action: str) -> data.Preview:
        """Why an action is not allowed, or else how many dice it throws. Nothing is played."""

        def try_it(table: Table) -> data.Preview:
            try:
                require_turn(caller, table)
                return data.Preview(objection=None, dice=table.match.dice_needed(action))
            except Refusal as refusal:
                return data.Preview(objection=speaker_at(table, caller.language).say(refusal.reason), dice=0)

        async with self._open(table_id) as table:
            require_member(caller, table)
            return await self._runner.run_briefly(partial(try_it, table), caller.client)

    @retry_on_conflict
    async def undo(self, caller: Caller, table_id: str, seq: int) -> data.State:
        """Take back the caller's last action and the replies to it, or ask the others to agree to that."""
        async with self._open(table_id) as table:
            seats = require_member(caller, table, seq)
            return await self._decide(caller, table, partial(consent.propose_undo, table, seats))

    @retry_on_conflict
    async def offer_draw(self, caller: Caller, table_id: str, seq: int) -> data.State:
        async with self._open(table_id) as table:
            seats = require_member(caller, table, seq)
            return await self._decide(caller, table, partial(consent.propose_draw, table, seats))

    @retry_on_conflict
    async def concede(
        self, caller: Caller, table_id: str, seq: int, seat: Seat, size: str = "single"
    ) -> data.State:
        """Give up one game of a longer match, or offer to."""
        async with self._open(table_id) as table:
            require_own_seat(caller, table, seat)
            seats = require_member(caller, table, seq)
            propose = partial(consent.propose_concession, table, seats, seat, size)
            return await self._decide(caller, table, propose)

    @retry_on_conflict
    async def answer(
        self, caller: Caller, table_id: str, seq: int, matter: data.ProposalKind, agree: bool
    ) -> data.State:
        """Agree to the open proposal, or decline it."""
        async with self._open(table_id) as table:
            seats = require_member(caller, table, seq)
            return await self._decide(caller, table, partial(consent.answer, table, seats, matter, agree))

    @retry_on_conflict
    async def resign(self, caller: Caller, table_id: str, seat: Seat) -> data.State:
        async with self._open(table_id) as table:
            require_own_seat(caller, table, seat)
            return await self._save(caller, table, table.resign(seat))

    async def _decide(self, caller: Caller, table: Table, decide: Callable[[], Step | Seating]) -> data.State:
        """Through the runner, since an undo replays the game, and a concession asks the computer."""
        change = await self._runner.run_briefly(decide, caller.client)
        if isinstance(change, Step):
            self.timekeeper.begin_afresh(table)
        return await self._save(caller, table, change)
