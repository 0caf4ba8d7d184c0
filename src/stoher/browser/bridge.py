"""What the worker's JavaScript gives to Python. `scripts/worker.js` and `scripts/database.js` have it."""

from collections.abc import Awaitable
from typing import Protocol


class Database(Protocol):
    def ask(self, request: str, arguments: str) -> Awaitable[str]:
        """Run one of the functions in `database.js`. The arguments and the answer are JSON."""


class Shell(Protocol):
    def send(self, watcher: int, message: str) -> None: ...

    def close(self, watcher: int, reason: str) -> None: ...

    def load_players(self) -> Awaitable[None]:
        """Put NumPy and the kernels in the file system. It waits for as long as their download takes."""

    def players_progress(self) -> Awaitable[float]: ...
