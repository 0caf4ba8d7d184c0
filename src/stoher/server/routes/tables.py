"""Making a table, looking at it and playing."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import Field, TypeAdapter, ValidationError, WithJsonSchema

from stoher.app import data
from stoher.server import limits
from stoher.server.dependencies import (
    AnyCaller,
    App,
    HomeCaller,
    HomeTokenCaller,
    Limits,
    TokenCaller,
    application_of,
    caller_of,
)
from stoher.server.routes.common import TABLE, Body, TableId, api_router

router = api_router()

ActionText = Annotated[str, Field(max_length=limits.LONGEST_ACTION)]
# The engine checks these, since its refusals say what is allowed.
GameId = Annotated[Any, WithJsonSchema({"type": ["string", "integer"]})]
Face = Annotated[Any, WithJsonSchema({"type": "integer", "minimum": 1, "maximum": 6})]
Clock = Annotated[Any, WithJsonSchema(TypeAdapter(data.TimeControl).json_schema())]


class NewTable(Body):
    game: GameId
    seats: list[str] | None = None
    preset: str | None = None
    options: dict[str, Any] | None = None
    names: list[str | None] | None = None
    real_dice: bool = False
    hints: bool = True
    unaided: list[int] = Field([], description="The seats that get no hints and no undo.")
    clock: Clock | None = None


class AtSeq(Body):
    seq: int


class Action(AtSeq):
    action: ActionText
    dice: list[Face] | None = None
    thought: float | None = Field(
        None, ge=0, description="With a clock: for how many seconds the player had the position on show."
    )


class Pause(Body):
    paused: bool = True


class Answer(AtSeq):
    matter: data.ProposalKind
    agree: bool


class Concession(AtSeq):
    seat: int
    size: ActionText = "single"


class Resignation(Body):
    seat: int


async def play(table_id: TableId, body: Action, app: App, caller: TokenCaller) -> data.State:
    """Act. The answer comes once the action is on disk."""
    return await app.play(caller, table_id, body.seq, body.action, body.dice, body.thought)


class _PlayRoute(APIRoute):
    """The busiest route skips FastAPI's solving of dependencies, and its check of the answer."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            try:
                body = Action.model_validate_json(await request.body())
            except ValidationError as error:
                faults = [{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]
                raise RequestValidationError(faults) from None
            app, caller = await application_of(request), caller_of(request)
            state = await play(request.path_params["table"], body, app, caller)
            return Response(orjson.dumps(state), media_type="application/json")

        return handle


router.add_api_route(f"{TABLE}/actions", play, methods=["POST"], route_class_override=_PlayRoute)


@router.post("/api/tables")
async def create_table(body: NewTable, app: App, caller: HomeCaller, rate_limits: Limits) -> data.HostedTable:
    """Make a table."""
    with rate_limits.tables.charging_for_success(caller.client):
        return await app.create_table(caller, **dict(body))


@router.get(TABLE, openapi_extra={"security": [{}]})  # A spectator needs no token.
async def get_state(
    table_id: TableId, app: App, caller: TokenCaller, seq: int | None = None, plies: int | None = None
) -> data.State:
    """The state: now, at an earlier seq, or after so many plies of the move list."""
    return await app.get_state(caller, table_id, seq, plies)


@router.delete(TABLE)
async def delete_table(table_id: TableId, app: App, caller: HomeTokenCaller) -> data.Deleted:
    """For the host: delete the table."""
    return await app.delete_table(caller, table_id)


@router.post(f"{TABLE}/undo")
async def undo(table_id: TableId, body: AtSeq, app: App, caller: TokenCaller) -> data.State:
    """Take back your last action, or ask to."""
    return await app.undo(caller, table_id, body.seq)


@router.post(f"{TABLE}/draw")
async def offer_draw(table_id: TableId, body: AtSeq, app: App, caller: TokenCaller) -> data.State:
    """Agree a draw, or ask to."""
    return await app.offer_draw(caller, table_id, body.seq)


@router.post(f"{TABLE}/concede")
async def concede(table_id: TableId, body: Concession, app: App, caller: TokenCaller) -> data.State:
    """Give up one game of a match, or ask to."""
    return await app.concede(caller, table_id, body.seq, body.seat, body.size)


@router.post(f"{TABLE}/answer")
async def answer(table_id: TableId, body: Answer, app: App, caller: TokenCaller) -> data.State:
    """Answer a proposal."""
    return await app.answer(caller, table_id, body.seq, body.matter, body.agree)


@router.post(f"{TABLE}/resign")
async def resign(table_id: TableId, body: Resignation, app: App, caller: TokenCaller) -> data.State:
    """Resign a seat."""
    return await app.resign(caller, table_id, body.seat)


@router.post(f"{TABLE}/pause")
async def pause(table_id: TableId, body: Pause, app: App, caller: TokenCaller) -> data.State:
    """At one screen: stop the clocks, or let them go on."""
    return await app.pause(caller, table_id, body.paused)


@router.post(f"{TABLE}/rematch")
async def rematch(
    table_id: TableId, app: App, caller: HomeTokenCaller, rate_limits: Limits
) -> data.NextTable:
    """The next table, with the same seats."""
    with rate_limits.tables.charging_for_success(caller.client):
        next_table = await app.rematch(caller, table_id)
    if not next_table["is_new"]:
        rate_limits.tables.refund(caller.client)
    return next_table


@router.post(f"{TABLE}/decline-rematch")
async def decline_rematch(table_id: TableId, app: App, caller: TokenCaller) -> data.State:
    """Say that you are not coming to the next table."""
    return await app.decline_rematch(caller, table_id)


@router.get(f"{TABLE}/hint")
async def get_hint(table_id: TableId, app: App, caller: TokenCaller) -> data.Hint:
    """What the best player would do."""
    return await app.get_hint(caller, table_id)


@router.get(f"{TABLE}/preview", include_in_schema=False)
async def preview(table_id: TableId, action: ActionText, app: App, caller: TokenCaller) -> data.Preview:
    return await app.preview(caller, table_id, action)


@router.get(f"{TABLE}/readiness", include_in_schema=False)
async def get_readiness(table_id: TableId, app: App, caller: AnyCaller) -> data.Readiness:
    return await app.get_readiness(caller, table_id)


@router.get("/api/puzzles/{puzzle_id}/answers", include_in_schema=False)
async def get_puzzle_answers(
    puzzle_id: str, app: App, caller: AnyCaller, date: str | None = None
) -> dict[str, Any]:
    return await app.get_puzzle_answers(caller, puzzle_id, date)


@router.get("/api/daily/{date}", include_in_schema=False)
async def get_daily_puzzle(date: str, app: App, caller: AnyCaller) -> data.DailyPuzzle:
    return await app.get_daily_puzzle(caller, date)


@router.get(f"{TABLE}/perfect-play", include_in_schema=False)
async def get_perfect_play(table_id: TableId, app: App, caller: AnyCaller) -> data.PerfectPlay:
    return await app.get_perfect_play(caller, table_id)


@router.get(f"{TABLE}/review", include_in_schema=False)
async def review(table_id: TableId, app: App, caller: AnyCaller) -> data.ReviewProgress:
    return await app.review(caller, table_id)
