"""What typed lines do to the game, at the screen and in the dialogue alike."""

import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from stoher import formats
from stoher.engine import Counted, Refusal, Text, quoted
from stoher.terminal.session import Session

_FACES = re.compile(r"[0-9][0-9 ,-]*")


class _Throw(NamedTuple):
    action: str
    dice: int


class InputHandler:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._pending: _Throw | None = None  # With real dice, it waits until its faces are typed.
        self._may_replace: set[Path] = set()

    @property
    def question(self) -> Text | None:
        if not self._pending:
            return None
        return Counted(
            "Throw {n} die, and type its face.", "Throw {n} dice, and type their faces.", self._pending.dice
        )

    async def play(self, typed: str) -> None:
        """An action, or the faces of real dice."""
        session, actions = self._session, self._session.state["actions"]
        if not (session.state["real_dice"] and actions):
            await session.play(typed)
        elif _FACES.fullmatch(typed) and (self._pending or len(actions) == 1):
            await self._throw(self._pending.action if self._pending else actions[0], typed)
        elif dice := await session.dice_needed(typed):
            self._pending = _Throw(typed, dice)
        else:
            await session.play(typed)
            self._pending = None

    async def change(self, command: str, rest: str) -> bool:
        """Run a command that changes the game. Return whether it was one of those."""
        changes: dict[str, Callable[[], Awaitable[None]]] = {
            "undo": self._undo,
            "resign": self._session.resign,
            "concede": lambda: self._session.concede(rest.lower() or "single"),
            "draw": self._session.offer_draw,
            "pause": self._session.switch_pause,
            "again": self._again,
        }
        if command not in changes:
            return False
        await changes[command]()
        self.cancel_throw()
        return True

    def cancel_throw(self) -> None:
        self._pending = None

    async def save(self, name: str) -> Text:
        try:
            path = Path(name.strip("\"'") or self.default_file_name()).expanduser()
            needs_warning = path.exists() and path not in self._may_replace
        except (OSError, RuntimeError):
            path = None
        if path is None or not str(path).isprintable():
            raise Refusal(Text("{name} cannot be the name of a file.", name=quoted(name)))
        self._may_replace.add(path)
        if needs_warning:
            raise Refusal(Text("{path} is there already. Save again to replace it.", path=path))
        record = await self._session.record()
        formats.write_file(path, [formats.entry_in(record.encode(), "", 1).open().match])
        return Text("Saved as {path}.", path=path)

    def default_file_name(self) -> str:
        return formats.file_name(self._session.rules, self._session.state["given_names"], formats.RECORD)

    async def _undo(self) -> None:
        if not self._pending:  # Otherwise it is enough to cancel the throw.
            await self._session.undo()

    async def _again(self) -> None:
        await self._session.rematch()
        self._may_replace.clear()

    async def _throw(self, action: str, typed: str) -> None:
        faces = [int(digit) for digit in re.findall(r"\d", typed)]
        needed = await self._session.dice_needed(action)
        if len(faces) < needed or not set(faces) <= set(range(1, 7)):
            raise Refusal(Counted("Type {n} face from 1 to 6.", "Type {n} faces from 1 to 6.", needed))
        await self._session.play(action, faces)
        self._pending = None
