import json
import socket
from importlib import metadata

import pytest
import typer
from typer.testing import CliRunner

import stoher
from stoher.cli import app
from stoher.registry import all_games
from stoher.server import launch
from stoher.words.names import game_called


def run(command, locale="en_GB.UTF-8"):
    environment = {"LANGUAGE": None, "LC_ALL": None, "LC_MESSAGES": None, "LANG": locale, "COLUMNS": "100"}
    return CliRunner().invoke(app, command, env=environment, catch_exceptions=False)


def test_list_has_a_line_for_each_game():
    rows = [line.split()[:2] for line in run("list").stdout.splitlines()[1:]]
    assert rows == [[str(game.number), game.id] for game in stoher.catalog()]


@pytest.mark.parametrize(
    ("command", "locale", "name"),
    [
        ("list", "cs_CZ.UTF-8", "Prase"),
        ("list", "de_DE.UTF-8", "Pig"),
        ("list --lang en", "cs_CZ.UTF-8", "Pig"),
        ("--lang cs list", "C", "Prase"),
    ],
)
def test_the_language_follows_the_locale_unless_named(command, locale, name):
    assert name in run(command, locale).stdout.split()


def test_rules_are_found_by_number_and_draw_dice_as_text():
    shown = run("rules 33 --lang cs").stdout
    assert "[4][6][3]" in shown
    assert "equal_turns" in shown
    assert "Podrobnosti" in shown


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("Člověče, nezlob se", 3),
        ("CLOVECE NEZLOB SE", 3),
        ("snakes and ladders", 8),
        ("checkers", 9),
        ("šachy", 1),
        *((name, 31) for name in ("Kbelík", "Kbelíkové kostky")),
        *((name, 32) for name in ("Vypadávaná", "Padnout")),
        *((name, 45) for name in ("Kostkový poker", "Pokerová kostka")),
    ],
)
def test_a_game_is_found_by_any_of_its_names(name, number):
    assert game_called(name).number == number


def test_no_two_games_have_one_name():
    for language in ("cs", "en"):
        assert len({game.name(language) for game in stoher.catalog()}) == len(all_games())


@pytest.mark.parametrize(
    ("name", "meant"), [("clovece", "ludo"), ("backgamon", "backgammon"), ("snakes", "snakes-and-ladders")]
)
def test_a_near_miss_is_answered_with_a_suggestion(name, meant):
    assert f"Did you mean {meant} (" in run(f"rules {name}").stderr


@pytest.mark.parametrize("name", ["101", "-1", "", "xyzzy"])
def test_a_wild_miss_is_told_what_is_allowed(name):
    with pytest.raises(ValueError, match=r"^There is no game '.*'\. Give an id or a number from 1 to 100"):
        game_called(name)


def test_version_and_completion():
    assert run("--version").stdout == f"stoher {metadata.version('stoher')}\n"
    asked = {"_STOHER_COMPLETE": "complete_bash", "COMP_WORDS": "stoher play ya", "COMP_CWORD": "2"}
    assert CliRunner().invoke(app, env=asked, prog_name="stoher").stdout.split() == ["yacht", "yartee"]


@pytest.mark.parametrize("command", ["", "serve", "list", "rules", "play", "simulate"])
def test_help_has_examples(command):
    assert f"stoher {command}" in run(f"{command} --help").stdout.partition("Examples:")[2]


@pytest.mark.slow
def test_simulate_repeats_with_a_seed_and_counts_by_seat():
    command = (
        "simulate pig --games 200 --bots random,best --seed 5 --option target=50 --option series=false --json"
    )
    results = json.loads(run(command).stdout)
    assert results == json.loads(run(command).stdout)
    assert results["games"] == sum(results["wins"]) == 200
    assert results["wins"][1] > 150
    assert results["mean_scores"][0] < results["mean_scores"][1] < 60


def test_simulate_prints_a_table_and_lets_random_play_give_up_a_puzzle():
    assert "2 games, 2 without a winner" in run("simulate 60 --games 2 --bots random --seed 1").stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rules yahct", "There is no game 'yahct'. Did you mean yacht (Yacht)?"),
        ("rules nic --lang cs", "Hra 'nic' neexistuje"),
        ("simulate morris --bots best", "players must be 2, not 1"),
        ("simulate pig --bots best,clever", "no level 'clever'"),
        ("simulate pig --option target", "NAME=VALUE"),
        ("simulate pig --option target=many", "from 1 to 10000, not 'many'"),
        ("simulate pig --option colour=red", "no option 'colour'"),
        ("simulate pig --games 0", "games"),
    ],
)
def test_bad_input_is_named_on_standard_error(command, cause):
    result = run(command)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_busy_port_is_an_error_only_if_it_was_named(monkeypatch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run(["serve", "--port", str(port), "--data", str(tmp_path)])
        assert (result.exit_code, result.stderr) == (
            2,
            f"Port {port} is busy. Name another, or leave out --port.\n",
        )
        monkeypatch.setattr(launch, "USUAL_PORTS", [port, 0])
        with launch.listen(None) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = run(["serve", "--port", "0", "--data", str(tmp_path / "file")])
    assert result.exit_code == 2
    assert "cannot be opened" in result.stderr


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands])
def test_help_speaks_czech_where_the_rest_does(command, monkeypatch):
    def shown(*arguments):
        return CliRunner().invoke(app, [*command.split(), *arguments]).stdout

    monkeypatch.setenv("LANGUAGE", "en")
    czech, english = shown("--help", "--lang", "cs"), shown("--help")
    for word in ["Usage", "Options", "Examples", "Show this", " the "]:
        assert word in english
        assert word not in czech
    monkeypatch.setenv("LANGUAGE", "cs")
    assert (shown("-h"), shown("--lang=en", "-h")) == (czech, english)
