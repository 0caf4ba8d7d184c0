"""Play line by line, for screen readers and scripts: no colour, no cursor, and a drawing only on request."""

import asyncio
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from threading import Thread

from stoher import drawing
from stoher.app.data import State
from stoher.app.timekeeper import NO_CLOCK
from stoher.engine import Refusal, Text
from stoher.terminal import telling
from stoher.terminal.commands import COMMANDS, command_in, word_for
from stoher.terminal.input_handler import InputHandler
from stoher.terminal.printing import rules_as_text
from stoher.terminal.session import Session

_MOST_LISTED = 14


class Dialogue:
    def __init__(self, session: Session, remarks: Iterable[Text] = ()) -> None:
        self.has_refused = False
        self._session, self._input, self._remarks = session, InputHandler(session), list(remarks)
        self._draws_always = False
        self._scores = session.state["scores"]  # As they were last told.
        self._numbered: Sequence[str] = ()  # The actions in the last list.
        self._warned: set[str] = set()
        session.runner.on_preparing = lambda share: self._warn_once(
            Text("The computer is getting ready. That takes a while, the first time only.")
        )

    def run(self, loop: asyncio.Runner) -> None:
        """Until the input ends, or a game without people does. A person may stay on, to undo or to save.

        Lines are read outside the event loop, where Ctrl+C interrupts the wait.
        """
        loop.run(self._begin())
        while self._session.state["mine"] and (line := self._read_while_time_runs(loop)) is not None:
            command, rest = command_in(line)
            if command == "quit":
                return
            try:
                loop.run(self._run_command(command, rest) if command else self._play(line))
            except Refusal as refusal:
                self._say(refusal.reason)
                self.has_refused = True

    def _read_while_time_runs(self, runner: asyncio.Runner) -> str | None:
        """Another thread runs the event loop meanwhile, so that a flag can fall."""
        if not self._session.goes_on_by_itself:
            return self._read()
        loop = runner.get_loop()
        telling_of_flags = loop.create_task(self._tell_of_flags())
        thread = Thread(target=loop.run_until_complete, args=[asyncio.wait([telling_of_flags])])
        thread.start()
        try:
            return self._read()
        finally:
            loop.call_soon_threadsafe(telling_of_flags.cancel)
            thread.join()

    def _read(self) -> str | None:
        with suppress(EOFError):
            line = input("> ").lstrip("\ufeff").strip()
            if not sys.stdin.isatty():  # So that the output reads as a dialogue.
                print("".join(filter(str.isprintable, line)))
            return line
        print()
        return None

    # What the player does.

    async def _play(self, line: str) -> None:
        actions = self._session.state["actions"]
        if not line and (len(actions) != 1 or self._input.question):
            return
        by_number = {str(number): action for number, action in enumerate(self._numbered, start=1)}
        typed = line if self._input.question else by_number.get(line, line)
        await self._input.play(typed or actions[0])
        if question := self._input.question:
            self._say(question)
        else:
            self._tell_events(self._session.state)
            await self._go_on()

    async def _run_command(self, command: str, rest: str) -> None:
        session = self._session
        if await self._input.change(command, rest):
            if command == "again":
                self._scores = session.state["scores"]
            if command == "undo":
                self._say(Text("Taken back."))
            elif command != "pause":
                self._tell_events(session.state)
            await self._go_on()
        elif command == "board":
            self._draws_always = {"on": True, "off": False}.get(rest.lower(), self._draws_always)
            if rest.lower() != "off":
                self._draw()
        elif command == "look":
            self._say(*telling.position(session.scene(), await session.belongings()))
        elif command == "played":
            self._say(*telling.moves_played(session.scene()))
        elif command == "time":
            self._say(session.times or NO_CLOCK)
        elif command == "moves":
            if session.state["over"]:
                raise Refusal(Text("The game is over."))
            await self._list(session.state["actions"])
        elif command == "hint":
            self._say(Text("Hint: {label} ({action}). {why}", **await session.hint()))
        elif command == "rules":
            self._say(rules_as_text(session.rules, session.language, session.settings))
        elif command == "save":
            self._say(await self._input.save(rest))
        else:
            self._say(*(f"{self._word(name)}: {session.say(each.does)}" for name, each in COMMANDS.items()))

    # What the dialogue says.

    async def _begin(self) -> None:
        session = self._session
        self._say(session.title, session.state["table"].get("task", session.aim), *self._remarks)
        if session.state["mine"]:
            words = {name: self._word(name) for name in ("board", "look", "help")}
            self._say(
                Text(
                    "Type “{board}” for a drawing, “{look}” for the position in words, or “{help}”.", **words
                )
            )
        if seq := session.state["seq"]:  # A game that is resumed recalls its last two steps.
            self._tell_events(await session.state_at(seq - 1))
        self._tell_events(session.state)
        await self._go_on()

    async def _go_on(self) -> None:
        """Tell the computer's moves as they come, and then what is wanted."""
        session = self._session
        while session.state["computer_to_move"]:
            await session.next_state()
            self._tell_events(session.state)
        if session.store.failure:
            self._warn_once(session.store.failure)
        self._numbered = ()
        scene = session.scene()
        self._tell_position(scene)
        self._say(*await session.afterword())
        if not session.state["over"]:
            await self._offer(scene)
        elif session.state["mine"]:
            words = {name: self._word(name) for name in ("again", "undo", "save", "quit")}
            self._say(Text("Type “{again}”, “{undo}”, “{save}” or “{quit}”.", **words))

    async def _tell_of_flags(self) -> None:
        while self._session.goes_on_by_itself:
            await self._session.next_state()
            self._input.cancel_throw()
            self._tell_events(self._session.state)
            await self._go_on()

    def _tell_events(self, state: State) -> None:
        self._say(*(event["text"] for event in state["events"]))

    def _tell_position(self, scene: drawing.Scene) -> None:
        state, rules = self._session.state, self._session.rules
        if self._draws_always and len(scene.actions) != 1:
            self._draw()
        if rules.kind != "matchsticks" and (state["over"] or state["scores"] != self._scores):
            self._say(telling.scores(scene))
        self._scores = state["scores"]
        needs_the_dice = any(action.partition(" ")[0] in rules.dice_verbs for action in scene.actions)
        # A player who must find the right dice hears them even if none will do, or silence would tell.
        if scene.table.get("pick") or (len(scene.actions) > 1 and needs_the_dice):
            self._say(*telling.dice(scene))
        self._say(*filter(None, [self._session.times]), drawing.status(scene))

    async def _offer(self, scene: drawing.Scene) -> None:
        """A short menu is read out. For the rest, an example shows how an action is written."""
        actions, menu = scene.actions, drawing.draw(scene).menu
        if len(actions) == 1 and (menu is None or actions[0] in menu) and not scene.table.get("pick"):
            [label] = await self._session.labels(actions)
            self._say(Text("Press Enter: {label} ({action}).", label=label, action=actions[0]))
            return
        menu = actions if menu is None else menu
        await self._list(menu if len(menu) <= _MOST_LISTED else ())
        unlisted = [action for action in actions if action not in self._numbered]
        if verb := scene.table.get("pick"):  # Finding the dice is the game, so the example must not be real.
            self._say(Text("Name your dice like this: {example}", example=verb + " 2 3"))
        elif unlisted:
            self._say(
                Text(
                    "Type an action, such as “{example}”. For all of them, type “{moves}”.",
                    example=unlisted[len(unlisted) // 2],
                    moves=self._word("moves"),
                )
            )

    async def _list(self, actions: Sequence[str]) -> None:
        self._numbered = actions
        labelled = zip(actions, await self._session.labels(actions), strict=True)
        for number, (action, label) in enumerate(labelled, start=1):
            self._say(f"{number}. {label} ({action})")

    def _draw(self) -> None:
        self._say(str(drawing.draw(self._session.scene())))

    def _warn_once(self, warning: Text) -> None:
        if warning.key not in self._warned:
            self._warned.add(warning.key)
            self._say(warning)

    def _say(self, *lines: Text | str) -> None:
        for line in lines:
            print(self._session.say(line) if isinstance(line, Text) else line, flush=True)

    def _word(self, command: str) -> str:
        return word_for(command, self._session.language)
