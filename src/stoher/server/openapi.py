"""The OpenAPI description. A route that is not listed here serves the page, and may change."""

import re
from collections import defaultdict
from functools import cache, partial
from importlib import metadata
from typing import Any, Literal, NamedTuple

from fastapi import APIRouter
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from stoher import formats, words
from stoher.server import answers, api, files, seating
from stoher.server.answers import State
from stoher.server.guard import HEALTH
from stoher.server.limits import FILES

router = APIRouter(include_in_schema=False)


class Operation(NamedTuple):
    route: str
    summary: str
    body: type[BaseModel] | None
    answer: type[BaseModel] | None  # None: a file.
    token: Literal["needed", "optional", "none"] = "needed"
    query: tuple[str, ...] = ()
    takes_a_file: bool = False


_TABLE = "/api/tables/{table}"
_SEAT = _TABLE + "/seats/{seat}"
_GAME = FILES + "/{number}"
_with_a_file = partial(Operation, body=None, token="none", query=("name",), takes_a_file=True)
OPERATIONS = {
    "createTable": Operation("POST /api/tables", "Make a table", api.NewTable, answers.HostedTable, "none"),
    "getState": Operation(f"GET {_TABLE}", "The state, now or earlier", None, State, "optional", ("seq",)),
    "play": Operation(f"POST {_TABLE}/actions", "Act; answered once it is on disk", api.Action, State),
    "getHint": Operation(f"GET {_TABLE}/hint", "What the best player would do", None, answers.Hint),
    "undo": Operation(f"POST {_TABLE}/undo", "Take back your last action, or ask to", api.Seen, State),
    "offerDraw": Operation(f"POST {_TABLE}/draw", "Agree a draw, or ask to", api.Seen, State),
    "answer": Operation(f"POST {_TABLE}/answer", "Answer a proposal", api.Answer, State),
    "resign": Operation(f"POST {_TABLE}/resign", "Resign a seat", api.Resignation, State),
    "concede": Operation(f"POST {_TABLE}/concede", "Give up one game, or ask to", api.Concession, State),
    "rematch": Operation(f"POST {_TABLE}/rematch", "The company's next table", None, answers.NextTable),
    "declineRematch": Operation(f"POST {_TABLE}/decline-rematch", "Say that you are not coming", None, State),
    "getRecord": Operation(f"GET {_TABLE}/record", "The game as a file", None, None, "none", ("format",)),
    "invite": Operation(f"POST {_TABLE}/invitation", "A link and a code", None, answers.Invitation),
    "findTable": Operation(
        "POST /api/codes", "Look a code up", seating.TypedCode, answers.FoundTable, "none"
    ),
    "sitDown": Operation(f"POST {_TABLE}/seats", "Take a seat", seating.Newcomer, answers.TakenSeat, "none"),
    "moveSeat": Operation(f"POST {_SEAT}/move", "A code that moves your seat", None, answers.Invitation),
    "rename": Operation(f"POST {_SEAT}/name", "Name your seat", seating.Name, State),
    "giveSeat": Operation(f"POST {_SEAT}/player", "Say who plays a seat", seating.Player, State),
    "standIn": Operation(f"POST {_SEAT}/stand-in", "The computer minds an absent player's seat", None, State),
    "freeSeat": Operation(f"POST {_SEAT}/free", "Host: take a seat from its guest", None, State),
    "allowHints": Operation(f"POST {_TABLE}/hints", "Host: allow hints or not", seating.Hints, State),
    "deleteTable": Operation(f"DELETE {_TABLE}", "Host: delete the table", None, answers.Deleted),
    "listGames": _with_a_file(f"POST {FILES}", "The games in a file, unchecked", answer=files.Listing),
    "openGame": _with_a_file(f"POST {_GAME}", "One game of a file, played through", answer=files.Opened),
    "layTable": _with_a_file(
        f"POST {_GAME}/table",
        "Make a table of it",
        answer=answers.HostedTable,
        query=("name", "seats", "play_on", "hints"),
    ),
    "getHealth": Operation(
        f"GET {HEALTH}", "Whether games can be read and saved", None, answers.Health, "none"
    ),
}
_PARAMETERS = {
    "table": {"type": "string"},
    "seat": {"type": "integer", "minimum": 0},
    "seq": {"type": "integer", "minimum": 0},
    "number": {"type": "integer", "minimum": 1},
    "name": {
        "type": "string",
        "description": "The file's. It settles what a game with no moves is a game of.",
    },
    "seats": {"type": "array", "items": {"type": "string"}},
    "play_on": {"type": "boolean", "description": "Takes back a resignation or an agreed result."},
    "hints": {"type": "boolean", "default": True},
    "format": {"type": "string", "enum": list(formats.FORMATS)},
    "lang": {"type": "string", "enum": list(words.LANGUAGES)},
}
_SECURITY: dict[str, list[Any]] = {"needed": [{"token": []}], "optional": [{"token": []}, {}], "none": []}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_SCHEMAS = "#/components/schemas/"


@router.get("/openapi.json")
@cache
def description() -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = defaultdict(dict)
    for name, operation in OPERATIONS.items():
        method, path = operation.route.split()
        paths[path][method.lower()] = {"operationId": name, **_described(operation)}
    models = [answers.Problem, *(model for each in OPERATIONS.values() for model in (each.body, each.answer))]
    _, schemas = models_json_schema(
        [(model, "validation") for model in models if model], ref_template=_SCHEMAS + "{model}"
    )
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "stoher",
            "version": metadata.version("stoher"),
            "description": f"A WebSocket at {_TABLE}/live pushes each new State.",
        },
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _described(operation: Operation) -> dict[str, Any]:
    places = dict.fromkeys(re.findall(r"{(\w+)}", operation.route), "path")
    places |= dict.fromkeys([*operation.query, "lang"], "query")
    file = {"application/json": {"schema": {"type": "object"}}, "text/plain": {"schema": {"type": "string"}}}
    described = {
        "summary": operation.summary,
        "security": _SECURITY[operation.token],
        "parameters": [
            {"name": name, "in": place, "required": place == "path", "schema": _PARAMETERS[name]}
            for name, place in places.items()
        ],
        "responses": {
            "200": {"description": "Done", "content": _json(operation.answer) if operation.answer else file},
            "4XX": {"description": "Refused, and nothing has changed", "content": _json(answers.Problem)},
            "503": {"description": "The database cannot be used", "content": _json(answers.Problem)},
        },
    }
    if operation.body:
        described["requestBody"] = {"required": True, "content": _json(operation.body)}
    elif operation.takes_a_file:
        described["requestBody"] = {"required": True, "content": _FILE}
    return described


def _json(model: type[BaseModel]) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _SCHEMAS + model.__name__}}}
