"""What a person does to the match, at the screen or in the dialogue alike."""

import re
from collections.abc import Callable
from pathlib import Path

from stoher import formats
from stoher.engine import Counted, Faces, Refusal, Text, quoted
from stoher.terminal.sitting import Sitting

_FACES = re.compile(r"[0-9][0-9 ,-]*")


class Hands:
    """Plays a person's actions. With real dice, one that throws must wait until its faces are typed."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._waiting: tuple[str, int] | None = None
        self._files: set[Path] = set()  # Those that may be written over.

    @property
    def question(self) -> Text | None:
        if not self._waiting:
            return None
        return Counted(
            "Throw {n} die, and type its face.", "Throw {n} dice, and type their faces.", self._waiting[1]
        )

    def play(self, typed: str) -> None:
        sitting, actions = self.sitting, self.sitting.actions
        if not (sitting.real_dice and actions):
            sitting.play(typed)
        elif _FACES.fullmatch(typed) and (self._waiting or len(actions) == 1):
            self._throw(
                self._waiting[0] if self._waiting else actions[0], tuple(map(int, re.findall(r"\d", typed)))
            )
        else:
            action = sitting.match.checked_action(typed)
            needed = sitting.match.dice_needed(action)
            self._waiting = (action, needed) if needed else None
            if not needed:
                sitting.play(action)

    def change(self, command: str, rest: str) -> bool:
        """Obey a command that changes the match. Return whether it was one of those."""
        changes: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "resign": self.sitting.resign,
            "concede": lambda: self.sitting.concede(rest),
            "draw": self.sitting.offer_draw,
            "again": self._again,
        }
        if command not in changes:
            return False
        changes[command]()
        self.put_down()
        return True

    def put_down(self) -> None:
        """Give up the throw that is waiting, if one is."""
        self._waiting = None

    def save(self, name: str) -> Text:
        try:
            path = Path(name.strip("\"'") or self.usual_file()).expanduser()
            is_anothers = path.exists() and path not in self._files
        except (OSError, RuntimeError):
            path = None
        if path is None or not str(path).isprintable():
            raise Refusal(Text("{name} cannot be the name of a file.", name=quoted(name)))
        self._files.add(path)
        if is_anothers:
            raise Refusal(Text("{path} is there already. Save again to replace it.", path=path))
        formats.write_file(path, [self.sitting.match])
        return Text("Saved as {path}.", path=path)

    def usual_file(self) -> str:
        return formats.file_name(self.sitting.match.rules, self.sitting.match.names, formats.RECORD)

    def _undo(self) -> None:
        if not self._waiting:  # Else it is enough to put the dice down.
            self.sitting.undo()

    def _again(self) -> None:
        self.sitting = self.sitting.again()
        self._files.clear()

    def _throw(self, action: str, faces: Faces) -> None:
        needed = self.sitting.match.dice_needed(action)
        if len(faces) < needed or not set(faces) <= set(range(1, 7)):
            raise Refusal(Counted("Type {n} face from 1 to 6.", "Type {n} faces from 1 to 6.", needed))
        self.sitting.play(action, faces)
        self._waiting = None
