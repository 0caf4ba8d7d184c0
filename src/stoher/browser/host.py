"""The application in a worker. It translates between the application and JSON.

A tab has two of these on one store, much as two servers can share a database. One answers taps. The other
thinks: it plays the computer's turns, and answers the calls that take long.
"""

import asyncio
import json
from contextlib import closing, suppress
from typing import Any

from cachetools import LRUCache

from stoher import formats
from stoher.app import Application, Caller, data, files
from stoher.app.clock import SystemClock
from stoher.app.errors import NotFound, Unavailable
from stoher.app.household.facts import HOME
from stoher.app.state import speaker_at
from stoher.app.subscriptions import Subscription
from stoher.app.table import Table
from stoher.app.tasks import BackgroundTasks
from stoher.browser.bridge import Database, Shell
from stoher.browser.runner import WorkerRunner
from stoher.browser.store import DeviceStore
from stoher.engine import Refusal

_TABLES_TO_RESCUE = 4


class Host:
    def __init__(self, database: Database, shell: Shell, thinks: bool) -> None:
        self._shell = shell
        self._thinks = thinks
        self._store = DeviceStore(database)
        self._app = Application(
            self._store,
            WorkerRunner(shell),
            SystemClock(),
            plays_for_computer=thinks,
            watches_flags=not thinks,
        )
        self._app.tables.observers.append(self._keep_for_rescue)
        self._tasks = BackgroundTasks()
        self._watchers: dict[int, Subscription | None] = {}
        self._last_stored: LRUCache[str, tuple[Table, int]] = LRUCache(_TABLES_TO_RESCUE)
        self._pausing = asyncio.ensure_future(asyncio.sleep(0) if thinks else self._pause_what_was_left())

    async def call(self, request: str, file: Any = None) -> str:
        """The answer has a `result`, or else a `problem` and the names of its `kinds` of refusal."""
        method, arguments, token, language = json.loads(request)
        caller = Caller(language, token, household=HOME)
        if file is not None:
            arguments["content"] = file.to_bytes()
        try:
            return json.dumps({"result": await self._call(caller, method, arguments)})
        except Refusal as refusal:
            problem = self._app.explain(caller, refusal, arguments.get("table_id"))
            return json.dumps({"problem": problem, "kinds": [kind.__name__ for kind in type(refusal).mro()]})

    def watch(self, watcher: int, request: str) -> None:
        table_id, token, language = json.loads(request)
        self._watchers[watcher] = None
        self._tasks.start(self._forward(watcher, Caller(language, token), table_id))

    def unwatch(self, watcher: int) -> None:
        if subscription := self._watchers.pop(watcher, None):
            subscription.close()

    def notice_change(self, table_id: str) -> None:
        """Another worker, of this tab or another, has written to a table."""
        if self._watchers:
            self._tasks.start(self._refresh(table_id))

    async def _pause_what_was_left(self) -> None:
        """An app that is closed may have no time to pause its game."""
        with suppress(Refusal):
            for table_id in await self._store.going_on_by_themselves():
                await self._app.timekeeper.pause_if_left(table_id)

    async def _call(self, caller: Caller, method: str, arguments: dict[str, Any]) -> Any:
        try:
            return await self._app.method(method)(caller, **arguments)
        except Unavailable:
            if method == "get_record" and arguments["table_id"] in self._last_stored:
                return self._rescue(caller, **arguments)
            raise

    async def _forward(self, watcher: int, caller: Caller, table_id: str) -> None:
        """The worker that thinks sends nothing. It watches so that the computer knows where to play."""
        reason = "deleted"
        await self._pausing
        try:
            with closing(await self._app.watch(caller, table_id, presence=True)) as subscription:
                if watcher not in self._watchers:
                    return
                self._watchers[watcher] = subscription
                async for message in subscription:
                    if not self._thinks:
                        self._shell.send(watcher, json.dumps(message))
        except NotFound:
            pass
        except Refusal as refusal:
            reason = "lost" if isinstance(refusal, Unavailable) else "damaged"
        if watcher in self._watchers:
            del self._watchers[watcher]
            self._shell.close(watcher, reason)

    async def _refresh(self, table_id: str) -> None:
        """A watch that is only just beginning may have read the table before this change."""
        if any(each is None or each.table_id == table_id for each in self._watchers.values()):
            await self._app.tables.refresh(table_id)

    def _keep_for_rescue(self, table: Table) -> None:
        self._last_stored[table.id] = table, table.seq

    def _rescue(self, caller: Caller, table_id: str, format: str = formats.RECORD) -> data.SavedFile:
        """The game as it was last shown, when the store cannot even be read."""
        table, seq = self._last_stored[table_id]
        shown = Table(table.set_up, table.seating, table.entries[:seq])
        return files.save(shown, format, speaker_at(shown, caller.language))
