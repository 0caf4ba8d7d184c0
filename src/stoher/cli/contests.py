"""The commands that set computer players against each other."""

from typing import Annotated

import typer

from stoher.cli.language import _, speaking
from stoher.cli.parameters import AsCsv, AsJson, ContestSeed, GameName, Jobs, Language, Options, Preset
from stoher.terminal.arguments import listed, with_bots_installed
from stoher.words.names import game_called, preset_called


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(min=1, help=_("How many games to play."))] = 100,
    bots: Annotated[
        str | None,
        typer.Option(
            help=_("One for each seat, with commas: easy, medium (default), hard, best, random or a bot.")
        ),
    ] = None,
    seed: ContestSeed = None,
    preset: Preset = None,
    option: Options = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    lang: Language = None,
) -> None:
    from stoher.contests import simulation, workers
    from stoher.terminal import results
    from stoher.terminal.house_rules import chosen_options

    with speaking(lang) as language:
        rules, form = game_called(game), results.chosen_form(as_json, as_csv)
        seats = with_bots_installed(listed(bots)) or ["medium"] * rules.usual_players()
        options = chosen_options(rules, len(seats), preset or preset_called(rules, game), option or [])
        with results.progress_bar(games) as advance:
            found = simulation.simulate(
                rules, seats, games, seed, options, jobs=jobs or workers.cores(), after_each=advance
            )
        results.print_simulation(rules, seats, found, form, language)


def tournament(
    game: GameName,
    bots: Annotated[
        str, typer.Option(help=_("With commas: levels, random, installed bots or module:function."))
    ] = "easy,medium,hard,best",
    games: Annotated[int, typer.Option(min=1, help=_("How many games each pair plays."))] = 100,
    seed: ContestSeed = None,
    preset: Preset = None,
    option: Options = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    lang: Language = None,
) -> None:
    from stoher.contests import tournament, workers
    from stoher.terminal import results
    from stoher.terminal.house_rules import chosen_options

    with speaking(lang) as language:
        rules, form = game_called(game), results.chosen_form(as_json, as_csv)
        entrants = with_bots_installed(listed(bots)) or []
        options = chosen_options(rules, 2, preset or preset_called(rules, game), option or [])
        with results.progress_bar(tournament.games_in_all(entrants, games)) as advance:
            standings = tournament.tournament(
                rules, entrants, games, seed, options, jobs=jobs or workers.cores(), after_each=advance
            )
        results.print_tournament(rules, standings, form, language)
