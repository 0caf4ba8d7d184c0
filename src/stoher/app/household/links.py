"""The ties between a household and the tables of this host: sitting down at one, and coming back to it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from stoher.app import tokens
from stoher.app.caller import Caller
from stoher.app.errors import NO_SUCH_TABLE, NotFound, Unavailable, WriteConflict
from stoher.app.household import data, facts, kinds, seats
from stoher.app.household.facts import Fact, HouseholdId
from stoher.app.household.home import Home
from stoher.app.household.local_storage import RememberedTable
from stoher.app.household.people import People
from stoher.app.protocols import Clock, Runner, Store
from stoher.app.seating import Seating
from stoher.app.subscriptions import Subscriptions
from stoher.app.table import Table
from stoher.app.table_service import TableService, retry_on_conflict
from stoher.engine import Refusal, Seat, Text


class Links:
    """A caller with no household, such as a program, is tied to nothing."""

    def __init__(
        self, store: Store, runner: Runner, clock: Clock, tables: TableService, subscriptions: Subscriptions
    ) -> None:
        self._store = store
        self._runner = runner
        self._home = partial(Home, store, clock)
        self._tables = tables
        self._subscriptions = subscriptions

    async def seated(
        self,
        caller: Caller,
        seating: Seating,
        token_hash: tokens.TokenHash,
        names: Mapping[Seat, str | None],
        *,
        may_add: bool = True,
    ) -> Seating:
        """The token belongs to the caller's household, and these seats to its people of those names."""
        if not caller.household:
            return seating
        home = self._home(caller)
        people = await home.people()
        seating = seats.with_people(seating, people, names, may_add=may_add)
        await home.put(people.changes)
        return replace(seating, households={token_hash: home.id, **seating.households})

    async def with_present_names(self, caller: Caller, seating: Seating) -> Seating:
        if not caller.household:
            return seating
        return seats.with_present_names(seating, await self._home(caller).people())

    async def for_a_rematch(self, caller: Caller, seating: Seating) -> Seating:
        """The last table may not have been the caller's household's, as after reviewing a file."""
        token_hash = caller.token_hash or ""
        if caller.household and seating.households.get(token_hash) != caller.household:
            seating = replace(seating, households={**seating.households, token_hash: caller.household})
            names = {seat: seating.names[seat] for seat in seating.seats_of(token_hash)}
            seating = await self.seated(caller, seating, token_hash, names, may_add=False)
        return await self.with_present_names(caller, seating)

    async def resume(self, caller: Caller, table_id: str) -> data.Resumed:
        home = self._home(caller)
        game = await home.game(table_id)
        if game and game.is_gone:
            raise NotFound(NO_SUCH_TABLE)
        if resumed := await self._take_seats(caller, game.id if game else table_id):
            return resumed
        if not game:
            raise NotFound(NO_SUCH_TABLE)
        copy = await home.get(f"copy:{game.id}")
        is_current = copy and copy.value["stamp"] == game.stamp
        if copy and is_current and (resumed := await self._take_seats(caller, copy.value["table"])):
            return resumed
        moves = await home.get(f"moves:{game.id}")
        if not moves or moves.is_gone:
            raise NotFound(Text("The moves of this game were not kept."))
        token = tokens.new_token()
        make = partial(seats.copy_of, game, moves, home.id, tokens.hashed(token), await home.people())
        table = await self._runner.run_briefly(make, caller.client)
        table.billed_client = caller.client
        note = {"table": table.id, "stamp": game.stamp}
        copy = facts.edited(f"copy:{game.id}", note, home.now, filter(None, [copy]))
        await self._tables.add(table, {home.id: [copy]})
        return data.Resumed(id=table.id, game=table.set_up.game, token=token)

    async def find_seats(self, caller: Caller, table_id: str) -> str | None:
        with _skipping_a_lost_table():
            async with self._tables.open(table_id) as table:
                is_inviting = bool(table.seating.open_seats)
            if not is_inviting and (resumed := await self._take_seats(caller, table_id)):
                return resumed["token"]
        return None

    async def rename_at_unfinished_tables(self, home: Home) -> None:
        people = await home.people()
        for game in await home.listed(facts.UNDER_WAY):
            players: list[kinds.Player] = game.value["players"]
            if any((who := people.with_id(each["person"])) and who.name != each["name"] for each in players):
                await self._change(home.id, game.id, partial(seats.with_present_names, people=people))

    async def store_unfinished_moves(self, home: Home) -> None:
        """A household holds the moves of an unfinished game only as they were when it was last saved."""
        for game in await home.listed(facts.UNDER_WAY):
            with _skipping_a_lost_table():
                async with self._tables.open(game.id) as table:
                    if home.id in table.seating.households.values():
                        news = await self._tables.recorder.news_for_a_file(table, game.value["time"])
                        await home.put(news.get(home.id, ()))
        self._tables.recorder.record_the_next_move(home.id)

    @retry_on_conflict
    async def adopt(self, home: Home, people: People, remembered: RememberedTable) -> None:
        """A table from before there were households, whose token a browser still has."""
        token_hash = tokens.hashed(remembered.token)
        with _skipping_a_lost_table():
            async with self._tables.open(remembered.id) as table:
                seating = table.seating
                if not seating.includes(token_hash) or token_hash in seating.households:
                    return
                own = seating.seats_of(token_hash)
                if table.match.outcome and not remembered.people and any(seating.names[seat] for seat in own):
                    return  # A game between strangers came from a file, to be reviewed.
                seating = replace(seating, households={**seating.households, token_hash: home.id})
                seating = seats.with_remembered_people(seating, own, remembered.people, people)
                await self._tables.save_seating(table, seating, played_at=remembered.time)
                if remembered.is_put_away and (game := await home.get(f"game:{table.id}")):
                    await home.put([Fact(f"put-away:{table.id}", 0, kinds.PutAway(time=game.value["time"]))])

    @retry_on_conflict
    async def _take_seats(self, caller: Caller, table_id: str) -> data.Resumed | None:
        """`None` if this host has no such table of the caller's household."""
        with suppress(NotFound):
            async with self._tables.open(table_id) as table:
                if caller.household not in table.seating.households.values():
                    return None
                token = caller.token if table.seating.includes(caller.token_hash) else None
                if not token and (unused := self._unused_token(table, caller.household)):
                    token = tokens.new_token()
                    seating = table.seating.with_token_replaced(unused, tokens.hashed(token))
                    await self._tables.save_seating(table, seating)
                return data.Resumed(id=table.id, game=table.set_up.game, token=token)
        return None

    def _unused_token(self, table: Table, household: HouseholdId | None) -> tokens.TokenHash | None:
        """Of those that no device is connected with, the one whose turn it is comes first."""
        seating, present = table.seating, self._subscriptions.presence(table.id)["present"]
        unused = [
            token_hash
            for token_hash, owner in seating.households.items()
            if owner == household and seating.includes(token_hash)
            if set(present).isdisjoint(seating.seats_of(token_hash))
        ]
        return max(unused, key=lambda each: table.match.to_move in seating.seats_of(each), default=None)

    @retry_on_conflict
    async def _change(
        self, household: HouseholdId, table_id: str, change: Callable[[Seating], Seating]
    ) -> None:
        with _skipping_a_lost_table():
            async with self._tables.open(table_id) as table:
                if household in table.seating.households.values():
                    await self._tables.save_seating(table, change(table.seating))


@contextmanager
def _skipping_a_lost_table() -> Iterator[None]:
    """One that is damaged, or is at another host, must not hold up the rest."""
    try:
        yield
    except (Unavailable, WriteConflict):
        raise
    except Refusal:
        pass
