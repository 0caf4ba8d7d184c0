"""Making a table, looking at it, deleting it, and going on to the next."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from stoher.app import daily, data, tokens
from stoher.app.caller import Caller
from stoher.app.errors import Conflict, NotFound
from stoher.app.household import days, head_starts
from stoher.app.household.home import Home
from stoher.app.household.house_rules import keep_rules
from stoher.app.methods.base import Methods
from stoher.app.permissions import (
    require_host,
    require_member,
)
from stoher.app.plies import seq_after
from stoher.app.seating import Seating
from stoher.app.subscriptions import Subscription
from stoher.app.table import Table, new_table
from stoher.app.table_service import retry_on_conflict
from stoher.engine import Refusal, Seat, Text
from stoher.engine.time_control import TimeControl
from stoher.registry import find_game


class TableMethods(Methods):
    async def create_table(
        self,
        caller: Caller,
        game: str | int,
        seats: Sequence[str] | None = None,
        options: Mapping[str, object] | None = None,
        names: Sequence[str | None] | None = None,
        real_dice: bool = False,
        hints: bool = True,
        seed: int | None = None,
        preset: str | None = None,
        unaided: Sequence[Seat] = (),
        clock: data.TimeControl | None = None,
    ) -> data.HostedTable:
        """Each seat is "human", "open" (for a guest), or a computer player.

        The seats that are `unaided` get no hints and no undo.
        """
        rules = find_game(game)
        players = len(seats) if seats else rules.usual_players()
        options = rules.with_preset(preset, players, options or {})
        await daily.make_ahead(self._runner, caller, rules, options)
        token = tokens.new_token()
        table = new_table(
            tokens.hashed(token),
            rules,
            seats,
            options=options,
            names=names,
            real_dice=real_dice,
            hints=hints,
            unaided=unaided,
            seed=seed,
            clock=None if clock is None else TimeControl.checked(clock, players),
        )
        seating = table.seating
        table.load_seating(
            await self._links.seated(caller, seating, seating.host, dict(enumerate(names or ())))
        )
        if caller.household:
            home = Home(self._store, self._clock, caller)
            await keep_rules(home, table.match, options)
            await days.mark_a_second_try(home, table)
            if "head_start" in options:
                await head_starts.keep(home, table)
        await self._add(caller, table)
        return data.HostedTable(id=table.id, token=token)

    @retry_on_conflict
    async def get_state(
        self, caller: Caller, table_id: str, seq: int | None = None, plies: int | None = None
    ) -> data.State:
        """The present state, or the earlier one at `seq`, or that after so many `plies` of the move list."""
        if seq is not None and plies is not None:
            raise Refusal(Text("Give seq or plies, not both."))
        async with self._open(table_id) as table:
            await self._note_return(caller, table)
            seq = seq if plies is None else seq_after(table, plies)
            if seq is None or seq == table.seq:
                return self._states.of(caller, table)
            if not 0 <= seq < table.seq:
                raise NotFound(Text("This table’s seq goes from 0 to {last}.", last=table.seq))
            replay = partial(Table, table.set_up, table.seating, table.entries[:seq])
        return self._states.of(caller, await self._runner.run_briefly(replay, caller.client), is_past=True)

    @retry_on_conflict
    async def watch(self, caller: Caller, table_id: str, presence: bool = False) -> Subscription:
        """The present state and each new one, and with `presence` who is connected. Close it after use."""
        async with self._open(table_id) as table:
            await self._note_return(caller, table)
            return self.subscriptions.add(caller, table, presence)

    async def delete_table(self, caller: Caller, table_id: str) -> data.Deleted:
        require_host(caller, await self._store.host_of(table_id))
        await self.tables.delete(table_id, caller.household)
        return data.Deleted(deleted=table_id)

    @retry_on_conflict
    async def rematch(self, caller: Caller, table_id: str) -> data.NextTable:
        """Everybody who asks is led to one new table, where the same tokens hold the same seats."""
        async with self._open(table_id) as table:
            require_member(caller, table)
            if not table.match.outcome:
                raise Refusal(Text("Finish this game first."))
            if earlier := await self._earlier_rematch(table.seating):
                return data.NextTable(id=earlier, is_new=False)
            rematch = table.next_table()
            rematch.load_seating(await self._links.for_a_rematch(caller, rematch.seating))
            if caller.household:
                await days.mark_a_second_try(Home(self._store, self._clock, caller), rematch)
            if caller.household and caller.token_hash == table.seating.host:
                rematch = await head_starts.as_remembered(Home(self._store, self._clock, caller), rematch)
            rematch.billed_client = caller.client
            await self.tables.save_seating(table, replace(table.seating, rematch=rematch.id), rematch=rematch)
            return data.NextTable(id=rematch.id, is_new=True)

    @retry_on_conflict
    async def decline_rematch(self, caller: Caller, table_id: str) -> data.State:
        """This is shown at the next table, where the others wait. Going there after all takes it back."""
        async with self._open(table_id) as table:
            require_member(caller, table)
            state = self._states.of(caller, table)
        if not state["rematch"]:
            raise Conflict(Text("Nobody has asked for a rematch."))
        with suppress(NotFound):  # Its host has deleted it, so nobody is waiting.
            async with self._open(state["rematch"]) as rematch:
                await self.tables.save(rematch, rematch.seating.with_rematch_declined(caller.token_hash))
        return state

    async def _earlier_rematch(self, seating: Seating) -> str | None:
        """Friends must meet at one table, however late. Alone, one goes back only to a game still in play."""
        if seating.rematch:
            with suppress(NotFound):
                async with self._open(seating.rematch) as rematch:
                    return rematch.id if seating.shared or not rematch.match.outcome else None
        return None
