"""The time by which the players' clocks run. It stands still while no host is up.

While any clock runs, a host tells the store every second that it is up. The store adds up the silences that
are longer, so all its hosts agree on how much time was lost, whether to a crash, a restart or a sleep.
"""

import asyncio
import math
from typing import NamedTuple

from stoher.app.protocols import Clock, Store

PULSE_SECONDS = 1.0
SILENCE_SECONDS = 2.0


class Pulse(NamedTuple):
    last: float = 0  # When a host last said that it was up.
    lost: float = 0  # The sum of all silences.

    def after(self, now: float, silence: float = SILENCE_SECONDS) -> "Pulse":
        gap = now - self.last
        return Pulse(max(now, self.last), self.lost + gap if gap > silence else self.lost)


class PlayingTime:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._pulse = Pulse(last=-math.inf)
        self._lock = asyncio.Lock()

    def now(self) -> float:
        """After a silence it waits for `catch_up`, since only the store knows whether another host was up."""
        now, (last, lost) = self._clock.now(), self._pulse
        return (now if now - last <= SILENCE_SECONDS else last) - lost

    @property
    def until_the_next_pulse(self) -> float:
        return min(self._pulse.last + PULSE_SECONDS - self._clock.now(), PULSE_SECONDS)

    async def catch_up(self) -> None:
        async with self._lock:
            if self.until_the_next_pulse <= 0:
                now = self._clock.now()
                self._pulse = Pulse(now, await self._store.note_pulse(now))
