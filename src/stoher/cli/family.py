"""The commands for the household."""

from pathlib import Path
from typing import Annotated

import typer

from stoher.cli.language import _, speaking
from stoher.cli.parameters import Data, Language, Plain


def family(
    add: Annotated[list[str] | None, typer.Option(metavar="NAME", help=_("Add a person."))] = None,
    rename: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="OLD NEW", help=_("Rename a person. Results stay theirs.")),
    ] = None,
    join: Annotated[
        tuple[str, str] | None, typer.Option(metavar="NAME DOUBLE", help=_("Make two people one, for good."))
    ] = None,
    remove: Annotated[
        str | None, typer.Option(metavar="NAME", help=_("Remove a person. Their games stay in the history."))
    ] = None,
    child: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help=_("Mark a small child, who cannot read yet."))
    ] = None,
    not_child: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help=_("Take away the mark of a small child."))
    ] = None,
    source: Annotated[
        Path | None, typer.Option("--open", metavar="FILE", help=_("Merge a file from “Save everything”."))
    ] = None,
    target: Annotated[
        Path | None, typer.Option("--save", metavar="FILE", help=_("Save the people and all their games."))
    ] = None,
    force: Annotated[bool, typer.Option("--force", help=_("Replace the target if it exists."))] = False,
    data: Data = None,
    lang: Language = None,
) -> None:
    import asyncio

    from stoher.terminal.family import Family

    with speaking(lang) as language, asyncio.Runner() as loop:
        home = Family(data, language)
        if source:
            loop.run(home.open(source))
        for name in add or ():
            loop.run(home.add(name))
        if rename:
            loop.run(home.rename(*rename))
        if join:
            loop.run(home.join(*join))
        for name in child or ():
            loop.run(home.mark_small_child(name, True))
        for name in not_child or ():
            loop.run(home.mark_small_child(name, False))
        if remove is not None:
            loop.run(home.remove(remove))
        loop.run(home.save(target, force) if target else home.print_results())


def history(
    short_id: Annotated[
        str | None,
        typer.Argument(metavar="ID", help=_("Open this game, to look at it, save it or play on.")),
    ] = None,
    person: Annotated[str | None, typer.Option(metavar="NAME", help=_("Only this person's games."))] = None,
    game: Annotated[str | None, typer.Option("--game", metavar="GAME", help=_("Only this game."))] = None,
    unfinished: Annotated[bool, typer.Option("--unfinished", help=_("List the unfinished games."))] = False,
    page: Annotated[int, typer.Option(min=1, max=10**6, metavar="N", help=_("Go further back."))] = 1,
    plain: Plain = False,
    data: Data = None,
    lang: Language = None,
) -> None:
    import asyncio

    from stoher.terminal.family import Family

    with speaking(lang) as language:
        home = Family(data, language)
        if short_id is None:
            asyncio.run(home.print_history(person, game, unfinished, page))
            return
        from stoher.terminal import playing

        exit_code = playing.play_kept(*asyncio.run(home.whole_id(short_id)), data, plain, language)
    raise typer.Exit(exit_code)
