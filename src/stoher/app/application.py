"""A method for each thing that a person does.

Each takes plain data, and returns one of the shapes in `data.py`. If it raises a `Refusal`, nothing has
changed. Where a method takes `seq`, that is the seq of the state which the caller was looking at, so a
request that is sent twice acts once.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Self

from stoher import formats, words
from stoher.ai import Advice
from stoher.app import consent, daily, data, files, limits, puzzles, tokens
from stoher.app.analysis.service import AnalysisBoard
from stoher.app.caller import Caller
from stoher.app.computer import Computer
from stoher.app.errors import Conflict, Forbidden, NotFound
from stoher.app.household import days, head_starts
from stoher.app.household.home import Home
from stoher.app.household.house_rules import keep_rules
from stoher.app.household.links import Links
from stoher.app.household.service import Household
from stoher.app.permissions import (
    objection_to_a_hint,
    require_host,
    require_host_if_present,
    require_member,
    require_own_seat,
    require_seat_in_play,
    require_turn,
)
from stoher.app.playing_time import PlayingTime
from stoher.app.plies import seq_after
from stoher.app.protocols import Clock, CodeTarget, Runner, Store
from stoher.app.reviews import Reviews
from stoher.app.seating import HUMAN, Seating, checked_player
from stoher.app.state import States, speaker_at
from stoher.app.subscriptions import Subscription, Subscriptions
from stoher.app.table import Table, new_table
from stoher.app.table_service import TableService, retry_on_conflict
from stoher.app.tasks import BackgroundTasks
from stoher.app.timekeeper import Timekeeper, objection_to_a_pause
from stoher.engine import BadOption, Refusal, Seat, Step, Text
from stoher.engine.time_control import TimeControl
from stoher.registry import find_game


class Application:
    """Use it in `async with`: the computer plays in the background until the block ends.

    Without `plays_for_computer` or `watches_flags`, it leaves that work to another host on the same store.
    """

    def __init__(
        self,
        store: Store,
        runner: Runner,
        clock: Clock,
        *,
        plays_for_computer: bool = True,
        watches_flags: bool = True,
    ) -> None:
        self._store = store
        self._runner = runner
        self._clock = clock
        self._tasks = BackgroundTasks()
        time = PlayingTime(store, clock)
        self._states = States(time.now)
        self.subscriptions = Subscriptions(self._states)
        self.tables = TableService(store, runner, clock, time, self.subscriptions)
        self.timekeeper = Timekeeper(clock, time, self.tables, self.subscriptions)
        self._links = Links(store, runner, clock, self.tables, self.subscriptions)
        self.household = Household(store, runner, clock, self.tables, self._links)
        self.analysis = AnalysisBoard(store, runner, clock, self.tables)
        self._reviews = Reviews(runner)
        self._computer = Computer(runner, clock, self.tables, self.subscriptions, self.timekeeper)
        if plays_for_computer:
            self.tables.observers.append(self._computer.observe)
        if watches_flags:
            self.tables.observers.append(self.timekeeper.observe)
            self.subscriptions.on_player_leaving = self.timekeeper.notice_leaving

    async def __aenter__(self) -> Self:
        self._tasks.start(self.tables.take_up_waiting_tables())
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._tasks.cancel()
        await self._computer.stop()
        await self.timekeeper.stop()

    def method(self, name: str) -> Callable[..., Awaitable[Any]]:
        """One of its own or of its services', for a host that is told which by name."""
        owner = next((each for each in (self.household, self.analysis) if hasattr(each, name)), self)
        found: Callable[..., Awaitable[Any]] = getattr(owner, name)
        return found

    # Tables.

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

    # Playing.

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

    # Help.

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

    # Seats.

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

    # Files. A file's `name` is needed only to tell what a game with no moves is a game of.

    async def list_games(self, caller: Caller, content: bytes, name: str = "") -> data.Listing:
        """The games in a file, as it describes them. Their moves are not checked yet."""
        return await self._runner.run(partial(files.list_games, content, name), caller.client)

    async def open_game(self, caller: Caller, content: bytes, number: int, name: str = "") -> data.OpenedGame:
        """One game of a file, played through."""
        work = partial(files.open_game, content, name, number, caller.language)
        return await self._runner.run(work, caller.client)

    async def import_game(
        self,
        caller: Caller,
        content: bytes,
        number: int,
        name: str = "",
        seats: Sequence[str] | None = None,
        play_on: bool = False,
        real_dice: bool | None = None,
        hints: bool = True,
    ) -> data.HostedTable:
        """Make a table with one game of a file. `play_on` takes back a resignation or an agreed result.

        By default the table has real dice if the game had.
        """
        token = tokens.new_token()

        def read() -> Table:
            match = formats.entry_in(content, name, number).open().match
            host = tokens.hashed(token)
            return files.table_with(match, host, seats, play_on=play_on, real_dice=real_dice, hints=hints)

        table = await self._runner.run(read, caller.client)
        if not table.match.outcome:  # A game that is only reviewed is nobody's result.
            seating, names = table.seating, dict(enumerate(table.seating.names))
            seating = await self._links.seated(caller, seating, seating.host, names, may_add=False)
            table.load_seating(seating.with_mark("position"))
        await self._add(caller, table)
        return data.HostedTable(id=table.id, token=token)

    async def get_record(self, caller: Caller, table_id: str, format: str = formats.RECORD) -> data.SavedFile:
        """The game as a file, in any of the formats that its game has."""
        async with self._open(table_id) as table:
            table.match.notes = await self._store.notes_of(table_id)
            save = partial(files.save, table, format, speaker_at(table, caller.language))
            return await self._runner.run_briefly(save, caller.client)

    # The steps that these methods share.

    @asynccontextmanager
    async def _open(self, table_id: str, *, try_cached: bool = False) -> AsyncIterator[Table]:
        """Every request about a table comes through here, and has it locked until the block ends."""
        async with self.tables.open(table_id, try_cached=try_cached) as table:
            table.last_request = self._clock.now()
            yield table

    async def _add(self, caller: Caller, table: Table) -> None:
        table.billed_client, table.last_request = caller.client, self._clock.now()
        await self.tables.add(table)

    async def _save(self, caller: Caller, table: Table, change: Step | Seating) -> data.State:
        await self.tables.save(table, change)
        return self._states.of(caller, table)

    async def _decide(self, caller: Caller, table: Table, decide: Callable[[], Step | Seating]) -> data.State:
        """Through the runner, since an undo replays the game, and a concession asks the computer."""
        change = await self._runner.run_briefly(decide, caller.client)
        if isinstance(change, Step):
            self.timekeeper.begin_afresh(table)
        return await self._save(caller, table, change)

    async def _seat_guest(self, caller: Caller, table: Table, token_hash: str, name: str | None) -> Seat:
        seating = table.seating.with_guest(token_hash, name)
        [seat, *_] = seating.seats_of(token_hash)
        if seating != table.seating:
            seating = await self._links.seated(caller, seating, token_hash, {seat: seating.names[seat]})
            await self.tables.save(table, seating)
        return seat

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

    async def _note_return(self, caller: Caller, table: Table) -> None:
        """A caller who was away is back, and takes over from the computer."""
        await self.tables.save_seating(table, table.seating.with_return_of(caller.token_hash))

    def _present_at(self, table: Table) -> list[Seat]:
        return self.subscriptions.presence(table.id)["present"]

    async def _issue_code(self, target: CodeTarget, seconds: float) -> data.Code:
        now = self._clock.now()
        return data.Code(code=tokens.spaced(await self._store.issue_code(target, now, now + seconds)))

    async def _earlier_rematch(self, seating: Seating) -> str | None:
        """Friends must meet at one table, however late. Alone, one goes back only to a game still in play."""
        if seating.rematch:
            with suppress(NotFound):
                async with self._open(seating.rematch) as rematch:
                    return rematch.id if seating.shared or not rematch.match.outcome else None
        return None
