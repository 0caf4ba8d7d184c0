"""The user's cache folder, for whatever is compiled or solved once. Losing it costs only time.

In a browser the cache is the folder that the site ships. It is only read, and is never out of date.
"""

import functools
import hashlib
import logging
import sys
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from stoher.registry import descriptions

if sys.platform != "emscripten":
    import platformdirs
    from filelock import FileLock

# Where Pyodide finds what `tools/site/kernels.py` has built.
SHIPPED = Path("/stoher-kernels")
_IS_SHIPPED = sys.platform == "emscripten"

# After this many seconds we stop waiting for another process, and do its work ourselves.
PATIENCE = 120

# What kernels and solvers are built from, besides their own game's folder.
_SHARED = [
    Path(__file__).parents[1] / name for name in ("ai/kernels", "ai/search", "ai/probability", "parts")
]

log = logging.getLogger(__name__)


def folder() -> Path:
    return SHIPPED if _IS_SHIPPED else platformdirs.user_cache_path("stoher", appauthor=False)


def entry_name(function: Callable[..., object], variant: object) -> str:
    digest = hashlib.sha256(repr((function.__qualname__, variant)).encode()).hexdigest()
    return f"{function.__module__.removeprefix('stoher.')}.{function.__name__}.{digest[:12]}"


def read(name: str, version: str) -> bytes | None:
    """`None` if the entry is missing, damaged or of another version."""
    try:
        stored = (folder() / name).read_bytes()
    except OSError:
        return None
    if _IS_SHIPPED:
        return stored
    seal, _, content = stored.partition(b"\n")
    return content if seal == _seal(version, content) else None


def write(name: str, version: str, content: bytes) -> None:
    if _IS_SHIPPED:
        return
    draft = folder() / f"{uuid.uuid4().hex}.draft"
    try:
        folder().mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_seal(version, content) + b"\n" + content)
        draft.replace(folder() / name)
    except OSError as error:
        log.info("%s cannot be cached, and will be worked out again next time: %s", name, error)
        with suppress(OSError):
            draft.unlink()


def kept(name: str, module: str, work: Callable[[], bytes]) -> bytes:
    """What the work gives. It is done anew when the fingerprint of `module` changes."""
    version = fingerprint(module)
    with file_lock(name):
        if not (content := read(name, version)):
            write(name, version, content := work())
        return content


@contextmanager
def file_lock(name: str) -> Iterator[None]:
    """Wait for any thread or process that is working on this entry."""
    with ExitStack() as held:
        if not _IS_SHIPPED:
            with suppress(OSError):  # That includes running out of patience.
                held.enter_context(FileLock(folder() / f"{name}.lock", timeout=PATIENCE))
        yield


@functools.cache
def fingerprint(module: str) -> str:
    """Changes with Python, the shared solvers, and any code of the game that the module belongs to."""
    if _IS_SHIPPED:
        return ""
    own = {each.folder for each in descriptions().values() if f"{module}.".startswith(f"{each.module}.")}
    return hashlib.sha256(" ".join([sys.version, *map(_digest_of, [*_SHARED, *own])]).encode()).hexdigest()


@functools.cache
def _digest_of(package: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(package.rglob("*.py")))).hexdigest()


def _seal(version: str, content: bytes) -> bytes:
    return hashlib.sha256(version.encode() + content).hexdigest().encode()
