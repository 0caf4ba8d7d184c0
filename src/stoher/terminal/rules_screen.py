"""The rules and the keys, laid over the table."""

from typing import ClassVar

from rich.markdown import Markdown
from rich.theme import Theme
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Footer, Static

from stoher.drawing.palette import GOLD
from stoher.engine import Text
from stoher.terminal.commands import COMMANDS, word_for
from stoher.terminal.printing import rules_page
from stoher.terminal.session import Session

_KEYS = (
    Text("Click a piece, a die, a box or a match. Or go to it with the arrows, and press Space."),
    Text("Enter chooses from the list, and Tab goes between the board, the list and the line for typing."),
    Text("Esc puts down whatever you have picked up."),
)
_HEADINGS = Theme(dict.fromkeys(["markdown.h2", "markdown.h3", "markdown.block_quote"], f"bold {GOLD}"))


class RulesScreen(ModalScreen[None]):
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "app.quit", show=False)]

    def __init__(self, session: Session, keys_first: bool) -> None:
        super().__init__()
        self._session, self._keys_first = session, keys_first
        self._bindings.key_to_bindings["escape"] = [Binding("escape", "dismiss", session.say(Text("Close")))]

    def on_mount(self) -> None:
        self.app.console.push_theme(_HEADINGS)

    def on_unmount(self) -> None:
        self.app.console.pop_theme()

    def compose(self) -> ComposeResult:
        say, language = self._session.say, self._session.language
        typed = (
            f"`{word_for(name, language)}` {say(each.does)}"
            for name, each in COMMANDS.items()
            if name != "board"
        )
        heading = say(Text("Keys and words"))
        keys = "\n- ".join([f"## {heading}\n", *map(say, _KEYS), *typed])
        pages = [rules_page(self._session.rules, language, self._session.settings), keys]
        with VerticalScroll():
            yield Static(Markdown("\n\n".join(pages[::-1] if self._keys_first else pages)))
        yield Footer(show_command_palette=False, compact=True)
