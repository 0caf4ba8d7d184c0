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
        ("convert club.pgn club.pgn --force", "Not every game can be read, so club.pgn is left as it was."),
        ("convert club.pgn ./club.pgn --force --game 1", "would lose some of what it holds"),
        ("convert club.pgn all.json", "A record holds one game."),
        ("convert club.pgn all.pdn", "Chess cannot be saved as 'pdn'."),
        ("convert club.pgn all.txt", "must end in one of: .json, .pgn, .pdn, .mat, .fen, .gnubg, .xgid."),
        ("convert club.pgn one.pgn --game 4", "The file holds 3 games."),
        ("convert club.pgn nowhere/all.pgn", "cannot be written"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(command, told, tmp_path):
    done = run(command)
    assert (done.exit_code, told in done.stderr) == (2, True)
    assert [(path.name, path.read_text("cp1250")) for path in tmp_path.iterdir()] == [("club.pgn", CLUB)]


def test_no_existing_file_is_replaced_by_some_of_the_games(tmp_path):
    (tmp_path / "old.pgn").write_text("1. c4 *")
    done = run("convert club.pgn old.pgn --force")
    assert (done.exit_code, (tmp_path / "old.pgn").read_text()) == (2, "1. c4 *")
    assert done.stderr.startswith(FAULT)


def test_a_file_converted_over_itself_keeps_all_that_it_held(tmp_path):
    path = tmp_path / "notes.pgn"
    path.write_text(
        'Our club\n[Site "Brno"]\n1. e4! {best} (1. d4 $2) 1-0 Well done\nRound two\n1. c4 *\nBye'
    )
    assert run("convert notes.pgn notes.pgn --force").exit_code == 0
    text = path.read_text()
    assert '[Site "Brno"]' in text
    assert "{Our club} 1. e4! {best} (1. d4 $2) {Well done} 1-0" in text
    assert "{Round two} 1. c4 {Bye} *" in text
    assert run("convert notes.pgn notes.pgn --force").exit_code == 0
    assert path.read_text() == text


def test_a_file_whose_encoding_is_guessed_is_not_written_over(tmp_path):
    joined = '[White "Dvořák"]\n1. e4 *\n'.encode() + '[White "Müller"]\n1. d4 *\n'.encode("cp1252")
    (tmp_path / "joined.pgn").write_bytes(joined)
    result = run("convert joined.pgn joined.pgn --force")
    assert (result.exit_code, (tmp_path / "joined.pgn").read_bytes()) == (2, joined)
    assert "not in UTF-8" in result.stderr


@pytest.mark.parametrize(
    ("name", "text"), [("a.fen", "1. e4 *"), ("b.fen", "7k/8/8/8/8/8/8/KR6 w - - bm Rb7;")]
)
def test_a_file_is_not_written_over_in_a_format_that_holds_less(name, text, tmp_path):
    (tmp_path / name).write_text(text)
    assert run(f"convert {name} {name} --force").exit_code == 2
    assert (tmp_path / name).read_text() == text


def test_a_double_forfeit_is_not_called_a_draw(tmp_path):
    (tmp_path / "none.pgn").write_text('[Result "0-0"] 0-0')
    assert run("read none.pgn").stdout == "1  Chess · Both players lose by forfeit.\n"
