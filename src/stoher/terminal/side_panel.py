"""The panel beside the board: the players, what is wanted, a menu, and what has happened."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rich.style import Style
from rich.text import Text as Styled
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import OptionList, Static

from stoher import drawing
from stoher.drawing import Ink, Scene, palette
from stoher.drawing.move_list import numbered_moves
from stoher.terminal.board import style_of
from stoher.terminal.session import Session

GROUND = "#2c2018"
_WIDTH_UNTIL_MEASURED = 26


class SidePanel(Vertical):
    def __init__(self, colour: bool, has_log: bool) -> None:
        super().__init__(id="side")
        self.menu = OptionList(id="menu", classes="" if colour else "colourless", markup=False, compact=True)
        self.listed: Sequence[str] = ()  # What the menu's entries do when chosen: actions, or commands.
        self._colour, self._has_log = colour, has_log
        self._players, self._times, self._status, self._notice, self._news = (
            Static(id=name, markup=False) for name in ("players", "times", "status", "notice", "news")
        )

    def compose(self) -> ComposeResult:
        yield from (self._players, self._times, self._status, self._notice, self.menu)
        with VerticalScroll(id="log", can_focus=False) as log:
            log.anchor()
            log.display = self._has_log
            yield self._news

    def show_players(self, scene: Scene) -> None:
        """A puzzle has its task in their place."""
        canvas = drawing.players(replace(scene, colour=self._colour, width=self._width))
        lines = (
            Styled.assemble(*((text, self._style(ink)) for text, ink in line))
            for line in canvas.lines(colour=self._colour)
        )
        self._players.update(scene.table.get("task") or Styled("\n").join(lines))

    def show_times(self, times: str) -> None:
        self._times.update(times)
        self._times.display = bool(times)

    def show_status(self, status: str) -> None:
        self._status.update(status)

    def show_notice(self, lines: Sequence[str]) -> None:
        self._notice.update("\n".join(lines))
        self._notice.display = any(lines)

    def show_menu(self, entries: Mapping[str, str], *, is_ready: bool) -> None:
        """If it `is_ready`, Enter chooses the first entry."""
        self.listed = list(entries)
        self.menu.set_options(map(self._wrapped, entries.values()))
        self.menu.highlighted = 0 if entries and is_ready else None
        self.menu.display = bool(entries)

    def show_news(self, session: Session) -> None:
        """The latest step stands out. Where moves are numbered, their list takes the older news' place."""
        recent, latest, table = session.state["recent"], session.state["events"], session.state["table"]
        lines = [event["text"] for event in recent] or [session.aim]
        older = len(recent) - len(latest)
        if table.get("notation"):
            listed = [*numbered_moves(table), *filter(None, [table["opening_name"]])]
            lines, older = listed + lines[older:], len(listed)
        styled = (
            Styled(self._wrapped(line), "dim" if index < older else "") for index, line in enumerate(lines)
        )
        self._news.update(Styled("\n").join(styled))

    @property
    def _width(self) -> int:
        return self._players.size.width or _WIDTH_UNTIL_MEASURED

    def _style(self, ink: Ink) -> Style:
        return style_of(ink._replace(ground=GROUND) if ink.ground == palette.FELT else ink, self._colour)

    def _wrapped(self, entry: str) -> str:
        """Its later lines are indented, so that entries can be told apart."""
        return textwrap.fill(entry, max(self._width - 1, 10), subsequent_indent="  ")
