"""How much each client may ask for. docs/hosting.md states these figures.

These are token buckets. A limiter that counts in windows, such as the `limits` package, would lock a family
out until the window had passed: for up to 20 minutes after their wrong codes, instead of one.
"""

import ipaddress
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from cachetools import LRUCache

from stoher.app.caller import Client
from stoher.app.errors import TooMany
from stoher.engine import Refusal, Text

# On a public server, whatever seems to come from this computer may be a proxy that forwards no address.
UNFORWARDED = "unforwarded"
_CLIENTS_REMEMBERED = 50_000


@lru_cache(1024)
def client_at(address: str) -> Client:
    """`None` for this computer itself."""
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


class RateLimit:
    """Each client may use `most` at once, and earns it back at a steady rate."""

    def __init__(self, most: float, per_second: float, refusal: Text) -> None:
        self.most = most
        self.per_second = per_second
        self._refusal = refusal
        self._used: LRUCache[str, tuple[float, float]] = LRUCache(_CLIENTS_REMEMBERED)  # How much, and when.

    def check(self, client: Client) -> None:
        if client is not None and math.ceil(self._in_use(client)) >= self.most:
            raise TooMany(self._refusal)

    def take(self, client: Client, amount: float = 1) -> None:
        self.check(client)
        self._charge(client, amount)

    def refund(self, client: Client) -> None:
        self._charge(client, -1)

    # These two charge first and refund later, or a thousand requests at once would all get through.

    @contextmanager
    def charging_for_success(self, client: Client) -> Iterator[None]:
        self.take(client)
        try:
            yield
        except Refusal:
            self.refund(client)
            raise

    @contextmanager
    def charging_for_failure(self, client: Client) -> Iterator[None]:
        self.take(client)
        yield
        self.refund(client)

    @contextmanager
    def charging_seconds(self, client: Client) -> Iterator[None]:
        self.check(client)
        began = time.monotonic()
        try:
            yield
        finally:
            self._charge(client, time.monotonic() - began)

    def _charge(self, client: Client, amount: float) -> None:
        if client is not None:
            self._used[client] = self._in_use(client) + amount, time.monotonic()

    def _in_use(self, client: str) -> float:
        used, when = self._used.get(client, (0, 0))
        return max(0, used - (time.monotonic() - when) * self.per_second)


class RateLimits:
    def __init__(self) -> None:
        self.requests = RateLimit(3000, 100, Text("Too many requests. Wait a moment, and try again."))
        self.tables = RateLimit(200, 1 / 30, Text("Too many new tables. Wait a minute, and try again."))
        self.wrong_codes = RateLimit(20, 1 / 60, Text("Too many wrong codes. Wait a minute, and try again."))
        self.merged_megabytes = RateLimit(
            200, 1 / 60, Text("Too many large files. Wait a few minutes, and try again.")
        )
        self.thinking_seconds = RateLimit(
            300, 0.5, Text("The computer has thought a great deal for you. Give it a minute’s rest.")
        )
