"""Who sits where: invitations, joining, moving a seat, and the host's choices."""

from contextlib import nullcontext
from typing import Annotated

import segno
from fastapi import Request
from pydantic import Field

from stoher.app import data, tokens
from stoher.server.dependencies import AnyCaller, App, HomeCaller, HomeTokenCaller, Limits, TokenCaller
from stoher.server.guards.site import Site
from stoher.server.routes.common import TABLE, Body, TableId, api_router

router = api_router()

SEAT = TABLE + "/seats/{seat}"


class TypedCode(Body):
    code: str


class Newcomer(Body):
    name: str | None = None
    code: str | None = Field(None, description="Moves a seat here, instead of taking an open one.")
    token: Annotated[str, Field(pattern=tokens.TOKEN_PATTERN)] | None = Field(
        None, description="With a random token of your own, the request can safely be sent again."
    )


class Name(Body):
    name: str | None


class Player(Body):
    player: str


class Hints(Body):
    allowed: bool


class Invitation(data.Code):
    """The ways to a table or a seat. With no `address`, only this computer can reach the server."""

    address: str | None
    link: str
    qr: list[str]


@router.post(f"{TABLE}/invitation")
async def invite(table_id: TableId, request: Request, app: App, caller: TokenCaller) -> Invitation:
    """A link and a code that lead to the table."""
    code = (await app.invite(caller, table_id))["code"]
    return invitation_to(request, f"/tables/{table_id}", code)


@router.post(f"{SEAT}/move")
async def move_seat(
    table_id: TableId, seat: int, request: Request, app: App, caller: TokenCaller
) -> Invitation:
    """A link and a code that move your seat to another device."""
    code = (await app.move_seat(caller, table_id, seat))["code"]
    # A browser does not send what follows "#", so the code reaches no log.
    return invitation_to(request, f"/tables/{table_id}#{tokens.digits_in(code)}", code)


@router.post("/api/codes")
async def find_table(body: TypedCode, app: App, caller: AnyCaller, rate_limits: Limits) -> data.FoundTable:
    """Look a code up."""
    with rate_limits.wrong_codes.charging_for_failure(caller.client):
        return await app.find_table(caller, body.code)


@router.post(f"{TABLE}/seats", operation_id="sitDown")
async def join(
    table_id: TableId, body: Newcomer, app: App, caller: HomeCaller, rate_limits: Limits
) -> data.TakenSeat:
    """Take a seat."""
    with nullcontext() if body.code is None else rate_limits.wrong_codes.charging_for_failure(caller.client):
        return await app.join(caller, table_id, body.name, body.code, body.token)


@router.post(f"{SEAT}/name")
async def rename(table_id: TableId, seat: int, body: Name, app: App, caller: HomeTokenCaller) -> data.State:
    """Name your seat."""
    return await app.rename(caller, table_id, seat, body.name)


@router.post(f"{SEAT}/player")
async def give_seat(table_id: TableId, seat: int, body: Player, app: App, caller: TokenCaller) -> data.State:
    """Say who plays a seat."""
    return await app.give_seat(caller, table_id, seat, body.player)


@router.post(f"{SEAT}/stand-in")
async def stand_in(table_id: TableId, seat: int, app: App, caller: TokenCaller) -> data.State:
    """Let the computer play for somebody who is absent."""
    return await app.stand_in(caller, table_id, seat)


@router.post(f"{SEAT}/free")
async def free_seat(table_id: TableId, seat: int, app: App, caller: TokenCaller) -> data.State:
    """For the host: take a seat from its guest."""
    return await app.free_seat(caller, table_id, seat)


@router.post(f"{TABLE}/hints")
async def allow_hints(table_id: TableId, body: Hints, app: App, caller: TokenCaller) -> data.State:
    """For the host: allow hints or not."""
    return await app.allow_hints(caller, table_id, body.allowed)


@router.post(f"{SEAT}/help")
async def allow_help(table_id: TableId, seat: int, body: Hints, app: App, caller: TokenCaller) -> data.State:
    """For the host: allow one seat hints and undo, or not."""
    return await app.allow_help(caller, table_id, seat, body.allowed)


def invitation_to(request: Request, path: str, code: str) -> Invitation:
    site: Site = request.app.state.site
    host = request.headers["host"]
    address = site.url_for_friends(host, request.scope["server"][1])
    link = (address or f"http://{host}") + path
    qr = ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
    return Invitation(address=address, link=link, code=code, qr=qr)
