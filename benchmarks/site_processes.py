"""Slowing and weighing the browser that `static_site.py` has started. It works on Linux."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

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
    """Memory that several of them share is counted once."""
    total = 0
    for process in browser_processes():
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 1e6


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
