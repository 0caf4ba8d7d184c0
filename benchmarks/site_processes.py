"""Slowing and weighing the browser that `static_site.py` has started. It works on Linux."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

_OF_THE_DRIVER = ("node", "Xvfb", "WebKitWebDriver")
_SLICE = 0.005


def browser_processes() -> list[psutil.Process]:
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [] if process.name() in _OF_THE_DRIVER or "playwright" in process.exe() else [process]
    return found


def megabytes() -> float:
    """What they hold beyond the files that they have mapped, which the system can drop at any time."""
    kilobytes = 0
    for process in browser_processes():
        with suppress(OSError):
            totals = Path(f"/proc/{process.pid}/smaps_rollup").read_text(encoding="ascii")
            kilobytes += sum(map(int, re.findall(r"(?:Pss_Anon|Pss_Shmem|SwapPss): +(\d+)", totals)))
    return kilobytes * 1024 / 1e6


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """DevTools' throttling does not reach a worker, so the browser is stopped for that share of the time."""
    processes, finished = browser_processes(), threading.Event()

    def keep_stopping() -> None:
        while not finished.is_set():
            began = time.perf_counter()
            time.sleep(_SLICE)
            for process in processes:
                with suppress(psutil.Error):
                    process.suspend()
            time.sleep((time.perf_counter() - began) * (times - 1))
            for process in processes:
                with suppress(psutil.Error):
                    process.resume()

    stopper = threading.Thread(target=keep_stopping)
    stopper.start()
    try:
        yield
    finally:
        finished.set()
        stopper.join()
