"""Errors as HTTP: a status, with JSON for the API and a page for anything else."""

from fastapi import Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from stoher.app.errors import Conflict, Forbidden, NotFound, NoToken, TooMany, Unavailable
from stoher.app.household import file as household_file
from stoher.app.limits import HOUSEHOLD_FILE_BYTES
from stoher.engine import Refusal, Text, quoted
from stoher.formats import limits as file_limits
from stoher.server import limits
from stoher.server.dependencies import application_of, caller_of
from stoher.server.pages import html_response
from stoher.web import pages

HANDLED = (Refusal, RequestValidationError, HTTPException)
_STATUSES = {NoToken: 401, Forbidden: 403, NotFound: 404, Conflict: 409, TooMany: 429, Unavailable: 503}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}, 503: {"Retry-After": "5"}}


def status_of(error: Exception) -> int:
    if isinstance(error, HTTPException):
        return error.status_code
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def body_limit(path: str) -> tuple[int, Text]:
    """The most bytes that a request may bring, and the reason for refusing more."""
    if path.startswith(limits.FILES):
        return file_limits.FILE_BYTES, file_limits.TOO_LARGE
    if path.startswith(limits.HOUSEHOLD_FILES):
        return HOUSEHOLD_FILE_BYTES, household_file.TOO_LARGE
    most = limits.ANALYSIS_BYTES if path.startswith(limits.ANALYSIS) else limits.BODY_BYTES
    return most, Text("A request may be at most {most} kB long.", most=most // 1024)


async def error_response(connection: HTTPConnection, error: Exception) -> Response:
    caller, path, status = caller_of(connection), connection.scope["path"], status_of(error)
    refusal = error if isinstance(error, Refusal) else Refusal(_reason(error, path))
    if path.startswith(("/api/", limits.HEALTH)):
        app = await application_of(connection)
        response: Response = JSONResponse(app.explain(caller, refusal, connection.path_params.get("table")))
    else:
        response = html_response(pages.error(caller.language, refusal.reason))
    response.status_code = status
    response.headers.update(_HEADERS.get(status, {}))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _reason(error: Exception, path: str) -> Text:
    """For an error of the framework's, whose own words are only in English."""
    if isinstance(error, RequestValidationError):
        return _fault_in_request(error)
    reasons = {
        404: Text("There is nothing at this address."),
        405: Text("This address does not take that kind of request."),
        413: body_limit(path)[1],
    }
    return reasons.get(status_of(error), Text("The request cannot be read."))


def _fault_in_request(error: RequestValidationError) -> Text:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid" or len(fault["loc"]) < 2:
        return Text("The request must be a JSON object, sent as application/json.")
    field = quoted(fault["loc"][1])
    if fault["type"] == "missing":
        return Text("The request lacks {field}.", field=field)
    if fault["type"] == "extra_forbidden":
        return Text("The request has an unknown field, {field}.", field=field)
    if fault["type"] == "string_too_long":
        return Text(
            "The request’s {field} may have at most {most} characters.",
            field=field,
            most=fault["ctx"]["max_length"],
        )
    return Text("The request’s {field} cannot be {value}.", field=field, value=quoted(fault["input"]))
