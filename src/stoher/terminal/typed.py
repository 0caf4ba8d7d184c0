"""What a typed line means. The screen and the dialogue understand the same ones."""

import re
from pathlib import Path
from typing import NamedTuple

from stoher import formats
from stoher.engine import Counted, Faces, Refusal, Text, quoted
from stoher.games.finding import folded
from stoher.terminal.sitting import Sitting


class Command(NamedTuple):
    czech: str
    does: Text


COMMANDS = {
    "board": Command("deska", Text("Draw the position. With “on” or “off”: before every decision, or not.")),
    "look": Command("popis", Text("Tell the position in words.")),
    "moves": Command("tahy", Text("List all that you may do.")),
    "hint": Command("rada", Text("Ask what the computer would do, and why.")),
    "undo": Command("zpět", Text("Take back your last action.")),
    "rules": Command("pravidla", Text("Read the rules.")),
    "save": Command("uložit", Text("Save to the file that you name: .json, or .pgn, .pdn or .mat.")),
    "draw": Command("remíza", Text("Offer a draw.")),
    "resign": Command("vzdát", Text("Give up.")),
    "again": Command("znovu", Text("Start a new game, when this one is over.")),
    "help": Command("pomoc", Text("List these words.")),
    "quit": Command("konec", Text("Leave. An unfinished game is kept.")),
}
_NAMES = {folded(word): name for name, command in COMMANDS.items() for word in (name, command.czech)}
_NAMES |= {"exit": "quit", "q": "quit"}


def command_in(line: str) -> tuple[str | None, str]:
    """The command that a line begins with, in either language, and the rest of the line."""
    word, _, rest = line.strip().partition(" ")
    return "help" if word == "?" else _NAMES.get(folded(word)), rest.strip()


def word_for(command: str, language: str) -> str:
    return COMMANDS[command].czech if language == "cs" else command


class Hands:
    """Plays a person's actions. With real dice, one that throws must wait until its faces are typed."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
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
        sitting, actions = self._sitting, self._sitting.actions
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

    def put_down(self) -> bool:
        """Give up the throw that is waiting, if one is."""
        waiting, self._waiting = self._waiting, None
        return waiting is not None

    def undo(self) -> None:
        if not self.put_down():
            self._sitting.undo()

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
        formats.write_file(path, [self._sitting.match])
        return Text("Saved as {path}.", path=path)

    def usual_file(self) -> str:
        return f"{self._sitting.match.rules.id}.json"

    def _throw(self, action: str, faces: Faces) -> None:
        needed = self._sitting.match.dice_needed(action)
        if len(faces) < needed or not set(faces) <= set(range(1, 7)):
            raise Refusal(Counted("Type {n} face from 1 to 6.", "Type {n} faces from 1 to 6.", needed))
        self._sitting.play(action, faces)
        self._waiting = None


_FACES = re.compile(r"[0-9][0-9 ,-]*")
