"""What a route may ask for: the application, the rate limits, and who is calling."""

import re
from dataclasses import replace
from typing import Annotated

from fastapi import Depends, Security
from fastapi.security import HTTPBearer
from pydantic import WithJsonSchema
from starlette.requests import HTTPConnection

from stoher import words
from stoher.app import Application, Caller, tokens
from stoher.app.caller import Client
from stoher.server.devices import Device, Devices
from stoher.server.guards.rate_limits import UNFORWARDED, RateLimits, client_at

# A browser cannot set headers on a WebSocket, and a URL would be logged. So it offers two subprotocols:
# this one, and then its token.
SUBPROTOCOL = "stoher"
DEVICE_COOKIE = "stoher-device"


async def application_of(connection: HTTPConnection) -> Application:
    application: Application = connection.app.state.application
    return application


async def rate_limits_of(connection: HTTPConnection) -> RateLimits:
    rate_limits: RateLimits = connection.app.state.rate_limits
    return rate_limits


async def devices_of(connection: HTTPConnection) -> Devices:
    devices: Devices = connection.app.state.devices
    return devices


def device_cookie_of(connection: HTTPConnection) -> str | None:
    cookie = connection.cookies.get(DEVICE_COOKIE, "")
    return cookie if re.fullmatch(tokens.TOKEN_PATTERN, cookie) else None


def caller_of(connection: HTTPConnection) -> Caller:
    return Caller(_language(connection), _token(connection), client_of(connection))


def client_of(connection: HTTPConnection) -> Client:
    client = client_at(connection.client.host if connection.client else "unknown")
    return client or (UNFORWARDED if connection.app.state.site.public_url else None)


# These two only wrap `caller_of`. `lang` and `token` are declared so that the OpenAPI document shows them.


async def _any_caller(
    connection: HTTPConnection,
    lang: Annotated[str | None, WithJsonSchema({"type": "string", "enum": [*words.LANGUAGES]})] = None,
) -> Caller:
    return caller_of(connection)


async def _token_caller(
    caller: Annotated[Caller, Depends(_any_caller)],
    token: Annotated[object, Security(HTTPBearer(scheme_name="token", auto_error=False))],
) -> Caller:
    return caller


# Finding the household takes a read, so only the routes that need it ask for these.


async def _device(connection: HTTPConnection, caller: Annotated[Caller, Depends(_any_caller)]) -> Device:
    device_id = (cookie := device_cookie_of(connection)) and tokens.hashed(cookie)
    household = device_id and await (await devices_of(connection)).household_of(device_id)
    return Device(replace(caller, household=household), device_id, connection.headers.get("user-agent", ""))


async def _home_caller(device: Annotated[Device, Depends(_device)]) -> Caller:
    return device.caller


async def _home_token_caller(
    device: Annotated[Device, Depends(_device)], _: Annotated[Caller, Depends(_token_caller)]
) -> Caller:
    return device.caller


App = Annotated[Application, Depends(application_of)]
Limits = Annotated[RateLimits, Depends(rate_limits_of)]
AnyCaller = Annotated[Caller, Depends(_any_caller)]
TokenCaller = Annotated[Caller, Depends(_token_caller)]
HomeCaller = Annotated[Caller, Depends(_home_caller)]
HomeTokenCaller = Annotated[Caller, Depends(_home_token_caller)]
ThisDevice = Annotated[Device, Depends(_device)]
AllDevices = Annotated[Devices, Depends(devices_of)]


def _language(connection: HTTPConnection) -> str:
    if (named := connection.query_params.get("lang", "")) in words.LANGUAGES:
        return named
    if (chosen := connection.cookies.get("stoher-lang", "")) in words.LANGUAGES:
        return chosen
    accepted = _accepted_languages(connection.headers.get("accept-language", ""))
    return next((language for language in accepted if language in words.LANGUAGES), "en")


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
