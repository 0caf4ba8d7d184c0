"""`stoher play`, line by line."""

import json
import signal
import subprocess
import sys
import threading

import pytest
from typer.testing import CliRunner

import stoher
from stoher import ai
from stoher.ai import preparation
from stoher.cli import app
from stoher.engine import Text

PIG = "pig --seats human,human --option first=0"


@pytest.fixture
def play(tmp_path, monkeypatch):
    def run(arguments, lines="", code=0):
        command = f"play --lang en --data data {arguments}"
        result = CliRunner().invoke(
            app, command, input=lines.replace("; ", "\n") + "\n" * bool(lines), catch_exceptions=False
        )
        assert result.exit_code == code
        return result.stderr if code == 2 else result.stdout

    monkeypatch.chdir(tmp_path)
    return run


def kept(tmp_path):
    return list((tmp_path / "data" / "unfinished").glob("*"))


def test_a_whole_game_with_real_dice_numbers_and_mistakes(play, tmp_path):
    told = play(
        f"{PIG} --names Eva,Jan --option target=10 --real-dice", "; 7; 6; fly; 1; 55; 5; hold", code=1
    )
    assert "Throw 1 die, and type its face.\n> 7\nType 1 face from 1 to 6." in told
    assert "1. Throw (roll)\n2. Bank 6 points (hold)" in told
    assert "'fly' is not possible now" in told
    assert "Too many dice" in told
    assert "Score: Eva 11, Jan 0.\nEva wins!" in told
    assert "\x1b" not in told
    assert not kept(tmp_path)


def test_the_position_is_drawn_or_told_only_on_request(play):
    told = play("morris --seats human,human", "d2; a1; look; board")
    before, _, after = told.partition("> board")
    assert "Player 1: d2; In hand: 8." in before
    assert "|" not in before
    assert "a   b   c" in after


@pytest.mark.parametrize(
    ("game", "lines", "told"),
    [
        ("ludo", "6; enter; 3; move 1", "Player 1: 1 on square 4; 2 waiting; 3 waiting; 4 waiting."),
        ("backgammon", "31; 8/5 6/5; double; take", "Point 6: 4; Point 5: 2; The doubling cube, at 2."),
        ("yacht", "33355; score threes", "Player 1: Threes: 9."),
        ("neighbour", "112", "Player 1: Own numbers: 1, 2 and 3; 7 counters."),
        ("beetle", "1; 4; 2", "Player 1: The beetle still needs three legs, an eye, a feeler and the tail."),
        ("baseball-one-die", "1; 2; 6", "Player 1: Outs: 1; Bases with a runner: 2 and 3."),
    ],
)
def test_each_game_tells_what_a_player_has(play, game, lines, told):
    assert told in play(f"{game} --seats human,human --option first=0 --real-dice", f"{lines}; look")


@pytest.mark.parametrize("dice", ["1, 4, 6", "2, 4, 6"])
def test_centennial_reads_out_the_dice_whether_or_not_they_make_the_number(play, dice):
    assert f"Dice: {dice}." in play("centennial --seats human,human --option first=0 --real-dice", dice)


def test_czech_words_and_a_name_without_accents(play):
    told = play(
        "prase --lang cs --option first=0 --seed 2", "pomoc; pravidla; rada; ; zpet; vzdát; znovu; konec"
    )
    assert all(part in told for part in ("uložit: ", "Cíl hry", "Rada: ", "Vzato zpět.", "Zajíc"))
    assert not {"#", "|", "*"} & set(told)


def test_an_unfinished_game_is_resumed_with_its_seats_and_dice(play, tmp_path):
    assert 'stoher play pig --resume --data "data"' in play(f"{PIG} --real-dice", "5; hold")
    assert "Player 2 banks 4" in play("--resume", "4; hold")
    [file] = kept(tmp_path)
    assert stoher.load(file.read_bytes()).scores == [5, 4]
    assert "no such unfinished game" in play("yacht --resume", code=2)
    play("pig --resume", "resign")
    assert not kept(tmp_path)


def test_an_unfinished_game_from_0_1_0_goes_on_in_its_file(play, tmp_path):
    file = tmp_path / "data" / "unfinished" / "pig.2025-01-01.1c17a5.json"
    file.parent.mkdir(parents=True)
    file.write_text(
        """{
  "format": 1, "game": "pig", "revision": 1, "players": 2, "names": ["Eva", null],
  "options": {"target": 100, "equal_turns": false, "series": false, "first": 0},
  "seats": ["human", "easy"], "real_dice": true,
  "log": [
    {"seat": 0, "action": "roll", "dice": [5], "typed": true},
    {"seat": 0, "action": "hold"},
    {"seat": 1, "action": "roll", "dice": [1]}
  ]
}""",
        encoding="utf-8",
    )
    told = play("--resume", "4")
    assert told.index("Eva banks 5") < told.index("Chick throws a 1") < told.index("Eva throws 4")
    assert kept(tmp_path) == [file]
    fields = json.loads(file.read_bytes())
    assert (fields["seats"], fields["real_dice"], len(fields["log"])) == (["human", "easy"], True, 4)


def test_the_wait_for_a_player_that_is_not_ready_is_told_once(play, monkeypatch):
    def readiness(rules):
        asked.set()
        return 0.5

    asked = threading.Event()
    monkeypatch.setattr(preparation, "readiness", readiness)
    monkeypatch.setattr(preparation, "make_ready", lambda rules: asked.wait())
    monkeypatch.setattr(ai, "advise", lambda match, *_: ai.Advice(match.choice.actions[0], Text("…")))
    assert play("morris --level best --option first=0", "d2; d6").count("is getting ready") == 1


def test_a_file_is_played_on_and_left_as_it_was(play, tmp_path):
    games = '[Result "*"]\n\n1. d4 *\n\n[White "Jiří"]\n[Result "0-1"]\n\n1. f3 e5 2. g4 0-1\n'
    (tmp_path / "two.pgn").write_text(games, encoding="utf-8")
    assert "holds 2 games" in play("two.pgn", code=2)
    told = play("two.pgn --game 2", "Qh4; save two.pgn; save mate.pgn", code=1)
    assert "two.pgn is there already" in told
    assert "Qh4# 0-1" in (tmp_path / "mate.pgn").read_text(encoding="utf-8")
    assert (tmp_path / "two.pgn").read_text(encoding="utf-8") == games


def test_the_next_game_is_not_saved_over_the_last_without_a_warning(play):
    first, _, second = play(PIG, "save; save; resign; again; save", code=1).partition("> again")
    assert first.count("Saved as pig.json") == 2
    assert "pig.json is there already" in second


def test_with_nowhere_to_keep_it_the_record_is_printed(play, tmp_path):
    (tmp_path / "data").touch()
    told = play(f"{PIG} --real-dice", "5; hold; save nowhere/pig.json; save a\0b", code=1)
    assert told.count("cannot be kept") == 1
    assert "cannot be written" in told
    assert "cannot be the name of a file" in told
    assert stoher.load(told[told.index("{") :]).scores == [5, 0]


@pytest.mark.parametrize(("lines", "code"), [("d2; d6", 0), ("d2; d2; d6", 1)])
def test_a_script_learns_from_the_exit_code_that_a_line_was_refused(play, lines, code):
    assert "d6" in play("morris --seats human,human", lines, code).rpartition("> d6")[2]


def test_computers_alone_play_to_the_end(play):
    assert "wins!" in play("pig --seats easy,easy --option target=20")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Name a game"),
        ("sachi", "Did you mean chess (Chess)?"),
        ("lost.pgn", "lost.pgn cannot be read"),
        ("chess --players 3", "must be 2, not 3"),
        ("chess --real-dice", "without dice"),
        ("pig --seats human,clever", "no level 'clever'"),
        ("52 --level clever", "no level 'clever'"),
        ("pig --players 3 --seats human,easy", "3 in all"),
        ("pig --players 2 --names a,b,c", "2 in all"),
    ],
)
def test_a_bad_set_up_is_named(play, arguments, cause):
    assert cause in play(arguments, code=2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process alone.")
def test_ctrl_c_keeps_the_game_and_says_how_to_resume(tmp_path):
    command = [sys.executable, "-m", "stoher", "play", *PIG.split(), "--lang", "en", "--data", tmp_path]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # A job in the background ignores it.
    ) as process:
        print("roll", file=process.stdin, flush=True)
        next(line for line in process.stdout if "throws" in line)
        process.send_signal(signal.SIGINT)
        assert "stoher play pig --resume" in process.stdout.read()
        assert process.wait() == 130
    assert len(list(tmp_path.glob("unfinished/pig.*.json"))) == 1


def test_one_game_of_a_match_is_conceded(play):
    told = play("backgammon --seats human,human --option match_to=5 --option first=0", "concede Gammon")
    assert "Player 2 scores 2 points." in told


def test_the_moves_the_opening_and_the_lead_are_told(play):
    told = play("chess --seats human,human --names Eva,Jan", "played; e4; d5; exd5; played")
    assert "> played\nNo move has been made yet.\n" in told
    assert "Score: Eva 39 (+1), Jan 38." in told
    assert "> played\nScandinavian Defence\n1. e4 d5\n2. exd5\n" in told
    assert "not numbered" in play(PIG, "played", code=1)
