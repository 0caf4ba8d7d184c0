"""The computer's turns and hints. Its moves are stored and pushed like anybody's."""

import asyncio
import logging
import random
from collections.abc import Awaitable
from contextlib import nullcontext
from weakref import WeakValueDictionary

from stoher import ai
from stoher.app import limits
from stoher.app.caller import Client
from stoher.app.errors import NotFound, TooMany, Unavailable
from stoher.app.protocols import Clock, Runner
from stoher.app.subscriptions import Subscriptions
from stoher.app.table import Table
from stoher.app.table_service import TableService, retry_on_conflict
from stoher.app.tasks import BackgroundTasks
from stoher.app.timekeeper import Timekeeper, time_to_think
from stoher.engine import Game, Refusal, Text
from stoher.opponents import Question

RETRY_SECONDS = 2.0

log = logging.getLogger(__name__)


class Computer:
    def __init__(
        self,
        runner: Runner,
        clock: Clock,
        tables: TableService,
        subscriptions: Subscriptions,
        timekeeper: Timekeeper,
    ) -> None:
        self._timekeeper = timekeeper
        self._runner = runner
        self._clock = clock
        self._tables = tables
        self._subscriptions = subscriptions
        self._tasks = BackgroundTasks()
        self._playing_at: set[str] = set()
        self._prepared: set[type[Game]] = set()
        # A client's tables without people take turns here, which leaves time for its games with people.
        self._queues: WeakValueDictionary[Client, asyncio.Lock] = WeakValueDictionary()

    async def stop(self) -> None:
        await self._tasks.cancel()

    def observe(self, table: Table) -> None:
        """Begin to play at this table, if it is the computer's turn."""
        rules = table.match.rules
        if rules not in self._prepared and table.seating.computers and not table.match.outcome:
            self._prepared.add(rules)
            self._tasks.start(self._runner.prepare(rules))
        if table.computer_to_move and table.id not in self._playing_at:
            self._playing_at.add(table.id)
            self._tasks.start(self._play_turns(table.id))

    async def find_hint(self, question: Question, client: Client) -> ai.Advice:
        return await _or_any_action(self._runner.find_hint(question, client), question)

    async def _play_turns(self, table_id: str) -> None:
        """Wherever this stops early, the next request about the table starts it again."""
        try:
            while True:
                try:
                    if not await self._play_one_turn(table_id):
                        return
                except Unavailable:
                    if table_id not in self._subscriptions:
                        return
                    await self._clock.sleep(RETRY_SECONDS)
        except NotFound:
            pass
        except Exception:
            log.exception("The computer's move waits for the next request about its table.")
        finally:
            self._playing_at.remove(table_id)

    async def _play_one_turn(self, table_id: str) -> bool:
        """Returns whether to go on. The table is not locked while the computer thinks."""
        async with self._tables.open(table_id, try_cached=True) as table:
            if not (opponent := table.computer_to_move):
                return False
            seq, client = table.seq, table.billed_client
            question = table.question_for(opponent, time_to_think(table))
            without_people = table.only_computers_are_left
        async with self._queues.setdefault(client, asyncio.Lock()) if without_people else nullcontext():
            if without_people and not self._is_watched(table):
                return False
            advice = await _or_any_action(self._runner.choose_move(question, client), question)
        await self._play(table_id, seq, opponent, advice.action, question.thought)
        return True

    @retry_on_conflict
    async def _play(self, table_id: str, seq: int, opponent: str, action: str, thought: float) -> None:
        async with self._tables.open(table_id, try_cached=True) as table:
            if (table.seq, table.computer_to_move) != (seq, opponent):
                return  # Somebody has undone a move, or taken the seat, while the computer thought.
            press_the_clock = self._timekeeper.before_a_move(table, thought)
            try:
                table.play(action)
            except Refusal:
                log.exception("The computer player of %s chose an illegal action.", table.match.rules.id)
                table.play(random.choice(table.match.open_choice().actions))
            await self._tables.save(table, press_the_clock())

    def _is_watched(self, table: Table) -> bool:
        was_just_requested = self._clock.now() - table.last_request < limits.UNWATCHED_SECONDS
        return was_just_requested or table.id in self._subscriptions


async def _or_any_action(thinking: Awaitable[ai.Advice], question: Question) -> ai.Advice:
    """A player that fails, or that the runner gives up on, must not stop the game."""
    try:
        return await thinking
    except TooMany:
        raise
    except Exception:
        log.exception("The computer player of %s failed, and plays any legal action.", question.rules.id)
        action = random.choice(question.choice.actions)
        return ai.Advice(action, Text("The computer could not work this one out."))
