"""The `stoher` command. Each subcommand imports what it needs, so that the others start quickly."""

import io
import json
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from stoher import words
from stoher.engine import Game, Refusal, Text, quoted
from stoher.games import find_game

USAGE_ERROR = 2

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

GameName = Annotated[str, typer.Argument(metavar="GAME", help="The game's id or number.", show_default=False)]
Language = Annotated[
    Literal["cs", "en"] | None, typer.Option(help="The language. By default it follows the locale.")
]
Port = Annotated[int | None, typer.Option(min=0, max=65535, help="By default, the first free one from 8100.")]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where games are saved. By default, your data folder.")
]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="STOHER_DATABASE", help="Save games in postgresql://… instead."),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let other devices on your network join.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]


@app.callback(invoke_without_command=True)
def box(
    context: typer.Context,
    port: Port = None,
    data: Data = None,
    database: Database = None,
    lan: Lan = False,
    no_browser: NoBrowser = False,
    lang: Language = None,
) -> None:
    """Board games, dice games and matchstick puzzles. With no command, serve them and open the browser."""
    if context.invoked_subcommand is None:
        serve(port, data, database, lan, no_browser=no_browser, lang=lang)
    else:
        # An option given before the command means the same as after it.
        given = {name: value for name, value in context.params.items() if value is not None}
        context.default_map = {context.invoked_subcommand: given}


@app.command()
def serve(
    port: Port = None,
    data: Data = None,
    database: Database = None,
    lan: Lan = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address at which a reverse proxy offers the games.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A reverse proxy on another machine. May be repeated."),
    ] = None,
    no_browser: NoBrowser = False,
    lang: Language = None,
) -> None:
    """Serve the games on this computer, and open the browser."""
    from stoher.server import launch, site

    with _speaking(lang) as language:
        proxies = [*site.LOOPBACK, *map(site.checked_proxy, proxy or [])]
        launch.serve(
            port,
            database or data,
            site.Site(lan, public_url and site.checked_public_url(public_url), proxies),
            not no_browser,
            lambda line: typer.echo(words.worded(line, words.speaker(language))),
        )


@app.command("list")
def list_games(lang: Language = None) -> None:
    """List the games."""
    from stoher.terminal.printing import print_games

    with _speaking(lang) as language:
        print_games(language)


@app.command()
def rules(game: GameName, lang: Language = None) -> None:
    """Show a game's rules and options."""
    from stoher.terminal.printing import print_rules

    with _speaking(lang) as language:
        print_rules(find_game(game), language)


@app.command()
def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    bots: Annotated[
        str | None,
        typer.Option(help="One for each seat, with commas: easy, medium (default), hard, best or random."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same games.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option of the game. May be repeated.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    lang: Language = None,
) -> None:
    """Let the computer play against itself.

    For example: stoher simulate pig --bots best,easy --option target=50
    """
    from stoher.bots import simulation
    from stoher.terminal.printing import print_results

    with _speaking(lang) as language:
        chosen = find_game(game)
        seats = (
            ["medium"] * chosen.usual_players() if bots is None else [bot.strip() for bot in bots.split(",")]
        )
        results = simulation.simulate(chosen, seats, games, seed, _typed_options(chosen, option or []))
        if as_json:
            typer.echo(json.dumps(asdict(results)))
        else:
            print_results(chosen, seats, results, language)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console that lacks "ř" should not stop the show.
    app(prog_name="stoher")


@contextmanager
def _speaking(chosen: str | None) -> Iterator[str]:
    """The user's language, in which any refusal is told before the command exits."""
    language = chosen or _locale_language()
    try:
        yield language
    except Refusal as refusal:
        typer.echo(words.speaker(language).say(refusal.reason), err=True)
        raise typer.Exit(USAGE_ERROR) from None


def _locale_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, and calls its locale "Czech_Czechia".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "cs" if name.lower().startswith(("cs", "czech")) else "en"


def _typed_options(game: type[Game], typed: list[str]) -> dict[str, object]:
    declared = game.options()
    options = {}
    for setting in typed:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise Refusal(Text("Write an option as NAME=VALUE, not {value}.", value=quoted(setting)))
        options[name] = declared[name].read(value) if name in declared else value
    return options
