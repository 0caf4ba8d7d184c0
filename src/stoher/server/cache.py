"""The tables in memory. Any of them may be dropped at any time, since the store has them all."""

import time
from collections import OrderedDict

from stoher.server import limits
from stoher.server.table import Table


class Cache:
    def __init__(self) -> None:
        self._tables: OrderedDict[str, tuple[Table, float]] = OrderedDict()  # The longest idle first.

    def __len__(self) -> int:
        return len(self._tables)

    def get(self, table_id: str) -> Table | None:
        return self._tables[table_id][0] if table_id in self._tables else None

    def keep(self, table: Table) -> None:
        self._tables[table.id] = table, time.monotonic()
        self._tables.move_to_end(table.id)
        if len(self._tables) > limits.TABLES_IN_MEMORY:
            self._tables.popitem(last=False)

    def drop(self, table_id: str) -> None:
        self._tables.pop(table_id, None)

    def drop_the_idle(self) -> None:
        entries = sum(table.seq for table, _ in self._tables.values())
        for table, used in list(self._tables.values()):
            # One game may be longer than the limit, and should not be read again at every move.
            there_is_room = entries <= limits.ENTRIES_IN_MEMORY or len(self._tables) == 1
            if time.monotonic() - used < limits.IDLE_SECONDS and there_is_room:
                return
            self.drop(table.id)
            entries -= table.seq
