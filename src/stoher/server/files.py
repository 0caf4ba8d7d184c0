"""The routes for opening a file and for saving one. A file is sent as the body, and is never kept."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from stoher import bots, formats, words
from stoher.engine import Match, Refusal, Text
from stoher.server import limits, tokens
from stoher.server.company import HUMAN
from stoher.server.namesakes import told_apart
from stoher.server.reader import Reader, TheReader, TheRoom
from stoher.server.room import Room
from stoher.server.state import speaker_at
from stoher.server.table import Table, new_table
from stoher.words.snapshot import headline

T = TypeVar("T")

router = APIRouter()


class Listed(BaseModel):
    number: int
    players: str
    occasion: str
    result: str


class Listing(BaseModel):
    games: list[Listed]


class Opened(BaseModel):
    game: str
    name: str
    names: list[str]
    state: list[str]
    remarks: list[str]
    can_review: bool
    # Who might take each seat. It is empty if the game cannot go on.
    seats: list[str]
    opponents: dict[str, str]
    record: str


@router.post(limits.FILES)
async def list_games(request: Request, room: TheRoom, reader: TheReader, name: str = "") -> Listing:
    """The games in a file, as it describes them. Their moves are not checked yet."""

    def listed(entries: list[formats.Entry]) -> Listing:
        return Listing(
            games=[
                Listed(
                    number=number, players=heading.players, occasion=heading.occasion, result=heading.result
                )
                for number, heading in ((entry.number, entry.heading) for entry in entries)
            ]
        )

    return await _with_the_file(request, room, reader, name, listed)


@router.post(limits.FILES + "/{number}")
async def open_game(
    number: int, request: Request, room: TheRoom, reader: TheReader, name: str = ""
) -> Opened:
    """One game of a file, played through."""

    def described(entries: list[formats.Entry]) -> Opened:
        match, remarks = formats.chosen(entries, number).open()
        speaker = words.speaker(reader.language, told_apart(match.names))
        opponents = bots.opponents(match.rules) if match.rules.has_choices else {"medium": Text("Computer")}
        return Opened(
            game=match.rules.id,
            name=speaker.say(match.rules.name),
            names=[speaker.name(seat) for seat in match.game.seats],
            state=[speaker.say(line) for line in _state(match)],
            remarks=[speaker.say(remark) for remark in remarks],
            # A problem has a result, but no moves to look back at.
            can_review=bool(match.outcome and (len(match.log) > 1 or not formats.can_play_on(match))),
            seats=_likely_seats(match),
            opponents=words.worded(opponents, speaker),
            record=formats.write(match, formats.RECORD),
        )

    return await _with_the_file(request, room, reader, name, described)


@router.post(limits.FILES + "/{number}/table")
async def lay_table(
    number: int,
    request: Request,
    room: TheRoom,
    reader: TheReader,
    name: str = "",
    seats: Annotated[list[str] | None, Query()] = None,
    play_on: bool = False,
    hints: bool = True,
) -> dict[str, str]:
    """A table with one game of a file. `play_on` takes back a resignation or an agreed result."""
    token = tokens.new_token()

    def laid(entries: list[formats.Entry]) -> Table:
        match = formats.chosen(entries, number).open().match
        if play_on and not formats.reopen(match):
            raise Refusal(Text("The game is over."))
        players = seats or [HUMAN] * match.players
        if len(players) != match.players:
            raise Refusal(Text("Give a player for each seat, {count} in all.", count=match.players))
        real_dice = any(step.typed and step.dice for step in match.log)
        empty = new_table(
            tokens.hashed(token), match.rules.id, players, match.options, match.names, real_dice, hints
        )
        return Table(empty.set_up, empty.company, match.log)

    table = await _with_the_file(request, room, reader, name, laid)
    room.allowances.tables.take(reader.client)
    table.patron = reader.client
    await room.add(table)
    return {"id": table.id, "token": token}


@router.get("/api/tables/{table_id}/record")
async def download(table_id: str, room: TheRoom, reader: TheReader, format: str = formats.RECORD) -> Response:
    """The game as a file: our `record`, or `pgn`, `pdn`, `mat` or `position` where the game has one."""
    async with room.visit(table_id) as table:
        text = await room.thinkers.briefly(reader.client, lambda: _written(table, format, reader.language))
    suffix = formats.FORMATS[format.lower()].suffix
    return Response(
        text,
        media_type="application/json" if suffix == ".json" else "text/plain",
        headers={"Content-Disposition": f'attachment; filename="{table.set_up.game}{suffix}"'},
    )


async def _with_the_file(
    request: Request, room: Room, reader: Reader, name: str, work: Callable[[list[formats.Entry]], T]
) -> T:
    data = await request.body()
    return await room.thinkers.work(reader.client, lambda: work(formats.entries_in(data, name)))


def _state(match: Match) -> list[Text]:
    if match.outcome:
        why = match.outcome.why
        return [headline(match), why] if match.outcome.winners else [why]
    if not match.log:
        return [Text("{player} is to move.", player=match.to_move)]
    return [Text("The game is unfinished."), Text("{player} is to move.", player=match.to_move)]


def _likely_seats(match: Match) -> list[str]:
    """A file does not say who was a person. The computer is offered for the nameless, but not for all."""
    twin = match.copy()
    if not formats.reopen(twin):
        return []
    people = [seat for seat in match.game.seats if match.names[seat]] or [twin.open_choice().seat]
    return [HUMAN if seat in people else "medium" for seat in match.game.seats]


def _written(table: Table, format: str, language: str) -> str:
    match = table.match
    if format not in (formats.RECORD, formats.POSITION):  # Other programs should see who the computer was.
        match, speaker = match.copy(), speaker_at(table, language)
        computers = table.company.computers
        match.names = tuple(
            speaker.name(seat) if seat in computers else name for seat, name in enumerate(match.names)
        )
    return formats.write(match, format)
