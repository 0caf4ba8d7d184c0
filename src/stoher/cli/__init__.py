"""The `stoher` command. Each subcommand imports what it needs, so that the others start quickly."""

import io
import sys
from collections.abc import Callable

import typer

from stoher.cli import contests, family, files, games
from stoher.cli.help import Command, Group, examples
from stoher.cli.language import _

app = typer.Typer(
    cls=Group, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.callback(
    invoke_without_command=True,
    help=_(
        "Board games, dice games and matchstick puzzles. With no command, serve them and open the browser."
    ),
    epilog=examples(
        [
            "stoher",
            "stoher list",
            "stoher rules yacht --lang cs",
            "stoher play chess",
            "stoher simulate pig --bots best,easy",
        ]
    ),
)(games.box)


def _add(name: str, function: Callable[..., None], summary: str, lines: list[str]) -> None:
    app.command(name, cls=Command, help=summary, epilog=examples(lines))(function)


_add(
    "serve",
    games.serve,
    _("Serve the games on this computer, and open the browser."),
    ["stoher serve --lan", "stoher serve --port 8080 --no-browser"],
)
_add("list", games.list_games, _("List the games."), ["stoher list --lang cs"])
_add(
    "play",
    games.play,
    _("Play in the terminal. Ctrl+C keeps the game."),
    [
        "stoher play chess --level easy",
        'stoher play "Člověče, nezlob se" --players 4 --lang cs',
        "stoher play yacht --seats human,human --names Eva,Jan --real-dice",
        "stoher play 52 --plain",
        "stoher play --resume",
        "stoher play games.pgn --game 3",
    ],
)
_add(
    "daily",
    games.daily,
    _("Play the puzzle of the day, or Yacht with the day's dice."),
    ["stoher daily", "stoher daily 2027-01-31", "stoher daily --dice"],
)
_add(
    "rules",
    games.rules,
    _("Show a game's rules and options."),
    [
        "stoher rules 21",
        "stoher rules dáma --preset czech --lang cs",
        "stoher rules pig --option target=50 --save Short",
    ],
)
_add(
    "family",
    family.family,
    _("Show the family's results, change its people, or save everything."),
    ["stoher family", "stoher family --rename Eva Babička", "stoher family --save family.json"],
)
_add(
    "history",
    family.history,
    _("List the family's games, or open one."),
    ["stoher history --person Eva --game yacht", "stoher history 3fa85f64"],
)
_add(
    "simulate",
    contests.simulate,
    _("Let the computer play against itself."),
    [
        "stoher simulate pig --bots best,easy --option target=50",
        "stoher simulate yacht --bots best --games 1000 --seed 1 --json",
    ],
)
_add(
    "tournament",
    contests.tournament,
    _("Let each bot play each other one, with paired dice and swapped seats."),
    [
        "stoher tournament pig --bots best,hard,easy --games 200 --seed 1",
        "stoher tournament pig --bots mybots:careful,medium --csv",
    ],
)
_add(
    "read",
    files.read,
    _("List and check the games in a file: a record, PGN, PDN, .mat or positions."),
    ["stoher read club.pgn"],
)
_add(
    "convert",
    files.convert,
    _("Save the games of a file in another format."),
    ["stoher convert chess.json game.pgn", "stoher convert club.pgn third.json --game 3"],
)


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console that lacks "ř" should not stop the show.
    app(prog_name="stoher")
