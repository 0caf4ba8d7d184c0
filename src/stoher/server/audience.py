"""The sockets at each table: what is waiting to be sent to them, and who is present."""

import asyncio
import json
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from stoher.engine import Seat, Text
from stoher.server import limits
from stoher.server.company import Screen
from stoher.server.errors import TooMany
from stoher.server.relay import Relay, Word
from stoher.server.state import state
from stoher.server.table import Table

# Another server that has been silent for this long is taken for dead, and its people for gone.
SILENCE_SECONDS = 15.0


class Presence(NamedTuple):
    present: Sequence[Seat] = ()
    watching: int = 0


class Listener:
    """One socket's post box. Posting never waits, so a slow socket holds up nobody."""

    def __init__(self, screen: Screen | None, language: str, wants_presence: bool) -> None:
        self.screen = screen
        self.language = language
        self.seats: Sequence[Seat] = ()
        self.mark: tuple[int, int] | None = None
        self._wants_presence = wants_presence
        self._states: deque[str] = deque(maxlen=limits.BACKLOG)
        self._presence: Presence | None = None
        self._dismissed = False
        self._posted = asyncio.Event()

    def post_state(self, table: Table) -> None:
        if self.mark != table.mark:
            self.mark, self.seats = table.mark, table.company.seats_of(self.screen)
            self._states.append(state(table, self.screen, self.language))
            self._posted.set()

    def post_presence(self, presence: Presence) -> None:
        if self._wants_presence:
            self._presence = presence
            self._posted.set()

    def dismiss(self) -> None:
        self._dismissed = True
        self._posted.set()

    async def next_message(self) -> str | None:
        """`None` once the table is gone."""
        while not self._dismissed:
            if self._states:
                return self._states.popleft()
            if self._presence is not None:
                presence, self._presence = self._presence, None
                return json.dumps(presence._asdict())
            self._posted.clear()
            await self._posted.wait()
        return None


class Audience:
    def __init__(self, relay: Relay | None) -> None:
        self._relay = relay
        self._listeners: dict[str, list[Listener]] = {}
        self._elsewhere: dict[str, dict[str, Presence]] = {}  # By server, then by table.
        self._last_heard: dict[str, float] = {}

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._listeners

    def table_ids(self) -> list[str]:
        return list(self._listeners)

    @contextmanager
    def including(self, listener: Listener, table: Table) -> Iterator[None]:
        table_id = table.id
        if (
            not table.company.knows(listener.screen)
            and self._here(table_id).watching >= limits.WATCHERS_PER_TABLE
        ):
            raise TooMany(Text("Too many people are watching this table."))
        listener.post_state(table)
        del table  # An open socket must not keep an idle table in memory.
        listeners = self._listeners.setdefault(table_id, [])
        listeners.append(listener)
        self._presence_changed(table_id)
        try:
            yield
        finally:
            listeners.remove(listener)
            if not listeners:
                del self._listeners[table_id]
            self._presence_changed(table_id)

    def tell(self, table: Table) -> None:
        """Post the state to whoever has not had it."""
        reseated = False
        for listener in self._listeners.get(table.id, ()):
            seats = listener.seats
            listener.post_state(table)
            reseated |= listener.seats != seats
        if reseated:
            self._presence_changed(table.id)

    def dismiss(self, table_id: str) -> None:
        for listener in self._listeners.get(table_id, ()):
            listener.dismiss()

    def presence(self, table_id: str) -> Presence:
        parts = [
            self._here(table_id),
            *(tables.get(table_id, Presence()) for tables in self._elsewhere.values()),
        ]
        return Presence(
            sorted({seat for part in parts for seat in part.present}), sum(part.watching for part in parts)
        )

    def hear(self, word: Word) -> None:
        assert self._relay
        if word.kind == "hello":
            # Somebody has missed things, so everybody starts afresh.
            for server in list(self._elsewhere):
                self._forget(server)
            for table_id in self._listeners:
                self._relay.say("presence", table_id, self._here(table_id))
        elif word.kind == "presence":
            tables = self._elsewhere.setdefault(word.server, {})
            tables[word.table_id] = presence = Presence(*word.content)
            if not any(presence):
                del tables[word.table_id]
            self._post_presence(word.table_id)
        if self._last_heard.get(word.server) == 0:  # It was only stalled, and has been forgotten.
            self._relay.say("hello")
        self._last_heard[word.server] = time.monotonic()

    def keep_in_touch(self) -> None:
        if self._relay:
            self._relay.say("alive")
        for server in list(self._elsewhere):
            if time.monotonic() - self._last_heard[server] > SILENCE_SECONDS:
                self._forget(server)
                self._last_heard[server] = 0

    def _forget(self, server: str) -> None:
        for table_id in self._elsewhere.pop(server):
            self._post_presence(table_id)

    def _here(self, table_id: str) -> Presence:
        listeners = self._listeners.get(table_id, ())
        present = sorted({seat for listener in listeners for seat in listener.seats})
        return Presence(present, sum(not listener.seats for listener in listeners))

    def _presence_changed(self, table_id: str) -> None:
        if self._relay:
            self._relay.say("presence", table_id, self._here(table_id))
        self._post_presence(table_id)

    def _post_presence(self, table_id: str) -> None:
        if listeners := self._listeners.get(table_id):
            presence = self.presence(table_id)
            for listener in listeners:
                listener.post_presence(presence)
