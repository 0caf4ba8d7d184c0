import json
import socket

import pytest
from typer.testing import CliRunner

import stoher
from stoher.cli import app
from stoher.server import launch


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
        ("rules yahct", "There is no game 'yahct'. The games are: yacht"),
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
