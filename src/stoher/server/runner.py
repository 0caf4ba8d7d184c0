"""The application's runner: slow work is done in threads, which are shared fairly between clients."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from typing import TypeVar
from weakref import WeakValueDictionary

from stoher import ai
from stoher.ai import preparation
from stoher.ai.threads import in_a_thread
from stoher.app.caller import Client
from stoher.engine import Game
from stoher.opponents import Question
from stoher.server import limits
from stoher.server.guards.rate_limits import RateLimit

T = TypeVar("T")
log = logging.getLogger(__name__)


class ThreadRunner:
    """A client is charged for the time of all its work, except the computer's moves."""

    def __init__(self, thinking_seconds: RateLimit) -> None:
        self._thinking_seconds = thinking_seconds
        self._threads = asyncio.Semaphore(limits.THREADS)
        self._threads_by_client: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._preparations: dict[type[Game], asyncio.Future[None]] = {}

    async def choose_move(self, question: Question, client: Client) -> ai.Advice:
        if _needs_preparing(question):
            rules = question.rules
            fallback = ai.fallback_level(rules, question.opponent)
            patience = limits.PREPARATION_SECONDS if fallback else None
            is_ready, _ = await asyncio.wait([self._preparation(rules)], timeout=patience)
            if fallback and not is_ready:
                question.opponent = fallback
        async with self._slot(client, charged=False), asyncio.timeout(limits.LONGEST_THOUGHT_SECONDS):
            return await in_a_thread(question.answer)

    async def find_hint(self, question: Question, client: Client) -> ai.Advice:
        if _needs_preparing(question):
            await self.prepare(question.rules)
        async with self._slot(client), asyncio.timeout(limits.LONGEST_THOUGHT_SECONDS):
            return await in_a_thread(question.answer)

    async def run(self, work: Callable[[], T], client: Client) -> T:
        async with self._slot(client):
            return await in_a_thread(work)

    async def run_briefly(self, work: Callable[[], T], client: Client) -> T:
        """Its table may be locked, so it waits for no other client."""
        async with self._slot(client, brief=True):
            return await in_a_thread(work)  # The loop's own pool is small, and is kept for the store's reads.

    async def prepare(self, rules: type[Game]) -> None:
        await asyncio.shield(self._preparation(rules))

    async def readiness(self, rules: type[Game]) -> float:
        return await in_a_thread(lambda: preparation.readiness(rules))

    def _preparation(self, rules: type[Game]) -> asyncio.Future[None]:
        """It mostly waits for a child process, so it takes no slot."""
        if rules not in self._preparations:
            self._preparations[rules] = in_a_thread(lambda: _make_ready(rules))
        return self._preparations[rules]

    @asynccontextmanager
    async def _slot(
        self, client: Client, *, charged: bool = True, brief: bool = False
    ) -> AsyncIterator[None]:
        """A client queues behind its own work first, so its hundred tables do not delay another's one."""
        payer = client if charged else None
        self._thinking_seconds.check(payer)
        own = client and self._threads_by_client.setdefault(
            client, asyncio.Semaphore(limits.THREADS_PER_CLIENT)
        )
        async with own or nullcontext(), nullcontext() if brief else self._threads:
            with self._thinking_seconds.charging_seconds(payer):
                yield


def _needs_preparing(question: Question) -> bool:
    return question.needs_thought and ai.is_built_in(question.opponent, question.rules)


def _make_ready(rules: type[Game]) -> None:
    try:
        preparation.make_ready(rules)
    except Exception:
        log.exception("The computer player of %s could not be prepared.", rules.id)
