"""`stoher play`: from the command line to a table, and to the screen or the dialogue."""

import asyncio
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from stoher import ai, formats
from stoher.ai import preparation
from stoher.app import Application, Caller
from stoher.app.data import HostedTable, TimeControl
from stoher.app.household.data import Overview
from stoher.app.household.kinds import PAD_PREFIX
from stoher.app.names import normalized
from stoher.app.seating import HUMAN
from stoher.engine import Game, Refusal, Seat, Text, record
from stoher.opponents import opponents
from stoher.registry import find_game
from stoher.terminal.dialogue import Dialogue
from stoher.terminal.house_rules import chosen_options
from stoher.terminal.runner import TerminalRunner
from stoher.terminal.session import CreateTable, Session
from stoher.terminal.store import FolderStore
from stoher.words.names import game_called, preset_called

PACE = 0.7  # Seconds for each of the computer's steps on the screen, so that they can be followed.


@dataclass(frozen=True)
class PlayOptions:
    """What the command line asked for."""

    players: int | None = None
    level: str | None = None
    seats: Sequence[str] | None = None
    names: Sequence[str] | None = None
    options: Sequence[str] = ()
    seed: int | None = None
    real_dice: bool = False
    resume: bool = False
    number: int | None = None
    preset: str | None = None
    unaided: Sequence[str] = ()
    clock: TimeControl | None = None


class _Plan(NamedTuple):
    rules: type[Game]
    create_table: CreateTable
    remarks: Sequence[Text] = ()


def play(wanted: str | None, given: PlayOptions, data: Path | None, plain: bool, language: str) -> int:
    """Returns the exit code. However it ends, an unfinished game is kept."""
    store = FolderStore(data)
    file = _file(wanted, given.resume, store)
    plan = _from_file(file, given, store) if file else _new_game(wanted, given, data)
    return _run(plan, store, plain, language)


def play_kept(table_id: str, game_id: str, data: Path | None, plain: bool, language: str) -> int:
    """One of the household's games, finished or not."""
    if table_id.startswith(PAD_PREFIX):
        raise Refusal(Text("That game was kept on a score pad, which only the page can show."))
    store = FolderStore(data)
    store.resume_table(table_id)
    return _run(_Plan(find_game(game_id), partial(_resume, table_id)), store, plain, language)


def _run(plan: _Plan, store: FolderStore, plain: bool, language: str) -> int:
    on_screen = not plain and os.environ.get("TERM") != "dumb" and sys.stdin.isatty() and sys.stdout.isatty()
    if on_screen:
        preparation.prepare_in_background([plan.rules])
    session = Session(store, TerminalRunner(PACE if on_screen else 0), language)
    with asyncio.Runner() as loop:
        loop.run(session.start(plan.create_table))
        try:
            return (_run_screen if on_screen else _run_dialogue)(loop, session, plan.remarks)
        finally:
            loop.run(_say_where_it_is_kept(session))


def _run_dialogue(loop: asyncio.Runner, session: Session, remarks: Sequence[Text]) -> int:
    dialogue = Dialogue(session, remarks)
    try:
        dialogue.run(loop)
    except KeyboardInterrupt:
        print()
        raise
    # A person has read the refusal and tried again. A script has not.
    return int(dialogue.has_refused and not sys.stdin.isatty())


def _run_screen(loop: asyncio.Runner, session: Session, remarks: Sequence[Text]) -> int:
    from stoher.terminal.screen import GameScreen  # Textual is slow to import.

    screen = GameScreen(session, remarks)
    if loop.run(screen.run_async()):
        raise KeyboardInterrupt
    return screen.return_code or 0


def _file(wanted: str | None, resume: bool, store: FolderStore) -> Path | None:
    """A game's name wins over a file of that name. What looks like a path is one, even if it is missing."""
    if wanted is None:
        return store.latest(None) if resume else None
    try:
        game = game_called(wanted) if not {"/", os.sep} & set(wanted) else None
    except Refusal:
        if not (os.path.isfile(wanted) or os.path.splitext(wanted)[1][1:].isalpha()):  # noqa: PTH113, PTH122
            raise
        game = None
    if game is None:
        return Path(wanted)
    return store.latest(game) if resume else None


def _new_game(wanted: str | None, given: PlayOptions, data: Path | None) -> _Plan:
    if wanted is None:
        raise Refusal(Text("Name a game, as in “stoher play ludo”. “stoher list” shows them all."))
    rules = game_called(wanted)
    names = list(given.names or ())
    players = given.players or len(given.seats or ()) or max(rules.usual_players(), len(names))
    options = chosen_options(
        rules, players, given.preset or preset_called(rules, wanted), given.options, data
    )
    seats = _seats(rules, rules.checked_players(players, options), given.seats, given.level, person=0)
    names += [""] * (players - len(names))

    async def create_table(app: Application, caller: Caller) -> HostedTable:
        if players > 1 and rules.declared_head_start() and "head_start" not in options:
            options["head_start"] = _steps_of(
                names[:players], seats, await app.household.get_overview(caller)
            )
        return await app.create_table(
            caller,
            rules.id,
            seats,
            options,
            names,
            real_dice=given.real_dice,
            seed=given.seed,
            unaided=[rules.first.read(seat) for seat in given.unaided],
            clock=given.clock,
        )

    return _Plan(rules, create_table)


def _steps_of(names: Sequence[str], seats: Sequence[str], household: Overview) -> list[int]:
    """Only somebody who is named gets the head start that they last had."""
    steps = {
        normalized(each["name"]): household["head_starts"].get(each["id"], 0) for each in household["people"]
    }
    return [steps.get(normalized(name), 0) * (seat == HUMAN) for name, seat in zip(names, seats, strict=True)]


def _from_file(file: Path, given: PlayOptions, store: FolderStore) -> _Plan:
    if (
        given.options
        or given.preset
        or given.names
        or given.players
        or given.unaided
        or given.seed is not None
    ):
        raise Refusal(Text("A saved game has its own players, names, options and dice."))
    if given.clock:
        raise Refusal(Text("A clock can be set only for a new game."))
    opened = formats.open_file(file, given.number)
    match, remarks, earlier = opened.match, list(opened.remarks), store.resume(file)
    if match.outcome and formats.can_play_on(match):
        remarks.append(Text("{why} Play goes on from just before that.", why=match.outcome.why))
        formats.reopen(match)
    named = given.seats or (None if given.level else earlier.seats)
    # Whoever opens a file wants to make its next move.
    seats = _seats(match.rules, match.players, named, given.level, person=match.to_move or 0)
    create_table = partial(
        Application.import_game,
        content=record.write(match).encode(),
        number=1,
        seats=seats,
        real_dice=given.real_dice or earlier.real_dice,
    )
    if not (store.file and earlier.table):
        return _Plan(match.rules, create_table, remarks)
    is_as_it_was = seats == earlier.seats and (earlier.real_dice or not given.real_dice)

    async def carry_on(app: Application, caller: Caller) -> HostedTable:
        """As the household's game, with its people and marks, unless the file tells of another."""
        with suppress(Refusal):
            if is_as_it_was:
                table = await _resume(str(earlier.table), app, caller)
                log = record.read((await app.get_record(caller, table["id"]))["text"], find_game).log
                if log[: len(match.log)] == match.log:
                    return table
            await app.household.put_away(caller, str(earlier.table))
        return await create_table(app, caller)

    return _Plan(match.rules, carry_on, remarks)


async def _resume(table_id: str, app: Application, caller: Caller) -> HostedTable:
    resumed = await app.household.resume_game(caller, table_id)
    return HostedTable(id=resumed["id"], token=resumed["token"] or "")


def _seats(
    rules: type[Game], players: int, named: Sequence[str] | None, level: str | None, person: Seat
) -> Sequence[str]:
    """Unless the seats are `named`, the computer takes all but one. No seat here can be open to a guest."""
    seats = named or [HUMAN if seat == person else level or "medium" for seat in range(players)]
    for player in [level, *seats] if level else seats:
        ai.checked_opponent(player, [HUMAN, *opponents(rules)])
    if len(seats) != players:
        raise Refusal(Text("Name a player for each seat, {count} in all.", count=players))
    return seats


async def _say_where_it_is_kept(session: Session) -> None:
    store, say = session.store, session.say
    if store.household_failure and not store.failure:
        print(say(store.household_failure), file=sys.stderr)
    if store.failure:
        print(say(store.failure), say(Text("Here is its record:")), file=sys.stderr)
        print(await session.record())
    elif store.file:
        command = f"stoher play {session.rules.id} --resume" + (
            f' --data "{store.data}"' if store.data else ""
        )
        print(say(Text("The game is kept in {path}", path=store.file)))
        print(say(Text("To play on: {command}", command=command)))
