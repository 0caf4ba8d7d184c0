"""A worker has no threads, so it thinks on its event loop, once the players have been downloaded."""

import asyncio
import logging

from stoher import ai
from stoher.app.caller import Client
from stoher.app.inline_runner import InlineRunner
from stoher.browser.bridge import Shell
from stoher.engine import Game
from stoher.opponents import Question
from stoher.registry import description_of

log = logging.getLogger(__name__)


class WorkerRunner(InlineRunner):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._prepared: set[type[Game]] = set()

    async def choose_move(self, question: Question, client: Client) -> ai.Advice:
        if question.needs_thought:
            await self._shell.load_players()
        return await super().choose_move(question, client)

    async def prepare(self, rules: type[Game]) -> None:
        """While a person thinks about the first move. Between its steps the computer can reply."""
        description = description_of(rules)
        if rules in self._prepared or not description.player:
            return
        self._prepared.add(rules)
        await self._shell.load_players()
        try:
            player = description.load(description.player)
            for _ in (player and player.prepare()) or ():
                await asyncio.sleep(0)
        except Exception:
            log.exception("The computer player of %s could not be prepared.", rules.id)

    async def readiness(self, rules: type[Game]) -> float:
        return await self._shell.players_progress()
