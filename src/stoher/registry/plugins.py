"""Loading what installed packages offer through entry points."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

# Set this in the environment, and no other package's games or bots are loaded.
NO_PLUGINS = "STOHER_NO_PLUGINS"

log = logging.getLogger(__name__)


def entries(group: str) -> "list[EntryPoint]":
    """Ours come first, so that no other package can take an id or a number from the box."""
    from importlib.metadata import entry_points  # It is slow to import.

    found = [entry for entry in entry_points(group=group) if is_ours(entry) or not os.environ.get(NO_PLUGINS)]
    return sorted(found, key=lambda entry: (not is_ours(entry), entry.name))


def is_ours(entry: "EntryPoint") -> bool:
    return entry.dist is not None and entry.dist.name == "stoher"


@contextmanager
def left_out_if_broken(what: str) -> Iterator[None]:
    """A broken plug-in is named on the standard error, and everything else goes on."""
    try:
        yield
    except (Exception, SystemExit) as error:
        log.warning("stoher: %s is left out. %s: %s", what, type(error).__name__, error)
