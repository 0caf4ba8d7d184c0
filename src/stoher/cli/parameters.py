"""The arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from stoher.cli.language import _
from stoher.registry import all_games


def game_ids(incomplete: str) -> list[str]:
    return [game.id for game in all_games() if game.id.startswith(incomplete)]


def level_names(incomplete: str) -> list[str]:
    from stoher.ai import LEVELS

    return [level for level in LEVELS if level.startswith(incomplete)]


def show_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        typer.echo(f"stoher {metadata.version('stoher')}")
        raise typer.Exit


GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=_("The game's number, id or name."), autocompletion=game_ids)
]
Options = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help=_("An option of the game. May be repeated."))
]
Preset = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=_("A set of options: box, czech, or rules that the family has saved.")),
]
GameFile = Annotated[Path, typer.Argument(metavar="FILE", help=_("A file of games."))]
Language = Annotated[
    Literal["cs", "en"] | None, typer.Option(help=_("The language. By default it follows the locale."))
]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help=_("By default the first free one from 8100, which is then kept.")),
]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help=_("Where games are saved. By default, your data folder."))
]
Database = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="STOHER_DATABASE", help=_("Save games in postgresql://… instead.")),
]
Lan = Annotated[bool, typer.Option("--lan", help=_("Let other devices on your network join."))]
ContestSeed = Annotated[int | None, typer.Option(help=_("The same seed plays the same games."))]
Jobs = Annotated[int | None, typer.Option(min=1, help=_("How many cores to use. By default, all."))]
AsJson = Annotated[bool, typer.Option("--json", help=_("Print JSON."))]
AsCsv = Annotated[bool, typer.Option("--csv", help=_("Print CSV."))]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=_("Do not open the browser."))]
Plain = Annotated[bool, typer.Option("--plain", help=_("Line by line, for screen readers and scripts."))]
