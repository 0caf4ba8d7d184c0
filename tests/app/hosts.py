"""A driver for each host, so that one suite of use cases runs against them all.

A driver has `call`, which takes the name and arguments of one of the application's methods, and `watch`.
"""

import asyncio
import copy
import json
import re
from contextlib import closing, contextmanager
from functools import cache, partial
from urllib.parse import unquote

from pydantic import TypeAdapter
from starlette.websockets import WebSocketDisconnect

from stoher.app import Application, Caller, tokens
from stoher.app.analysis.service import AnalysisBoard
from stoher.app.clock import SystemClock
from stoher.app.errors import Conflict, Forbidden, NotFound, NoToken, TooMany, Unavailable
from stoher.app.household.service import Household
from stoher.app.inline_runner import InlineRunner
from stoher.app.memory_store import MemoryStore
from stoher.engine import Refusal
from stoher.server import routes
from stoher.server.guards.site import Site
from stoher.terminal.runner import TerminalRunner
from stoher.terminal.session import Session
from stoher.terminal.store import FolderStore
from tests.server.seated import serving

KINDS = {
    401: NoToken,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    429: TooMany,
    503: Unavailable,
    422: Refusal,
}


class Refused(Exception):
    """What any host makes of a refusal."""

    def __init__(self, kind, detail):
        super().__init__(kind, detail)
        self.kind, self.detail = kind, detail


_adapter = cache(TypeAdapter)


def check_shape(result, method):
    """The server would fail on a field of a wrong type, and leave out one that is not declared."""
    owner = next((each for each in (Household, AnalysisBoard) if hasattr(each, method)), Application)
    shape = getattr(owner, method).__annotations__["return"]
    assert _adapter(shape).validate_python(result, strict=True) == result


class SkippingClock(SystemClock):
    skipped = 0

    def now(self):
        return super().now() + self.skipped


class InProcess:
    """Its event loop runs only during a call, or while a message is awaited."""

    def __init__(self):
        self.loop = asyncio.Runner()

    def close(self):
        self.loop.close()

    def run(self, work, explain):
        try:
            return json.loads(json.dumps(self.loop.run(work)))
        except Refusal as refusal:
            kind = next(kind for kind in KINDS.values() if isinstance(refusal, kind))
            raise Refused(kind, explain(refusal)) from None


class ManyHouseholds:
    household = None

    def with_a_new_household(self):
        other = copy.copy(self)
        other.household = tokens.new_token()
        return other

    def let_a_moment_pass(self):
        """A household orders its games by the millisecond, and a test can be quicker than that."""
        if self.household:
            self.clock.skipped += 0.002


class BareApplication(InProcess, ManyHouseholds):
    def __init__(self, store=None, clock=None):
        super().__init__()
        self.store, self.clock = store or MemoryStore(), clock or SkippingClock()
        self.app = self.loop.run(Application(self.store, InlineRunner(), self.clock).__aenter__())

    def restarted(self):
        return closing(BareApplication(self.store))

    def call(self, method, token=None, language="en", /, **arguments):
        self.let_a_moment_pass()
        caller, table_id = Caller(language, token, household=self.household), arguments.get("table_id")
        work = self.app.method(method)(caller, **arguments)
        result = self.run(work, lambda refusal: self.app.explain(caller, refusal, table_id)["detail"])
        check_shape(result, method)
        return result

    @contextmanager
    def watch(self, table_id, token, presence):
        async def receive():
            return await anext(subscription, None)

        async def leave():
            subscription.close()

        subscription = self.loop.run(self.app.watch(Caller("en", token), table_id, presence))
        try:
            yield lambda: self.run(receive(), str)
        finally:
            self.loop.run(leave())


class Terminal(InProcess):
    """One keyboard, so it has no tokens or guests, and fills in `seq` and the seat by itself."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.sessions = folder, {}

    def call(self, method, token=None, language="en", /, table_id=None, **arguments):
        session = self.sessions.get(table_id) or Session(FolderStore(self.folder), TerminalRunner(), language)
        session.language = language
        work = self._call(session, method, arguments)
        return self.run(work, lambda refusal: session.say(refusal.reason) if table_id else str(refusal))

    async def _call(self, session, method, arguments):
        match method:
            case "create_table" | "import_game":
                await session.start(partial(getattr(Application, method), **arguments))
            case "rematch":
                await session.rematch()
            case "get_state":
                return await session.state_at(arguments["seq"]) if arguments else session.state
            case "get_hint":
                return await session.hint()
            case "get_record":
                return {"text": await session.record()}
            case "preview":
                return {"dice": await session.dice_needed(**arguments)}
            case _:
                given = {name: value for name, value in arguments.items() if name not in ("seq", "seat")}
                await getattr(session, method)(**given)
                return session.state
        self.sessions[session.state["id"]] = session
        return {"id": session.state["id"], "token": None}

    @contextmanager
    def watch(self, table_id, token, presence):
        def states(session):
            while True:
                yield session.state
                self.loop.run(session.next_state())

        yield states(self.sessions[table_id]).__next__


class Server(ManyHouseholds):
    ROUTES = {route.name: route for router in routes.ROUTERS for route in router.routes}  # noqa: RUF012

    def __init__(self, folder):
        self.folder, self.clock = folder, SkippingClock()
        self.client = serving(folder, Site(), clock=self.clock, base_url="http://localhost").__enter__()

    def close(self):
        self.client.__exit__(None, None, None)

    def restarted(self):
        return closing(Server(self.folder))

    def call(self, method, token=None, language="en", /, content=None, **arguments):
        self.let_a_moment_pass()
        route = self.ROUTES[method]
        [verb] = route.methods
        path = re.sub(r"{(\w+)}", lambda name: str(arguments.pop(name[1])), _path_of(route))
        has_body = verb == "POST" and content is None
        response = self.client.request(
            verb,
            path,
            params={"lang": language} | ({} if has_body else arguments),
            json=arguments if has_body else None,
            content=content,
            headers=_authorization(token)
            | ({"Cookie": f"stoher-device={self.household}"} if self.household else {}),
        )
        if not response.is_success:
            raise Refused(KINDS[response.status_code], response.json()["detail"])
        if attachment := response.headers.get("content-disposition"):
            return {"name": unquote(re.split("=\"|''", attachment)[-1].strip('"')), "text": response.text}
        return response.json()

    @contextmanager
    def watch(self, table_id, token, presence):
        def receive():
            try:
                return socket.receive_json()
            except WebSocketDisconnect as closed:
                assert closed.code == 4404  # noqa: PT017
                return None

        url = f"ws://localhost/api/tables/{table_id}/live?presence={presence}"
        with self.client.websocket_connect(url, headers=_authorization(token)) as socket:
            yield receive


def _path_of(route):
    return route.path.replace("{table}", "{table_id}")


def _authorization(token):
    return {"Authorization": f"Bearer {token}"} if token else {}
