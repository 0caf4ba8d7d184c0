"""The household in the data folder."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from stoher.cli import app
from tests.app.household.test_file import FORMAT_1

EVA_AND_JAN = ["--seats", "human,human", "--names", "Eva,Jan", "--option", "first=0"]


@pytest.fixture
def run(tmp_path):
    def command(*arguments, lines=(), code=0):
        given = [*map(str, arguments), "--data", str(tmp_path / "data"), "--lang", "en"]
        result = CliRunner().invoke(
            app, given, input="".join(f"{line}\n" for line in lines), env={"COLUMNS": "200"}
        )
        assert result.exit_code == code, result.output
        return re.sub(r"[ \t]+", " ", result.output).replace(" \n", "\n")

    return command


def test_a_game_that_is_resumed_counts_once_and_keeps_its_marks(run, tmp_path):
    run("play", "morris", *EVA_AND_JAN, lines=["a1", "undo", "a4"])
    run("play", "--resume")
    run("family", "--rename", "eva", "Máma")
    run("play", "--resume", lines=["a1"])
    assert len(run("history", "--unfinished").splitlines()) == 2
    assert "Jan wins!" in run("play", "--resume", lines=["resign"])
    assert "Máma 1 0 0\nJan 1 1 0\n\nMáma 0 : 1 Jan" in run("family")
    [row] = run("history", "--person", "máma", "--game", "morris").splitlines()[1:]
    assert row.endswith("Máma, Jan Jan wins! (undo)")
    assert "no games to list" in run("history", "--unfinished")
    assert not list((tmp_path / "data" / "unfinished").iterdir())


def test_a_game_that_is_resumed_against_another_player_is_still_one_game(run):
    run("play", "morris", *EVA_AND_JAN, lines=["a1", "a4"])
    run("play", "--resume", "--level", "easy")
    assert len(run("history", "--unfinished").splitlines()) == 2


def test_the_ending_tells_of_a_medal(run):
    options = [
        "--level",
        "easy",
        "--names",
        "Eva",
        "--real-dice",
        "--option",
        "target=2",
        "--option",
        "first=0",
    ]
    assert "Eva earns a medal: Chick!" in run("play", "pig", *options, lines=["roll", "6", "hold"])
    assert "Eva 1 1 0 Chick 1" in run("family")


def test_a_file_from_a_browser_is_merged_played_on_and_saved(run, tmp_path):
    assert "People: 3. Games: 4." in run("family", "--open", FORMAT_1)
    assert "is here already" in run("family", "--open", FORMAT_1)
    game = run("history", "--unfinished").splitlines()[1].split()[0]
    run("history", game, lines=["g1f3"])
    assert "Babička wins!" in run(
        "history", run("history", "--unfinished").splitlines()[1][:8], lines=["resign"]
    )
    run("family", "--join", "Babička", "Ája", "--remove", "<b>Táta</b>", "--save", tmp_path / "all.json")
    assert "--force" in run("family", "--save", tmp_path / "all.json", code=2)
    assert json.loads((tmp_path / "all.json").read_text())["stoher_household"] == 1
    assert "Babička 4 3 0 Fox 1\n\nPerson Game Record\nBabička Chicago, Real dice 5" in run("family")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["family", "--remove", "Ota"], "Nobody in the family is called 'Ota'"),
        (["family", "--open", "missing.json"], "cannot be read"),
        (["family", "--open", __file__], "not a file from"),
        (["history", "zz"], "No one game has the id"),
    ],
)
def test_a_mistake_is_explained(run, arguments, reason):
    assert reason in run(*arguments, code=2)


def test_a_damaged_or_newer_household_is_left_alone_and_does_not_stop_a_game(run, tmp_path):
    run("family", "--add", "Eva")
    file = tmp_path / "data" / "household.sqlite"
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 2")
    assert "newer version" in run("family", code=2)
    file.write_text("This is not a database. " * 9)
    told = run("play", "morris", *EVA_AND_JAN, lines=["a1"])
    assert "The family cannot be kept in" in told
    assert "Eva wins!" in run("play", "--resume", lines=["resign"])
    assert file.read_text().startswith("This is not")


def test_a_hint_counts_even_if_the_game_is_left_before_the_next_move(run):
    run("play", "morris", *EVA_AND_JAN, lines=["a1"])
    run("play", "--resume", lines=["hint"])
    run("play", "--resume", lines=["resign"])
    assert run("history").strip().endswith("Eva wins! (hints)")


def test_rules_are_saved_read_played_by_and_removed(run):
    assert "saved as" in run("rules", "pig", "--option", "target=30", "--save", "Krátká")
    assert "to bank 30 points wins" in run("rules", "pig", "--preset", "krátká")
    assert "to bank 30 points wins" in run("play", "pig", "--preset", "Krátká", *EVA_AND_JAN, lines=["rules"])
    assert "Its presets are: box, Krátká." in run("play", "pig", "--preset", "czech", code=2)
    run("rules", "pig", "--remove", "Krátká")
    assert "Its presets are: box." in run("rules", "pig", "--preset", "Krátká", code=2)


def test_a_small_child_is_marked_and_unmarked(run):
    assert "Small children: Ája\n" in run("family", "--add", "Ája", "--add", "Jan", "--child", "ája")
    assert "Small children" not in run("family", "--not-child", "Ája")
    assert "Nobody in the family is called" in run("family", "--child", "Eva", code=2)


def test_a_head_start_is_told_kept_and_marked(run):
    told = "Eva has a head start: 19 points."
    assert told in run("play", "pig", *EVA_AND_JAN, "--option", "head_start=2,0", lines=["resign"])
    assert told in run("play", "pig", *EVA_AND_JAN, lines=["resign"])
    assert "head start of Eva: --option head_start=3,0" in run(
        "play", "goose", *EVA_AND_JAN, lines=["resign"]
    )
    assert run("history").count("(head start: Eva)") == 3


def test_an_unaided_seat_stays_so_when_its_game_is_resumed(run):
    run("play", "morris", *EVA_AND_JAN, "--unaided", "1", lines=["a1"])
    assert "Jan plays without hints or undo." in run("play", "--resume", lines=["hint"], code=1)


@pytest.mark.parametrize(
    ("name", "title"), [("kostky", "11 · Farkle"), ("Žravá dáma", "9 · Giveaway draughts")]
)
def test_a_name_that_means_a_preset_brings_it(run, name, title):
    assert title in run("rules", name)
    assert title in run("play", name, *EVA_AND_JAN)
    assert title not in run("rules", name, "--preset", "box")
