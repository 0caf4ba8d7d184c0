"""Inviting, sitting down, and saying who plays each seat and with what help."""

from dataclasses import replace

from stoher.app import data, limits, tokens
from stoher.app.caller import Caller
from stoher.app.errors import Conflict, Forbidden, NotFound
from stoher.app.methods.base import Methods
from stoher.app.permissions import (
    require_host,
    require_host_if_present,
    require_member,
    require_own_seat,
    require_seat_in_play,
)
from stoher.app.protocols import CodeTarget
from stoher.app.seating import HUMAN, checked_player
from stoher.app.table import Table
from stoher.app.table_service import retry_on_conflict
from stoher.engine import Refusal, Seat, Text


class SeatMethods(Methods):
    async def invite(self, caller: Caller, table_id: str) -> data.Code:
        """A code that leads to the table. Asking again gives the same one, and extends it."""
        async with self._open(table_id) as table:
            require_member(caller, table)
            return await self._issue_code(CodeTarget(table_id, None), limits.INVITATION_SECONDS)

    async def move_seat(self, caller: Caller, table_id: str, seat: Seat) -> data.Code:
        """A code with which another device can `join` in this seat, once."""
        async with self._open(table_id) as table:
            require_own_seat(caller, table, seat)
            return await self._issue_code(CodeTarget(table_id, seat), limits.SEAT_CODE_SECONDS)

    async def find_table(self, caller: Caller, code: str) -> data.FoundTable:
        if target := await self._store.find_code(tokens.digits_in(code), self._clock.now()):
            return data.FoundTable(id=target.table_id, seat=target.seat)
        raise NotFound(Text("No table has that code. Check the digits, or ask for a new code."))

    @retry_on_conflict
    async def join(
        self,
        caller: Caller,
        table_id: str,
        name: str | None = None,
        code: str | None = None,
        token: str | None = None,
    ) -> data.TakenSeat:
        """Take the first open seat, or the one that `code` moves.

        A caller who makes a `token` and keeps it beforehand does not lose the seat if the answer is lost.
        """
        token = token or tokens.new_token()
        token_hash = tokens.hashed(token)
        async with self._open(table_id) as table:
            if code is None:
                return data.TakenSeat(
                    seat=await self._seat_guest(caller, table, token_hash, name), token=token
                )
            found = await self.find_table(caller, code)
            seat = found["seat"]
            if found["id"] != table_id or seat is None or seat not in table.seating.people:
                raise Refusal(Text("That code does not move a seat at this table."))
            # The seat stays credited to its person, whoever's device this is.
            seating = table.seating.with_seat_moved(seat, token_hash)
            seating = await self._links.seated(caller, seating, token_hash, {})
            await self.tables.save_seating(table, seating, revoke_codes=seat)
            return data.TakenSeat(seat=seat, token=token)

    @retry_on_conflict
    async def rename(self, caller: Caller, table_id: str, seat: Seat, name: str | None) -> data.State:
        async with self._open(table_id) as table:
            require_own_seat(caller, table, seat)
            seating = table.seating.with_name(seat, name)
            is_settled = table.match.outcome and seating.person_at(seat)  # A result stays with its winner.
            token_hash = caller.token_hash or ""
            if token_hash in seating.households and seating != table.seating and not is_settled:
                seating = await self._links.seated(caller, seating, token_hash, {seat: name})
            return await self._save(caller, table, seating)

    @retry_on_conflict
    async def give_seat(self, caller: Caller, table_id: str, seat: Seat, player: str) -> data.State:
        """Say who plays a seat that is not a guest's. Only the host may give one to or from "human"."""
        async with self._open(table_id) as table:
            own_seats = require_host_if_present(caller, table, self._present_at(table))
            was = table.seating.seats[table.match.checked_seat(seat)]
            if HUMAN in (was, player):
                require_host(caller, table.seating.host)
            if was == HUMAN and seat not in own_seats:
                raise Forbidden(Text("{player} has that seat.", player=seat))
            require_seat_in_play(table, seat)
            table.billed_client = caller.client
            seating = table.seating.with_player(seat, checked_player(player, table.match.rules))
            await self.tables.save_seating(table, seating, revoke_codes=seat)
            return self._states.of(caller, table)

    @retry_on_conflict
    async def stand_in(self, caller: Caller, table_id: str, seat: Seat) -> data.State:
        """Let the computer play for somebody who is not connected, until they come back."""
        async with self._open(table_id) as table:
            present = self._present_at(table)
            own_seats = require_host_if_present(caller, table, present)
            if table.match.checked_seat(seat) not in table.seating.people or seat in own_seats:
                raise Refusal(Text("The computer stands in only for a person at another screen."))
            table.match.open_choice()
            if seat in present:
                raise Conflict(Text("That player is here, and keeps the seat."))
            table.billed_client = caller.client
            return await self._save(caller, table, table.seating.with_stand_in(seat))

    @retry_on_conflict
    async def free_seat(self, caller: Caller, table_id: str, seat: Seat) -> data.State:
        """The host takes a seat from its guest. Freeing a seat that is already open does nothing."""
        async with self._open(table_id) as table:
            seating = table.seating
            require_host(caller, seating.host)
            if table.match.checked_seat(seat) in (*seating.computers, *seating.seats_of(seating.host)):
                raise Refusal(Text("No guest has that seat."))
            require_seat_in_play(table, seat)
            if seat in seating.people:
                await self.tables.save_seating(table, seating.with_seat_freed(seat), revoke_codes=seat)
            return self._states.of(caller, table)

    @retry_on_conflict
    async def allow_hints(self, caller: Caller, table_id: str, allowed: bool) -> data.State:
        async with self._open(table_id) as table:
            require_member(caller, table)
            require_host(caller, table.seating.host)
            return await self._save(caller, table, replace(table.seating, hints=allowed))

    @retry_on_conflict
    async def allow_help(self, caller: Caller, table_id: str, seat: Seat, allowed: bool) -> data.State:
        """Whether one seat may undo, and have hints if the table has them."""
        async with self._open(table_id) as table:
            require_member(caller, table)
            require_host(caller, table.seating.host)
            seating = table.seating.with_help(table.match.checked_seat(seat), allowed)
            return await self._save(caller, table, seating)

    async def _seat_guest(self, caller: Caller, table: Table, token_hash: str, name: str | None) -> Seat:
        seating = table.seating.with_guest(token_hash, name)
        [seat, *_] = seating.seats_of(token_hash)
        if seating != table.seating:
            seating = await self._links.seated(caller, seating, token_hash, {seat: seating.names[seat]})
            await self.tables.save(table, seating)
        return seat

    def _present_at(self, table: Table) -> list[Seat]:
        return self.subscriptions.presence(table.id)["present"]

    async def _issue_code(self, target: CodeTarget, seconds: float) -> data.Code:
        now = self._clock.now()
        return data.Code(code=tokens.spaced(await self._store.issue_code(target, now, now + seconds)))
