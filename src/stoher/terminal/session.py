"""The people at this keyboard, as one caller of the application."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TypeAlias, cast

from stoher import words
from stoher.app import Application, Caller, data
from stoher.app.clock import SystemClock
from stoher.app.household.facts import HOME
from stoher.app.protocols import Clock
from stoher.app.subscriptions import Subscription
from stoher.drawing import Scene
from stoher.engine import Game, Refusal, Seat, Speaker, Text
from stoher.engine.conditions import Settings
from stoher.registry import description_of, find_game
from stoher.terminal import achievements, clocks
from stoher.terminal.printing import title
from stoher.terminal.runner import TerminalRunner
from stoher.terminal.store import FolderStore
from stoher.words.rule_pages import aim_in_force

CreateTable: TypeAlias = Callable[[Application, Caller], Awaitable[data.HostedTable]]


class Session:
    """It remembers the table and its `state`, and fills those into each call. Begin with `start`."""

    _state: data.State
    _subscription: Subscription

    def __init__(
        self, store: FolderStore, runner: TerminalRunner, language: str, clock: Clock | None = None
    ) -> None:
        self.store = store
        self.runner = runner
        self.language = language
        self._clock, self._state_made_at = clock or SystemClock(), 0.0
        self._app = Application(store, runner, self._clock)
        self._caller = Caller(language, household=HOME)

    @property
    def state(self) -> data.State:
        return self._state

    @state.setter
    def state(self, state: data.State) -> None:
        self._state, self._state_made_at = state, self._clock.now()

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether the next state may come unasked: with the computer's move, or as a flag falls."""
        clock = self.state["clock"]
        return self.state["computer_to_move"] or bool(clock and clock["running"] is not None)

    @property
    def times(self) -> Text | None:
        return clocks.in_words(self.state, self._clock.now() - self._state_made_at)

    @property
    def rules(self) -> type[Game]:
        return find_game(self.state["game"])

    @property
    def settings(self) -> Settings:
        return self.rules.settings(self.state["options"], len(self.state["seats"]))

    @property
    def aim(self) -> str:
        return aim_in_force(self.rules, self.language, self.settings)

    @property
    def title(self) -> str:
        return title(self.rules, self.language, self.settings)

    @property
    def speaker(self) -> Speaker:
        return words.speaker(self.language, self.state["names"])

    def say(self, text: Text) -> str:
        return self.speaker.say(text)

    def scene(self) -> Scene:
        return scene_of(self.state, self.language)

    async def start(self, create: CreateTable) -> None:
        table = await create(self._app, self._caller)
        self._caller = replace(self._caller, token=table["token"])
        await self._go_to(table["id"])

    async def next_state(self) -> None:
        """Wait for the computer's next move, or for a flag to fall."""
        async for message in self._subscription:
            state = cast(data.State, message)  # We did not ask for presence.
            if state["seq"] > self._seq:
                self.state = state
                return

    async def play(self, action: str, dice: Sequence[int] | None = None) -> None:
        self.state = await self._app.play(self._caller, self._id, self._seq, action, dice)

    async def undo(self) -> None:
        self.state = await self._app.undo(self._caller, self._id, self._seq)

    async def switch_pause(self) -> None:
        clock = self.state["clock"]
        self.state = await self._app.pause(self._caller, self._id, not (clock and clock["paused"]))

    async def offer_draw(self) -> None:
        self.state = await self._app.offer_draw(self._caller, self._id, self._seq)

    async def concede(self, size: str) -> None:
        self.state = await self._app.concede(self._caller, self._id, self._seq, self._typing_seat(), size)

    async def resign(self) -> None:
        self.state = await self._app.resign(self._caller, self._id, self._typing_seat())

    async def rematch(self) -> None:
        next_table = await self._app.rematch(self._caller, self._id)
        self._subscription.close()
        await self._go_to(next_table["id"])

    async def state_at(self, seq: int) -> data.State:
        return await self._app.get_state(self._caller, self._id, seq)

    async def dice_needed(self, action: str) -> int:
        """0 for an action that is not allowed."""
        return (await self._app.preview(self._caller, self._id, action))["dice"]

    async def hint(self) -> data.Hint:
        return await self._app.get_hint(self._caller, self._id)

    async def afterword(self) -> list[str]:
        """What there is to add once the game is over."""
        if not self.state["over"]:
            return []
        found = await self._app.household.get_achievements(self._caller, self._id)
        lines = [self.say(line) for line in achievements.in_words(found, self.state)]
        if self.rules.has_dice and description_of(self.rules).is_daily:
            lines.append((await self._app.get_perfect_play(self._caller, self._id))["text"])
        return lines

    async def labels(self, actions: Sequence[str]) -> list[str]:
        return await self._app.describe_actions(self._caller, self._id, self._seq, actions) if actions else []

    async def belongings(self) -> list[list[str]]:
        return await self._app.describe_belongings(self._caller, self._id)

    async def record(self) -> str:
        return (await self._app.get_record(self._caller, self._id))["text"]

    @property
    def _id(self) -> str:
        return self.state["id"]

    @property
    def _seq(self) -> int:
        return self.state["seq"]

    async def _go_to(self, table_id: str) -> None:
        self._subscription = await self._app.watch(self._caller, table_id)
        self.state = await self._app.get_state(self._caller, table_id)

    def _typing_seat(self) -> Seat:
        """Whoever is to move, or else the only person at the table."""
        to_move, mine = self.state["to_move"], self.state["mine"]
        if to_move is None:
            raise Refusal(Text("The game is over."))
        if not self.state["computer_to_move"]:
            return to_move
        if len(mine) != 1:
            raise Refusal(Text("Wait for your turn."))
        return mine[0]


def scene_of(state: data.State, language: str) -> Scene:
    view = dict(state)
    # Until there is something to decide, the table stays as it was before the rules cleared it.
    held = [scene for event in state["events"] if (scene := event.get("scene"))]
    if held and len(state["actions"]) < 2:
        view["table"] = held[-1]
    speaker = words.speaker(language, state["names"])
    return Scene(view, speaker, bottom=next(iter(state["mine"]), 0), actions=state["actions"])
