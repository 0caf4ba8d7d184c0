"""The user's cache folder, for whatever is compiled or solved once. Losing it costs only time."""

import hashlib
import logging
import re
import sqlite3
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path

import platformdirs

# After this many seconds we stop waiting for another process, and do its work ourselves.
PATIENCE = 120

_PACKAGES = Path(__file__).parents[2]
_IMPORT = re.compile(r"^ *from (stoher[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
log = logging.getLogger(__name__)


def folder() -> Path:
    return platformdirs.user_cache_path("stoher", appauthor=False)


def read(name: str, version: str) -> bytes | None:
    """`None` if the entry is missing, damaged or of another version."""
    try:
        seal, _, content = (folder() / name).read_bytes().partition(b"\n")
    except OSError:
        return None
    return content if seal == _seal(version, content) else None


def write(name: str, version: str, content: bytes) -> None:
    draft = folder() / f"{uuid.uuid4().hex}.draft"
    try:
        folder().mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_seal(version, content) + b"\n" + content)
        draft.replace(folder() / name)
    except OSError as error:
        log.info("%s cannot be cached, and will be worked out again next time: %s", name, error)
        with suppress(OSError):
            draft.unlink()


@contextmanager
def alone(name: str) -> Iterator[None]:
    """Wait for any thread or process that is working on this entry.

    The lock is an empty SQLite file: that works on every system, and is let go when its holder dies.
    """
    with ExitStack() as held:
        with suppress(OSError, sqlite3.Error):
            folder().mkdir(parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(folder() / f"{name}.lock", timeout=PATIENCE)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        yield


@cache
def fingerprint(module: str) -> str:
    """Changes with Python, and with the text of a module or of any of ours that it imports."""
    modules = [module]
    for name in modules:
        modules += sorted(_imports(name).difference(modules))
    return hashlib.sha256("".join([sys.version, *map(source, modules)]).encode()).hexdigest()


@cache
def source(module: str) -> str:
    """A module's text, found without importing it. It is empty if there is no such module."""
    path = _PACKAGES.joinpath(*module.split("."))
    files = [path.with_suffix(".py"), path / "__init__.py"]
    if loaded := getattr(sys.modules.get(module), "__file__", None):
        files.append(Path(loaded))
    return next((file.read_text(encoding="utf-8") for file in files if file.is_file()), "")


@cache
def _imports(module: str) -> set[str]:
    return {
        f"{package}.{name}" if name.islower() and source(f"{package}.{name}") else package
        for package, names in _IMPORT.findall(source(module))
        for name in re.findall(r"\w+", names)
    }


def _seal(version: str, content: bytes) -> bytes:
    return hashlib.sha256(version.encode() + content).hexdigest().encode()
