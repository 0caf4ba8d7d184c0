"""The commands for serving, listing and playing the games."""

from typing import Annotated

import typer

from stoher import words
from stoher.cli.language import _, speaking
from stoher.cli.parameters import (
    Data,
    Database,
    GameName,
    Lan,
    Language,
    NoBrowser,
    Options,
    Plain,
    Port,
    Preset,
    game_ids,
    level_names,
    show_version,
)
from stoher.engine import Match
from stoher.registry import daily_games
from stoher.terminal.arguments import listed, with_bots_installed
from stoher.words.names import game_called, preset_called


def box(
    context: typer.Context,
    port: Port = None,
    data: Data = None,
    database: Database = None,
    lan: Lan = False,
    no_browser: NoBrowser = False,
    lang: Language = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help=_("Show the version and exit.")),
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        serve(port, data, database, lan, no_browser=no_browser, lang=lang)
    else:
        # An option given before the command means the same as after it.
        given = {name: value for name, value in context.params.items() if value is not None}
        context.default_map = {context.invoked_subcommand: given}


def serve(
    port: Port = None,
    data: Data = None,
    database: Database = None,
    lan: Lan = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help=_("The address at which a reverse proxy offers the games.")),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help=_("A reverse proxy on another machine. May be repeated.")),
    ] = None,
    no_browser: NoBrowser = False,
    lang: Language = None,
) -> None:
    from stoher.server import launch
    from stoher.server.guards import site

    with speaking(lang) as language:
        proxies = [*site.LOOPBACK, *map(site.checked_proxy, proxy or [])]
        launch.serve(
            port,
            database or data,
            site.Site(lan, public_url and site.checked_public_url(public_url), proxies),
            not no_browser,
            lambda line: typer.echo(words.worded(line, words.speaker(language))),
        )


def list_games(lang: Language = None) -> None:
    from stoher.terminal.printing import print_games

    with speaking(lang) as language:
        print_games(language)


def play(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME", help=_("A number, an id, a name, or a saved file."), autocompletion=game_ids
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=1, help=_("How many play, the computer included."))
    ] = None,
    level: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=_("The computer's: easy, medium (default), hard, best or a bot."),
            autocompletion=level_names,
        ),
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="LIST", help=_("For each seat, with commas: human, a level or a bot.")),
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="LIST", help=_("The players' names, with commas."))
    ] = None,
    preset: Preset = None,
    option: Options = None,
    seed: Annotated[int | None, typer.Option(help=_("The same seed throws the same dice."))] = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help=_("Throw your own dice, and type them in."))
    ] = False,
    unaided: Annotated[
        str | None,
        typer.Option(metavar="LIST", help=_("The seats, counted from 0, that get no hints and no undo.")),
    ] = None,
    clock: Annotated[
        str | None,
        typer.Option(metavar="TIME", help=_("Minutes + seconds a turn: 3+2, or 5/2+3 for each seat.")),
    ] = None,
    delay: Annotated[
        int | None, typer.Option(metavar="SECONDS", help=_("With a clock: the free seconds in each turn."))
    ] = None,
    plain: Plain = False,
    resume: Annotated[
        bool, typer.Option("--resume", help=_("Go on with the latest unfinished game."))
    ] = False,
    number: Annotated[
        int | None, typer.Option("--game", metavar="N", help=_("Which game of a file of many."))
    ] = None,
    data: Data = None,
    lang: Language = None,
) -> None:
    from stoher.terminal import clocks, playing

    with speaking(lang) as language:
        with_bots_installed([level or "", *(listed(seats) or ())])
        given = playing.PlayOptions(
            players,
            level,
            listed(seats),
            listed(names),
            option or [],
            seed,
            real_dice,
            resume,
            number,
            preset,
            listed(unaided) or (),
            clocks.control_from(clock, delay),
        )
        exit_code = playing.play(game, given, data, plain, language)
    raise typer.Exit(exit_code)


def daily(
    date: Annotated[
        str,
        typer.Argument(metavar="DATE", show_default=False, help=_("Such as 2027-01-31. By default, today.")),
    ] = "today",
    dice: Annotated[
        bool, typer.Option("--dice", help=_("Play the day's Yacht, and not its puzzle."))
    ] = False,
    plain: Plain = False,
    data: Data = None,
    lang: Language = None,
) -> None:
    from stoher.terminal import playing

    with speaking(lang) as language:
        game = next(game for game in daily_games() if game.has_dice == dice)
        exit_code = playing.play(
            game.id, playing.PlayOptions(options=[f"date={date}"]), data, plain, language
        )
    raise typer.Exit(exit_code)


def rules(
    game: GameName,
    preset: Preset = None,
    option: Options = None,
    players: Annotated[
        int | None, typer.Option(min=1, help=_("How many play, the computer included."))
    ] = None,
    save: Annotated[
        str | None, typer.Option(metavar="NAME", help=_("Keep these rules as the family's, for --preset."))
    ] = None,
    remove: Annotated[str | None, typer.Option(metavar="NAME", help=_("Remove saved rules."))] = None,
    data: Data = None,
    lang: Language = None,
) -> None:
    from stoher.terminal import house_rules
    from stoher.terminal.printing import print_rules

    with speaking(lang) as language:
        found = game_called(game)
        players = players or found.usual_players()
        options = house_rules.chosen_options(
            found, players, preset or preset_called(found, game), option or [], data
        )
        if remove is not None:
            house_rules.remove(found, remove, data, language)
        if save is not None:
            house_rules.save(found, save, players, options, data, language)
        if save is None and remove is None:
            print_rules(found, language, found.settings(Match(found, players, options).options, players))
