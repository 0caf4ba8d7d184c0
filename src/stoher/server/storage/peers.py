"""Keeping in step with the other servers on one PostgreSQL database."""

from typing import Self

from stoher.app import Application
from stoher.app.protocols import Clock
from stoher.app.tasks import BackgroundTasks
from stoher.server.storage.peer_channel import Message, PeerChannel

HEARTBEAT_SECONDS = 5.0
# A server that has been silent for this long is taken for dead, and its people for gone.
SILENCE_SECONDS = 15.0


class Peers:
    """Passes their changes on to this server's subscribers, and exchanges who is present."""

    def __init__(self, channel: PeerChannel, application: Application, clock: Clock) -> None:
        self._channel = channel
        self._tables = application.tables
        self._subscriptions = application.subscriptions
        self._clock = clock
        self._tasks = BackgroundTasks()
        self._last_heard: dict[str, float] = {}
        self._presumed_dead: set[str] = set()

    async def __aenter__(self) -> Self:
        self._subscriptions.on_local_presence = self._send_presence
        self._channel.listen(self._receive)
        self._tasks.start(self._send_heartbeats())
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._tasks.cancel()

    def _receive(self, message: Message) -> None:
        peer, kind, table_id, content = message
        if kind == "hello":
            self._start_afresh()
        elif kind == "presence":
            self._subscriptions.set_peer_presence(peer, table_id, content)
        elif kind == "changed" and table_id in self._subscriptions:
            self._tasks.start(self._tables.refresh(table_id))
        if peer in self._presumed_dead:  # It was only stalled, and must tell again who is present.
            self._presumed_dead.remove(peer)
            self._channel.send("hello")
        if peer != self._channel.server:
            self._last_heard[peer] = self._clock.now()

    def _start_afresh(self) -> None:
        """Some server may have missed messages, so all send their presence again and reread their tables."""
        for peer in self._last_heard:
            self._subscriptions.forget_peer(peer)
        watched = self._subscriptions.table_ids()
        for table_id in watched:
            self._send_presence(table_id)
        self._tasks.start(self._tables.refresh(*watched))

    def _send_presence(self, table_id: str) -> None:
        self._channel.send("presence", table_id, self._subscriptions.local_presence(table_id))

    async def _send_heartbeats(self) -> None:
        while True:
            await self._clock.sleep(HEARTBEAT_SECONDS)
            self._channel.send("alive")
            for peer, heard in list(self._last_heard.items()):
                if self._clock.now() - heard > SILENCE_SECONDS:
                    del self._last_heard[peer]
                    self._presumed_dead.add(peer)
                    self._subscriptions.forget_peer(peer)
                    self._tasks.start(self._tables.take_up_waiting_tables())
