"""What the pages must know when they are made for the static site, and not for a server."""

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class StaticSite:
    # The address of a server for playing with friends.
    server: str | None
    # What `ai.note` says in a browser, by language and game. The computer that builds the site may differ.
    notes: Mapping[str, Mapping[str, str]]


static_site: ContextVar[StaticSite | None] = ContextVar("static_site", default=None)
