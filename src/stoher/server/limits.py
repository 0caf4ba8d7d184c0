"""What one client, one table and one server may use. docs/hosting.md states these figures."""

import ipaddress
import math
import os
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeAlias

from stoher.engine import Text
from stoher.server.errors import TooMany

BODY_BYTES = 64 * 1024
FILES = "/api/files"  # The routes whose body is a file, which has a limit of its own.
MESSAGE_BYTES = 1024
LONGEST_ACTION = 4000

SOCKETS_IN_ALL = 10_000
SOCKETS_PER_CLIENT = 200
WATCHERS_PER_TABLE = 200
# A socket that falls this far behind loses its oldest states. The page fetches any that it missed.
BACKLOG = 64

THINKERS = max(4, os.cpu_count() or 1)
THINKERS_PER_CLIENT = 2
# A player keeps to its own, much shorter, time. This is for one that hangs.
LONGEST_THOUGHT_SECONDS = 10.0
WAIT_FOR_A_TABLE_SECONDS = 0.4
# With no socket open, computers play on among themselves for this long after a request about their table.
UNWATCHED_SECONDS = 5.0

IDLE_SECONDS = 600.0
TABLES_IN_MEMORY = 5000
ENTRIES_IN_MEMORY = 500_000

_CLIENTS_REMEMBERED = 50_000

# Whom a limit is counted against. `None` is this computer itself, which is spared.
Client: TypeAlias = str | None
# On a public server, whatever seems to come from this computer may be a proxy that forwards no address.
UNFORWARDED = "unforwarded"


@lru_cache(1024)
def client_at(address: str) -> Client:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv6Address) and parsed.ipv4_mapped:
        parsed = parsed.ipv4_mapped
    if parsed.is_loopback:
        return None
    # One household has a whole /64.
    return str(parsed if parsed.version == 4 else ipaddress.IPv6Network((int(parsed), 64), strict=False))


class Allowance:
    """Each client may use `most` at once, and earns it back at a steady rate."""

    def __init__(self, most: float, per_second: float, refusal: Text) -> None:
        self.most = most
        self.per_second = per_second
        self._refusal = refusal
        self._used: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def check(self, client: Client) -> None:
        if client is not None and math.ceil(self._in_use(client)) >= self.most:
            raise TooMany(self._refusal)

    def charge(self, client: Client, amount: float = 1) -> None:
        if client is not None:
            self._used[client] = self._in_use(client) + amount, time.monotonic()
            self._used.move_to_end(client)
            if len(self._used) > _CLIENTS_REMEMBERED:
                self._used.popitem(last=False)

    def take(self, client: Client) -> None:
        self.check(client)
        self.charge(client)

    @contextmanager
    def timing(self, client: Client) -> Iterator[None]:
        """Charge the seconds that the block takes."""
        self.check(client)
        began = time.monotonic()
        try:
            yield
        finally:
            self.charge(client, time.monotonic() - began)

    def _in_use(self, client: str) -> float:
        used, when = self._used.get(client, (0, 0))
        return max(0, used - (time.monotonic() - when) * self.per_second)


class Allowances:
    def __init__(self) -> None:
        self.requests = Allowance(3000, 100, Text("Too many requests. Wait a moment, and try again."))
        self.tables = Allowance(200, 1 / 30, Text("Too many new tables. Wait a minute, and try again."))
        self.wrong_codes = Allowance(20, 1 / 60, Text("Too many wrong codes. Wait a minute, and try again."))
        self.thinking_seconds = Allowance(
            300, 0.5, Text("The computer has thought a great deal for you. Give it a minute’s rest.")
        )
