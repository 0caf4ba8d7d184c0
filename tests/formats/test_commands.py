import pytest
from typer.testing import CliRunner

import stoher
from stoher.cli import app

CLUB = '[White "Dvořák"] [Event "Přebor"] 1. e4 e5 1-0\n1. e4 e4 *\n1. d4 *'
FAULT = "Game 2: Move 1, 'e4', cannot be played. None of your pieces can make that move.\n"


@pytest.fixture(autouse=True)
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club.pgn").write_text(CLUB, encoding="cp1250")


def run(command):
    return CliRunner().invoke(app, f"{command} --lang en", catch_exceptions=False)


def test_read_lists_the_good_games_and_tells_of_the_bad():
    done = run("read club.pgn")
    assert done.stdout == "1  Chess · Dvořák – ? · Přebor · Dvořák wins!\n3  Chess · Player 2 is to move.\n"
    assert (done.exit_code, done.stderr) == (1, FAULT)


def test_convert_saves_all_that_can_be_read_or_one_game(tmp_path):
    done = run("convert club.pgn tidy.pgn")
    assert (done.exit_code, done.stdout, done.stderr) == (1, "2 games are saved in tidy.pgn.\n", FAULT)
    assert run("read tidy.pgn").exit_code == 0
    assert run("convert club.pgn one.json --game 1").exit_code == 0
    assert stoher.load((tmp_path / "one.json").read_bytes()).winners == [0]
    assert run("convert one.json tidy.pgn --force").exit_code == 0
    assert len(stoher.read_games("tidy.pgn")) == 1


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("read none.pgn", "none.pgn cannot be read"),
        ("convert club.pgn club.pgn", "already exists"),
        ("convert club.pgn all.json", "A record holds one game."),
        ("convert club.pgn all.pdn", "Chess cannot be saved as 'pdn'."),
        ("convert club.pgn all.txt", "must end in one of: .json, .pgn, .pdn, .mat, .fen."),
        ("convert club.pgn one.pgn --game 4", "The file holds 3 games."),
        ("convert club.pgn nowhere/all.pgn", "cannot be written"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(command, told, tmp_path):
    done = run(command)
    assert (done.exit_code, told in done.stderr) == (2, True)
    assert [(path.name, path.read_text("cp1250")) for path in tmp_path.iterdir()] == [("club.pgn", CLUB)]
