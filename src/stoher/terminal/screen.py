"""Play on a whole screen, by keyboard and mouse. The game's drawing says what each touch leads to."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from textual import events, on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.theme import Theme
from textual.widgets import Footer, Input, OptionList, Static

from stoher import drawing, words
from stoher.app.timekeeper import NO_CLOCK
from stoher.drawing import palette
from stoher.engine import Refusal, Text
from stoher.terminal import telling
from stoher.terminal.board import Board
from stoher.terminal.commands import command_in, word_for
from stoher.terminal.input_handler import InputHandler
from stoher.terminal.rules_screen import RulesScreen
from stoher.terminal.session import Session
from stoher.terminal.side_panel import GROUND, SidePanel

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TICK_SECONDS = 0.1
_THEME = Theme(
    "box",
    primary=palette.GOLD,
    accent=palette.GOLD,
    warning="#ffb08f",
    foreground=palette.PAPER,
    background=palette.FELT,
    surface=GROUND,
    panel=palette.DARK_WOOD,
)


class GameScreen(App[bool], inherit_bindings=False):
    """Its result says whether it was left by Ctrl+C."""

    CSS_PATH = "screen.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("f1", "command('help')", show=False),
    ]

    def __init__(self, session: Session, remarks: Iterable[Text] = ()) -> None:
        colour = not os.environ.get("NO_COLOR")
        if colour:
            os.environ.pop("NO_COLOR", None)  # An empty one means nothing, but Textual would obey it.
        super().__init__(ansi_color=not colour)
        self.session, self._input = session, InputHandler(session)
        self._colour, self._remarks = colour, list(remarks)
        self.title = session.title
        self.register_theme(_THEME)
        self.theme = _THEME.name if colour else "ansi-dark"
        self.board = Board(colour, is_board=session.rules.kind != "dice")
        # A puzzle needs no log: its figure shows all that has happened.
        self.side = SidePanel(colour, has_log=session.rules.kind != "matchsticks")
        self.line = Input(compact=True, select_on_focus=False)
        self._scene = session.scene()
        self._hinted: str | None = None
        self._bind_keys()

    def _bind_keys(self) -> None:
        keys = {
            "r": ("rules", Text("Rules")),
            "t": ("hint", Text("Hint")),
            "z": ("undo", Text("Undo")),
            "s": ("name-a-file", Text("Save")),
            "o": ("draw", Text("Offer a draw")),
            "g": ("resign", Text("Resign")),
            "q": ("quit", Text("Leave")),
        }
        for key, (command, label) in keys.items():
            if command != "draw" or self.session.rules.draw_by_agreement:
                self.bind(f"ctrl+{key}", f"command('{command}')", description=self.session.say(label))

    def compose(self) -> ComposeResult:
        yield Static(self.title, id="title", markup=False)
        with Horizontal():
            yield self.board
            yield self.side
        yield self.line
        yield Footer(show_command_palette=False, compact=True)

    async def on_mount(self) -> None:
        self.session.runner.on_preparing = self._show_preparing
        await self._go_on()
        self._notice(*self._remarks)
        if self.session.times:
            self.set_interval(_TICK_SECONDS, self._show_times)

    def on_unmount(self) -> None:
        self.session.runner.on_preparing = lambda share: None

    # What the player does.

    async def on_event(self, event: events.Event) -> None:
        """Typing goes to the line. That is settled here, at once, or Enter could overtake the letters."""
        is_typed = isinstance(event, events.Key) and event.is_printable and event.key != "space"
        is_new = (is_typed or isinstance(event, events.Paste)) and not event.is_forwarded
        if is_new and len(self.screen_stack) == 1 and self.line.is_mounted:
            self._go_to(self.line)
        await super().on_event(event)

    async def on_key(self, event: events.Key) -> None:
        if len(self.screen_stack) > 1:
            return
        if event.key == "escape":
            await self._cancel()
        elif self.line.has_focus:
            return
        elif event.key in _DIRECTIONS and (self.board.has_focus or event.key in ("left", "right")):
            self._draw(self.board.neighbour(*_DIRECTIONS[event.key]))
        elif event.key == "space" or (event.key == "enter" and self.board.has_focus):
            await self._touch_at_the_cursor()
        else:
            return
        event.stop()
        event.prevent_default()

    async def on_board_touched(self, message: Board.Touched) -> None:
        await self._touch(message.spot)

    def on_board_pointed(self, message: Board.Pointed) -> None:
        self._draw(message.spot)

    async def on_board_resized(self) -> None:
        self._draw(self.board.cursor)
        self.side.show_players(self._scene)
        self.side.show_news(self.session)
        await self._list(self.side.listed)

    @on(OptionList.OptionHighlighted)
    @on(events.DescendantFocus)
    def _preview_what_is_highlighted(self) -> None:
        self._draw(self.board.cursor)

    async def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        # A key that is held down may choose from a menu that has since been replaced.
        if message.option in self.side.menu.options:
            await self._enter(self.side.listed[message.option_index])

    async def on_input_submitted(self, message: Input.Submitted) -> None:
        self.line.clear()
        if line := message.value.strip():
            await self._enter(line)
        else:
            self._focus()

    def action_interrupt(self) -> None:
        self.exit(result=True)

    async def action_command(self, command: str) -> None:
        if command == "name-a-file":
            self.line.value = f"{word_for('save', self.session.language)} {self._input.default_file_name()}"
            self.line.action_end()
            self._go_to(self.line)
        else:
            await self._enter(command)

    def _go_to(self, widget: Board | OptionList | Input) -> None:
        """At once. `Widget.focus` would wait for the next message."""
        widget.screen.set_focus(widget)

    async def _enter(self, line: str) -> None:
        command, rest = command_in(line)
        try:
            if command:
                await self._run_command(command, rest)
            else:
                await self._input.play(line)
                await self._go_on()
        except Refusal as refusal:
            self._notice(refusal.reason)
            self._focus()

    async def _run_command(self, command: str, rest: str) -> None:
        session = self.session
        if await self._input.change(command, rest):
            await self._go_on()
            return
        if command == "quit":
            self.exit()
        elif command == "hint":
            if not session.state["computer_to_move"]:
                self.run_worker(self._show_hint, exclusive=True)  # type: ignore[arg-type]
        elif command == "save":
            self._notice(await self._input.save(rest))
        elif command == "look":
            self._notice(*telling.position(self._scene, await session.belongings()))
        elif command == "played":
            self._notice(*telling.moves_played(self._scene))
        elif command == "time":
            self._notice(session.times or NO_CLOCK)
        elif command == "moves":
            await self._list(self._scene.actions)
        elif command != "board":
            self.push_screen(RulesScreen(session, keys_first=command == "help"))
        self._focus()

    async def _touch_at_the_cursor(self) -> None:
        """The first press only shows the cursor. Picking a piece up moves it to where the piece can go."""
        had_cursor = self.board.cursor is not None
        if had_cursor:
            await self._touch(self.board.cursor)
        if not self.board.cursor and (self._scene.picked or not had_cursor):
            self._draw(self.board.neighbour(1, 0))

    async def _touch(self, spot: str | None) -> None:
        picked, touch = self._scene.picked, self.board.canvas.touches.get(spot or "")
        if touch is None and picked and self.session.rules.kind != "dice":
            # Put down the piece that is held, and pick this one up instead.
            await self._pick(picked[:-1])
            touch = None if spot == picked[-1] else self.board.canvas.touches.get(spot or "")
        if isinstance(touch, str):
            await self._enter(touch)
        elif touch is not None:
            await self._pick(touch, spot)
        else:
            self._focus()

    async def _pick(self, picked: tuple[str, ...], cursor: str | None = None) -> None:
        self._scene, self._hinted = replace(self._scene, picked=picked), None
        self._input.cancel_throw()
        self._draw(cursor)
        await self._offer()

    async def _cancel(self) -> None:
        self.line.clear()
        self._input.cancel_throw()
        self._show_status()
        self._notice()
        await self._pick(())

    # What the screen does.

    async def _go_on(self) -> None:
        """Show the state that a person's change led to, and then the computer's replies."""
        self.workers.cancel_all()
        await self._show_state()
        if self.session.goes_on_by_itself:
            self.run_worker(self._follow_the_table, group="following")  # type: ignore[arg-type]

    async def _follow_the_table(self) -> None:
        while self.session.goes_on_by_itself:
            await self.session.next_state()
            self._input.cancel_throw()
            await self._show_state()

    async def _show_state(self) -> None:
        session = self.session
        self._scene, self._hinted = session.scene(), None
        verdict = "" if session.state["over"] else self._scene.table.get("verdict")
        self._notice(session.store.failure or verdict or "")
        self._draw(None)
        self.side.show_players(self._scene)
        self._show_times()
        self._show_status()
        self.side.show_news(session)
        await self._offer()
        if afterword := await session.afterword():
            self._notice(*afterword)

    async def _show_hint(self) -> None:
        self._notice(Text("Thinking…"))
        try:
            hint = await self.session.hint()
        except Refusal as refusal:
            self._notice(refusal.reason)
            return
        await self._pick(())
        self._hinted = hint["action"]
        self._notice(hint["why"])
        await self._offer()

    def _show_preparing(self, share: float) -> None:
        self._notice(Text("The computer is getting ready: {percent} %", percent=round(100 * share)))

    def _draw(self, cursor: str | None) -> None:
        width, height = self.board.size if self.board.size else self.size
        scene = replace(
            self._scene, colour=self._colour, width=width, height=height, preview=self._preview(cursor)
        )
        canvas = drawing.draw(scene)
        self.board.show(canvas, cursor if cursor in canvas.touches else None)

    def _preview(self, cursor: str | None) -> str | None:
        """What the cursor would do, or else the entry of the menu that Enter would choose."""
        if (
            isinstance(touch := self.board.canvas.touches.get(cursor or ""), str)
            and touch in self._scene.actions
        ):
            return touch
        index = self.side.menu.highlighted
        chosen = self.side.listed[index] if self.focused is self.side.menu and index is not None else None
        return chosen if chosen == self._hinted or chosen in self._scene.actions else None

    async def _offer(self) -> None:
        menu = self.board.canvas.menu
        actions = self._scene.actions if menu is None else menu
        if self._hinted:
            actions = [self._hinted, *(action for action in actions if action != self._hinted)]
        await self._list(actions)
        self._focus()
        self._draw(self.board.cursor)

    async def _list(self, actions: Sequence[str]) -> None:
        session, own = self.session, self.board.canvas.labels
        if session.state["over"]:
            entries = {"again": session.say(Text("Again")), "quit": session.say(Text("Leave"))}
        else:
            labelled = zip(actions, await session.labels(actions), strict=True)
            entries = {action: own.get(action) or label for action, label in labelled}
        # An Enter that was meant for one more throw must not sweep the result away.
        self.side.show_menu(entries, is_ready=not self.session.state["over"])

    def _focus(self) -> None:
        """On whatever the next key is likeliest to be meant for."""
        is_by_touch = self.board.canvas.touches and self.session.rules.kind != "dice"
        if self._input.question or self.line.value:
            self._go_to(self.line)
        elif self.side.listed and (self._hinted or len(self._scene.actions) == 1 or not is_by_touch):
            self._go_to(self.side.menu)
        else:
            self._go_to(self.board)

    def _notice(self, *lines: Text | str) -> None:
        self.side.show_notice(words.worded(lines, self.session.speaker))

    def _show_times(self) -> None:
        self.side.show_times(words.worded(self.session.times or "", self.session.speaker))

    def _show_status(self) -> None:
        session, question = self.session, self._input.question
        if question or session.state["computer_to_move"]:
            status = session.say(question or Text("The computer is playing…"))
        else:
            status = drawing.status(self._scene)
        self.side.show_status(status)
        usage = Text(
            "Click, or use the arrows, Space and Enter. Or type an action, or “{help}”.",
            help=word_for("help", session.language),
        )
        self.line.placeholder = session.say(question or usage)
