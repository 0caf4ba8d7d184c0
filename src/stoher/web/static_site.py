"""What the pages must know when they are made for the static site, and not for a server."""

from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple


class OutsideEngine(NamedTuple):
    """One that speaks UCI, which the analysis board offers as a download."""

    name: str
    files: Sequence[tuple[str, int]]  # The path and size of its script, and of its WebAssembly.


@dataclass(frozen=True, eq=False)
class StaticSite:
    # The address of a server for playing with friends.
    server: str | None
    # What `ai.note` says in a browser, by language and game. The computer that builds the site may differ.
    notes: Mapping[str, Mapping[str, str]]
    engines: Mapping[str, OutsideEngine] = field(default_factory=dict)  # By game.


static_site: ContextVar[StaticSite | None] = ContextVar("static_site", default=None)
