"""Who is asking: their language, their token and their address."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from stoher import words
from stoher.server import limits, tokens
from stoher.server.company import Screen
from stoher.server.room import Room

# A browser cannot set headers on a WebSocket, and a URL would be logged. So it offers two subprotocols:
# this one, and then its token.
SUBPROTOCOL = "stoher"


@dataclass(frozen=True)
class Reader:
    language: str
    token: str | None
    client: limits.Client

    @property
    def screen(self) -> Screen | None:
        return self.token and tokens.hashed(self.token)


async def reader_of(connection: HTTPConnection) -> Reader:
    return Reader(_language(connection), _token(connection), client_of(connection))


def client_of(connection: HTTPConnection) -> limits.Client:
    client = limits.client_at(connection.client.host if connection.client else "unknown")
    return client or (limits.UNFORWARDED if connection.app.state.site.public_url else None)


async def room_of(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


TheReader = Annotated[Reader, Depends(reader_of)]
TheRoom = Annotated[Room, Depends(room_of)]


def _language(connection: HTTPConnection) -> str:
    wishes = [
        connection.query_params.get("lang"),
        connection.cookies.get("stoher-lang"),
        *_accepted_languages(connection.headers.get("accept-language", "")),
    ]
    return next((wish for wish in wishes if wish in words.LANGUAGES), None) or "en"


def _accepted_languages(header: str) -> list[str]:
    weighted = []
    for item in header.lower().replace(" ", "").split(","):
        tag, _, quality = item.partition(";q=")
        try:
            weighted.append((float(quality or 1), tag.partition("-")[0]))
        except ValueError:
            continue
    return [language for weight, language in sorted(weighted, key=lambda item: -item[0]) if weight > 0]


def _token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip() or None
    offered: list[str] = connection.scope.get("subprotocols", [])
    return offered[1] if len(offered) == 2 and offered[0] == SUBPROTOCOL else None
