"""The application: its routes, its headers, and how each kind of error is told."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stoher.engine import Refusal, Text, quoted
from stoher.server import api, pages, pictures, review
from stoher.server.errors import Denied, NoToken
from stoher.server.reader import reader_of
from stoher.server.rendering import WEB
from stoher.server.room import Room
from stoher.server.store import Store

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def create_app(store: Store) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.room = Room(store)
        yield
        await app.state.room.close()

    # FastAPI's own documentation pages would load their scripts from another site.
    app = FastAPI(title="stoher", lifespan=lifespan, docs_url=None, redoc_url=None, openapi_url=None)
    for routes in (api, review, pages, pictures):
        app.include_router(routes.router)
    app.mount("/static", _Static(directory=WEB / "static"))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(_WithHeaders)
    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    return app


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if path.endswith(".js"):
            # Python asks the Windows registry for this type, and browsers refuse a module of a wrong one.
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


class _WithHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers)


async def _explain(request: Request, error: Exception) -> Response:
    reader = await reader_of(request)
    status, reason = _status_and_reason(error)
    if request.url.path.startswith("/api/"):
        response: Response = JSONResponse({"detail": reader.say(reason)})
    else:
        response = pages.page("error", reader, reason=reason)
    response.status_code = status
    if isinstance(error, NoToken):
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _status_and_reason(error: Exception) -> tuple[int, Text]:
    if isinstance(error, Refusal):
        return (error.status if isinstance(error, Denied) else 422), error.reason
    if isinstance(error, RequestValidationError):
        return 422, _fault_in_request(error)
    status = error.status_code if isinstance(error, HTTPException) else 400
    if status == 404:
        return status, Text("There is nothing at this address.")
    if status == 405:
        return status, Text("This address does not take that kind of request.")
    return status, Text("The request cannot be read.")


def _fault_in_request(error: RequestValidationError) -> Text:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid" or len(fault["loc"]) < 2:
        return Text("The request must be a JSON object, sent as application/json.")
    field = quoted(fault["loc"][1])
    if fault["type"] == "missing":
        return Text("The request lacks {field}.", field=field)
    if fault["type"] == "extra_forbidden":
        return Text("The request has an unknown field, {field}.", field=field)
    return Text("The request’s {field} cannot be {value}.", field=field, value=quoted(fault["input"]))
