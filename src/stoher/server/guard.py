"""What every request must pass before it reaches a route, and the headers on every answer."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from stoher.engine import Text, quoted
from stoher.server import limits
from stoher.server.errors import Denied, Forbidden, TooLarge, TooMany
from stoher.server.explaining import body_limit, explain
from stoher.server.reader import client_of
from stoher.server.site import Site

HEALTH = "/health"
HEADERS = {
    b"content-security-policy": (
        b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-cache",
}
# A table has some fifty scripts, and these two policies would mean nothing on any of them.
_FOR_DOCUMENTS = (b"content-security-policy", b"referrer-policy")

log = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._sockets: Counter[limits.Client] = Counter()
        self._sockets_in_all = 0
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection, is_socket = HTTPConnection(scope), scope["type"] == "websocket"
        try:
            self._check(connection, is_socket)
        except Denied as denied:
            response = await explain(connection, denied)
            if is_socket:
                await WebSocket(scope, receive, send).send_denial_response(response)
            else:
                await response(scope, receive, _with_headers(send))
            return
        if is_socket:
            with self._counted(client_of(connection)):
                await self._app(scope, receive, send)
        else:
            most, _ = body_limit(scope["path"])
            await self._app(scope, _bounded(receive, most), _with_headers(send))

    def _check(self, connection: HTTPConnection, is_socket: bool) -> None:
        client, headers = client_of(connection), connection.headers
        connection.app.state.room.allowances.requests.take(client)
        if client == limits.UNFORWARDED and connection.scope["path"] != HEALTH and not self._has_warned:
            self._has_warned = True
            log.warning(
                "A request came without X-Forwarded-For. All such requests share one client's limits."
            )
        host = headers.get("host", "")
        # A load balancer asks after our health by whatever name it likes.
        if not self._site.answers_to(host) and connection.scope["path"] != HEALTH:
            raise Forbidden(
                Text(
                    "This server does not answer to the name {host}. See the option --public-url.",
                    host=quoted(host),
                )
            )
        only_reads = connection.scope.get("method") in ("GET", "HEAD")
        if (
            not only_reads
            and (origin := headers.get("origin"))
            and not self._site.is_own_origin(origin, host)
        ):
            raise Forbidden(Text("Pages from other sites may not act here."))
        length = headers.get("content-length", "")
        most, too_large = body_limit(connection.scope["path"])
        if length.isdecimal() and float(length) > most:
            raise TooLarge(too_large)
        if is_socket and self._sockets_in_all >= limits.SOCKETS_IN_ALL:
            raise TooMany(Text("This server is full just now. Try again later."))
        if is_socket and client and self._sockets[client] >= limits.SOCKETS_PER_CLIENT:
            raise TooMany(Text("You have too many tables open at once. Close some."))

    @contextmanager
    def _counted(self, client: limits.Client) -> Iterator[None]:
        self._sockets[client] += 1
        self._sockets_in_all += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1
            self._sockets_in_all -= 1
            if not self._sockets[client]:
                del self._sockets[client]


def _bounded(receive: Receive, most: int) -> Receive:
    """A body sent in chunks does not tell its length beforehand."""
    received = 0

    async def receive_within_bounds() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most:
            raise HTTPException(TooLarge.status)  # FastAPI would turn any other error here into a 400.
        return message

    return receive_within_bounds


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            given = dict(message["headers"])
            is_script = given.get(b"content-type", b"").startswith(b"text/javascript")
            spared = [*given, *(_FOR_DOCUMENTS if is_script else ())]
            message["headers"] = [
                *message["headers"],
                *(item for item in HEADERS.items() if item[0] not in spared),
            ]
        await send(message)

    return send_with_headers
