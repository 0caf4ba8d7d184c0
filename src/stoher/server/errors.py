"""Refusals that have an HTTP status of their own. Any other refusal is a 422."""

from typing import ClassVar

from stoher.engine import Refusal


class Denied(Refusal):
    status: ClassVar[int]


class NoToken(Denied):
    status = 401


class Forbidden(Denied):
    status = 403


class NotFound(Denied):
    status = 404


class Stale(Denied):
    status = 409


class TooLarge(Denied):
    status = 413


class TooMany(Denied):
    status = 429


class Unavailable(Denied):
    status = 503
