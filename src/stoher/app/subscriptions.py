"""Who is watching each table, and the messages that wait for them."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import Self

from stoher.app import data, limits
from stoher.app.caller import Caller
from stoher.app.errors import TooMany
from stoher.app.state import States
from stoher.app.table import Table
from stoher.engine import Seat, Text


class Subscription:
    """Iterate over it for each new state of one table. It ends when it is closed, or the table is deleted.

    Sending to it never waits, so a slow subscriber holds up nobody.
    """

    def __init__(self, caller: Caller, table_id: str, with_presence: bool, owner: "Subscriptions") -> None:
        self.table_id = table_id
        self.seats: Sequence[Seat] = ()
        self._caller = caller
        self._with_presence = with_presence
        self._owner = owner
        self._version: tuple[int, int] | None = None
        self._states: deque[data.State] = deque(maxlen=limits.BACKLOG)
        self._presence: data.Presence | None = None
        self._is_closed = False
        self._has_news = asyncio.Event()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> data.State | data.Presence:
        while not self._is_closed:
            if self._states:
                return self._states.popleft()
            if self._presence is not None:
                presence, self._presence = self._presence, None
                return presence
            self._has_news.clear()
            await self._has_news.wait()
        raise StopAsyncIteration

    def send_state(self, table: Table, states: States) -> None:
        """Unless it has had this one."""
        if self._version != table.version:
            state = states.of(self._caller, table)
            self._version, self.seats = table.version, state["mine"]
            self._states.append(state)
            self._has_news.set()

    def send_presence(self, presence: data.Presence) -> None:
        if self._with_presence:
            self._presence = presence
            self._has_news.set()

    def repeat_presence(self) -> None:
        self.send_presence(self._owner.presence(self.table_id))

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._has_news.set()
            self._owner.remove(self)


class Subscriptions:
    """Several hosts may share a store. Each then tells the others, its peers, who is present at it."""

    def __init__(self, states: States) -> None:
        self._states = states
        self.on_local_presence: Callable[[str], None] = lambda table_id: None
        self.on_player_leaving: Callable[[str], None] = lambda table_id: None
        self._by_table: dict[str, list[Subscription]] = {}
        self._by_peer: defaultdict[str, dict[str, data.Presence]] = defaultdict(dict)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._by_table

    def table_ids(self) -> list[str]:
        return list(self._by_table)

    def add(self, caller: Caller, table: Table, with_presence: bool) -> Subscription:
        is_spectator = not table.seating.includes(caller.token_hash)
        if is_spectator and self.local_presence(table.id)["watching"] >= limits.WATCHERS_PER_TABLE:
            raise TooMany(Text("Too many people are watching this table."))
        subscription = Subscription(caller, table.id, with_presence, self)
        subscription.send_state(table, self._states)
        self._by_table.setdefault(table.id, []).append(subscription)
        self._local_presence_changed(table.id)
        return subscription

    def remove(self, subscription: Subscription) -> None:
        table_id = subscription.table_id
        self._by_table[table_id].remove(subscription)
        if not self._by_table[table_id]:
            del self._by_table[table_id]
        self._local_presence_changed(table_id)
        if subscription.seats:
            self.on_player_leaving(table_id)

    def close_all(self, table_id: str) -> None:
        for subscription in list(self._by_table.get(table_id, ())):
            subscription.close()

    def send_state(self, table: Table) -> None:
        seats_changed = False
        for subscription in self._by_table.get(table.id, ()):
            seats = subscription.seats
            subscription.send_state(table, self._states)
            seats_changed |= subscription.seats != seats
        if seats_changed:
            self._local_presence_changed(table.id)

    def presence(self, table_id: str) -> data.Presence:
        remote = (tables[table_id] for tables in self._by_peer.values() if table_id in tables)
        parts = [self.local_presence(table_id), *remote]
        return data.Presence(
            present=sorted({seat for part in parts for seat in part["present"]}),
            watching=sum(part["watching"] for part in parts),
        )

    def local_presence(self, table_id: str) -> data.Presence:
        subscriptions = self._by_table.get(table_id, ())
        return data.Presence(
            present=sorted({seat for each in subscriptions for seat in each.seats}),
            watching=sum(not each.seats for each in subscriptions),
        )

    def set_peer_presence(self, peer: str, table_id: str, presence: data.Presence) -> None:
        self._by_peer[peer][table_id] = presence
        if not any(presence.values()):
            del self._by_peer[peer][table_id]
        self._send_presence(table_id)

    def forget_peer(self, peer: str) -> None:
        for table_id in self._by_peer.pop(peer, ()):
            self._send_presence(table_id)

    def _local_presence_changed(self, table_id: str) -> None:
        self.on_local_presence(table_id)
        self._send_presence(table_id)

    def _send_presence(self, table_id: str) -> None:
        presence = self.presence(table_id)
        for subscription in self._by_table.get(table_id, ()):
            subscription.send_presence(presence)
