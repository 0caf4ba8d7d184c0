"""The routes for who sits where: invitations, joining, moving and the host's choices."""

from dataclasses import replace
from datetime import timedelta
from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from stoher.engine import Refusal, Seat, Text, View
from stoher.server import tokens
from stoher.server.api import Body, changed, shown
from stoher.server.company import HUMAN, Company, checked_player
from stoher.server.errors import Forbidden, NotFound, Stale
from stoher.server.reader import Reader, TheReader, TheRoom
from stoher.server.room import Room
from stoher.server.site import Site
from stoher.server.store import Code
from stoher.server.table import Table, admit_host

INVITATION_LASTS = timedelta(days=1)
MOVE_LASTS = timedelta(minutes=10)

router = APIRouter(prefix="/api")


class TypedCode(Body):
    code: str


class Newcomer(Body):
    name: str | None = None
    # A code that moves a seat here, in place of taking an open one.
    code: str | None = None
    # A browser makes its own token, and keeps it before it asks. Then a lost answer does not lose the seat.
    token: Annotated[str, Field(pattern=tokens.TOKEN)] | None = None


class Name(Body):
    name: str | None


class Player(Body):
    player: str


class Hints(Body):
    allowed: bool


@router.post("/codes")
async def look_up(body: TypedCode, room: TheRoom, reader: TheReader) -> View:
    found = await _find_code(room, reader, body.code)
    return {"id": found.table_id, "seat": found.seat}


@router.post("/tables/{table_id}/invitation")
async def invite(table_id: str, request: Request, room: TheRoom, reader: TheReader) -> View:
    async def issue(table: Table) -> str:
        table.admit(reader.token)
        return await room.store.code_for(table_id, None, INVITATION_LASTS)

    return _way_to(request, f"/tables/{table_id}", await room.change(table_id, issue))


@router.post("/tables/{table_id}/seats")
async def sit_down(table_id: str, body: Newcomer, room: TheRoom, reader: TheReader) -> View:
    token = body.token or tokens.new_token()
    screen = tokens.hashed(token)

    async def take(table: Table) -> int:
        if body.code is None:
            await room.reseat(table, table.company.joined_by(screen, body.name))
            return table.company.seats_of(screen)[0]
        found = await _find_code(room, reader, body.code)
        if found.table_id != table_id or found.seat is None or found.seat not in table.company.people:
            raise Refusal(Text("That code does not move a seat at this table."))
        await room.reseat(table, table.company.moved(found.seat, screen), voiding=found.seat)
        return found.seat

    return {"seat": await room.change(table_id, take), "token": token}


@router.post("/tables/{table_id}/seats/{seat}/move")
async def offer_to_move(table_id: str, seat: int, request: Request, room: TheRoom, reader: TheReader) -> View:
    async def issue(table: Table) -> str:
        table.admit_holder(reader.token, seat)
        return await room.store.code_for(table_id, seat, MOVE_LASTS)

    code = await room.change(table_id, issue)
    # A browser does not send what follows "#", so the code reaches no log.
    return _way_to(request, f"/tables/{table_id}#{code}", code)


@router.post("/tables/{table_id}/seats/{seat}/name")
async def rename(table_id: str, seat: int, body: Name, room: TheRoom, reader: TheReader) -> Response:
    def decide(table: Table) -> Company:
        table.admit_holder(reader.token, seat)
        return table.company.renamed(seat, body.name)

    return await changed(room, reader, table_id, decide)


@router.post("/tables/{table_id}/seats/{seat}/player")
async def give(table_id: str, seat: int, body: Player, room: TheRoom, reader: TheReader) -> Response:
    """The host says who plays any seat that is not a guest's. A guest only deals with the computer."""

    async def make(table: Table) -> Response:
        company = table.company
        _admit_host_or_deputy(room, table, reader)
        present_player = company.seats[table.match.checked_seat(seat)]
        if HUMAN in (present_player, body.player):
            admit_host(reader.token, company.host)
        if present_player == HUMAN and seat not in table.admit(reader.token):
            raise Forbidden(Text("{player} has that seat.", player=seat))
        _require_in_play(table, seat)
        table.patron = reader.client
        await room.reseat(
            table, company.given_to(seat, checked_player(body.player, table.match.rules)), voiding=seat
        )
        return shown(table, reader)

    return await room.change(table_id, make)


@router.post("/tables/{table_id}/seats/{seat}/stand-in")
async def stand_in(table_id: str, seat: int, room: TheRoom, reader: TheReader) -> Response:
    async def make(table: Table) -> Response:
        _admit_host_or_deputy(room, table, reader)
        if table.match.checked_seat(seat) not in table.company.people or seat in table.admit(reader.token):
            raise Refusal(Text("The computer stands in only for a person at another screen."))
        table.match.open_choice()
        if seat in room.audience.presence(table_id).present:
            raise Stale(Text("That player is here, and keeps the seat."))
        table.patron = reader.client
        await room.reseat(table, table.company.standing_in_for(seat))
        return shown(table, reader)

    return await room.change(table_id, make)


@router.post("/tables/{table_id}/seats/{seat}/free")
async def free(table_id: str, seat: int, room: TheRoom, reader: TheReader) -> Response:
    """The host takes a seat from its guest. Freeing a free seat does nothing."""

    async def make(table: Table) -> Response:
        company = table.company
        admit_host(reader.token, company.host)
        if table.match.checked_seat(seat) in (*company.computers, *table.admit(reader.token)):
            raise Refusal(Text("No guest has that seat."))
        _require_in_play(table, seat)
        if seat in company.people:
            await room.reseat(table, company.freed(seat), voiding=seat)
        return shown(table, reader)

    return await room.change(table_id, make)


@router.post("/tables/{table_id}/hints")
async def set_hints(table_id: str, body: Hints, room: TheRoom, reader: TheReader) -> Response:
    def decide(table: Table) -> Company:
        admit_host(reader.token, table.company.host)
        return replace(table.company, hints=body.allowed)

    return await changed(room, reader, table_id, decide)


def _admit_host_or_deputy(room: Room, table: Table, reader: Reader) -> None:
    """While none of the host's seats is connected, any guest may do what keeps the game going."""
    table.admit(reader.token)
    company = table.company
    if set(company.seats_of(company.host)) & set(room.audience.presence(table.id).present):
        admit_host(reader.token, company.host)


def _require_in_play(table: Table, seat: Seat) -> None:
    if table.match.outcome or seat in table.match.resigned:
        raise Refusal(Text("That seat’s game is over."))


async def _find_code(room: Room, reader: Reader, typed: str) -> Code:
    # Paid beforehand, or a thousand guesses at once would all get through.
    room.allowances.wrong_codes.take(reader.client)
    if found := await room.store.find_code(tokens.code_in(typed)):
        room.allowances.wrong_codes.charge(reader.client, -1)
        return found
    raise NotFound(Text("No table has that code. Check the digits, or ask for a new code."))


def _way_to(request: Request, path: str, code: str) -> View:
    """With no `address`, other devices cannot reach this server, and the link works only on this computer."""
    site: Site = request.app.state.site
    host = request.headers["host"]
    address = site.url_for_friends(host, request.scope["server"][1])
    link = (address or f"http://{host}") + path
    return {
        "address": address,
        "link": link,
        "code": tokens.spaced(code),
        "qr": ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix],
    }
