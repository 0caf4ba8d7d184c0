"""Loading what installed packages offer through entry points."""

import logging
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

# Set this in the environment, and no other package's games or bots are loaded.
NO_PLUGINS = "STOHER_NO_PLUGINS"

_STOHER = Path(__file__).parents[1]
_PYTHON = Path(traceback.__file__).parent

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
        log.warning("stoher: %s is left out. %s", what, fault(error))


def fault(error: BaseException) -> str:
    """What went wrong, and at which line of the plug-in."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [(Path(frame.filename), frame.lineno) for frame in frames if not frame.filename.startswith("<")]
    outside = [(file, line) for file, line in places if not file.is_relative_to(_STOHER)]
    installed = [(file, line) for file, line in outside if "site-packages" in file.parts]
    being_written = [
        (file, line)
        for file, line in outside
        if (file, line) not in installed and not file.is_relative_to(_PYTHON)
    ]
    # After an installed plug-in's first line may come those of the libraries that it calls.
    where = "".join(f" ({file.name}:{line})" for file, line in being_written[-1:] or installed[:1])
    return f"{type(error).__name__}: {error}{where}"
