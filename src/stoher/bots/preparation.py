"""Compiling and solving ahead of need.

A player's module may have a function `prepare`, which uses each of its kernels and tables once. If it is
a generator, it yields the share that is done. Compiling holds the GIL, so a server leaves it to a child
process, and then loads the results from the cache.
"""

import importlib
import os
import re
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib import metadata

from stoher.bots import storage

# Set this in the environment, and each player is prepared when it is first needed, with no child process.
ON_DEMAND = "STOHER_PREPARE_ON_DEMAND"
_NEARLY = 0.99

_progress: defaultdict[str, float] = defaultdict(float)
_loading: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
_loaded: set[str] = set()
_in_background = threading.Event()


def start(players: Iterable[str]) -> None:
    if not (os.environ.get(ON_DEMAND) or _in_background.is_set()):
        _in_background.set()
        threading.Thread(target=lambda: _run_child(list(players), urgent=False), daemon=True).start()


def progress(player: str) -> float:
    return 1.0 if player in _loaded or _is_cached(player) else min(_progress[player], _NEARLY)


def finish(player: str) -> None:
    with _loading[player]:
        if player not in _loaded:
            if _in_background.is_set():
                _run_child([player], urgent=True)
            for share in _steps(player):
                _note(player, share)
            _loaded.add(player)


def _note(player: str, share: float) -> None:
    _progress[player] = max(_progress[player], share)


def _is_cached(player: str) -> bool:
    return not re.search(r"\bprepare\b", storage.source(player)) or storage.read(*_mark(player)) is not None


@cache
def _mark(player: str) -> tuple[str, str]:
    name = player.removeprefix("stoher.bots.")
    return f"{name}.ready", storage.fingerprint(player) + metadata.version("numba")


def _steps(player: str) -> Iterator[float]:
    if prepare := getattr(importlib.import_module(player), "prepare", None):
        yield from prepare() or ()
    if not _is_cached(player):
        storage.write(*_mark(player), b"")


def _run_child(players: Sequence[str], urgent: bool) -> None:
    wanted = [player for player in dict.fromkeys(players) if not _is_cached(player)]
    storage.write("writable", "", b"")
    if not wanted or not os.access(storage.folder(), os.W_OK):
        return
    program = f"from {__name__} import work; work({wanted!r}, {urgent})"
    with (
        suppress(OSError),
        subprocess.Popen(
            [sys.executable, "-P", "-c", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            # Ctrl+C is for the parent alone.
            process_group=None if sys.platform == "win32" else 0,
            creationflags=_windows_flags(urgent),
        ) as child,
    ):
        for line in child.stdout or ():
            if found := re.fullmatch(r"(\S+) ([\d.]+)\n", line):
                _note(found[1], float(found[2]))


def _windows_flags(urgent: bool) -> int:
    if sys.platform == "win32":
        return subprocess.CREATE_NO_WINDOW | (0 if urgent else subprocess.BELOW_NORMAL_PRIORITY_CLASS)
    return 0


def work(players: Sequence[str], urgent: bool) -> None:
    """The child process."""
    if sys.platform != "win32" and not urgent:
        os.nice(10)
    # On Windows a library cannot be loaded while another thread waits on the standard input itself.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_end_with_parent, args=[lifeline], daemon=True).start()
    for player in players:
        try:
            for share in _steps(player):
                print(f"{player} {share:.3f}", flush=True)
        except Exception:
            storage.log.exception("The computer player %s could not be prepared.", player)


def _end_with_parent(lifeline: int) -> None:
    os.read(lifeline, 1)  # Nothing is ever written, so this returns when the parent is gone.
    os._exit(0)
