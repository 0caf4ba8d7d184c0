"""Opening a file and saving one. A file is sent as the request's body, and is never kept."""

import re
import unicodedata
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import Query, Request, Response
from pydantic import Field

from stoher import formats
from stoher.app import data
from stoher.server.dependencies import AnyCaller, App, HomeCaller, Limits
from stoher.server.limits import FILES
from stoher.server.routes.common import TABLE, TableId, api_router

router = api_router()

FileName = Annotated[str, Query(description="It settles what a game with no moves is a game of.")]
# The formats depend on the installed games, so they are listed only when the OpenAPI document is made.
FormatName = Annotated[str, Field(json_schema_extra=lambda schema: schema.update(enum=[*formats.FORMATS]))]
# These routes read the body themselves, or FastAPI would parse a file that is sent as JSON.
TAKES_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
_GIVES_A_FILE: dict[str, Any] = {"content": {"application/json": {}, "text/plain": {}}}


@router.post(FILES, openapi_extra=TAKES_A_FILE)
async def list_games(request: Request, app: App, caller: AnyCaller, name: FileName = "") -> data.Listing:
    """The games in a file, unchecked."""
    return await app.list_games(caller, await request.body(), name)


@router.post(FILES + "/{number}", openapi_extra=TAKES_A_FILE)
async def open_game(
    number: int, request: Request, app: App, caller: AnyCaller, name: FileName = ""
) -> data.OpenedGame:
    """One game of a file, played through."""
    return await app.open_game(caller, await request.body(), number, name)


@router.post(FILES + "/{number}/table", operation_id="layTable", openapi_extra=TAKES_A_FILE)
async def import_game(
    number: int,
    request: Request,
    app: App,
    caller: HomeCaller,
    rate_limits: Limits,
    name: FileName = "",
    seats: Annotated[list[str] | None, Query()] = None,
    play_on: Annotated[bool, Query(description="Takes back a resignation or an agreed result.")] = False,
    hints: bool = True,
) -> data.HostedTable:
    """Make a table with one game of a file."""
    content = await request.body()
    with rate_limits.tables.charging_for_success(caller.client):
        return await app.import_game(caller, content, number, name, seats, play_on, hints=hints)


@router.get(f"{TABLE}/record", response_class=Response, responses={200: _GIVES_A_FILE})
async def get_record(
    table_id: TableId,
    app: App,
    caller: AnyCaller,
    format: FormatName = formats.RECORD,
) -> Response:
    """The game as a file."""
    saved = await app.get_record(caller, table_id, format)
    return download(saved, "application/json" if format.lower() == formats.RECORD else "text/plain")


def download(saved: data.SavedFile, media_type: str) -> Response:
    headers = {"Content-Disposition": _attachment(saved["name"])}
    return Response(saved["text"], media_type=media_type, headers=headers)


def _attachment(name: str) -> str:
    """Browsers read the name with its accents. The plain one is for programs such as curl."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    plain = re.sub(r"[^\w.-]", "_", plain)
    header = f'attachment; filename="{plain}"'
    return header if plain == name else f"{header}; filename*=UTF-8''{quote(name)}"
