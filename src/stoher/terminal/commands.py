"""The words that can be typed besides actions. The screen and the dialogue understand the same ones."""

from typing import NamedTuple

from stoher.engine import Text
from stoher.registry.finding import folded


class Command(NamedTuple):
    czech: str
    does: Text


COMMANDS = {
    "board": Command("deska", Text("Draw the position. With “on” or “off”: before every decision, or not.")),
    "look": Command("popis", Text("Tell the position in words.")),
    "moves": Command("tahy", Text("List all that you may do.")),
    "played": Command("zápis", Text("List the moves so far, in chess, draughts and morris.")),
    "hint": Command("rada", Text("Ask what the computer would do, and why.")),
    "undo": Command("zpět", Text("Take back your last action.")),
    "time": Command("čas", Text("Tell the time on the clocks.")),
    "pause": Command("pauza", Text("Stop the clocks, or start them again.")),
    "rules": Command("pravidla", Text("Read the rules.")),
    "save": Command("uložit", Text("Save to the file that you name: .json, or .pgn, .pdn or .mat.")),
    "draw": Command("remíza", Text("Offer a draw.")),
    "resign": Command("vzdát", Text("Give up.")),
    "concede": Command(
        "uznat", Text("Give up one game of a backgammon match. Add “gammon” or “backgammon” for more.")
    ),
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
