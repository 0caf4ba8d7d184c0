"""What we write, as programs that we did not write read it."""

import io
import re
import subprocess

import chess.pgn
import pytest
from draughts import Board, Move
from draughts.PDN import PDNReader

from tests.formats.reading import MATCH, at_random, log, only, opened
from tests.playing import table

NAMES = ['Jiří "Čáp" Dvořák', "Zoë O'Neil"]


@pytest.mark.parametrize(
    "options", [{}, {"first": 1}, {"position": "r3k2r/1P6/8/8/8/8/6p1/R3K2R b KQkq - 3 20"}], ids=str
)
def test_python_chess_reads_our_pgn(options):
    match = at_random("chess", 3, 120, names=NAMES, **options)
    if not match.over:
        match.resign(0)
    white = table(match)["white"]
    theirs = chess.pgn.read_game(io.StringIO(match.save("pgn")))
    assert (theirs.errors, theirs.end().board().fen()) == ([], table(match)["fen"])
    assert [theirs.headers["White"], theirs.headers["Black"]] == [NAMES[white], NAMES[1 - white]]
    assert (
        theirs.headers["Result"] == {(white,): "1-0", (1 - white,): "0-1", (): "1/2-1/2"}[(*match.winners,)]
    )
    assert log(only(str(theirs))) == log(match)


def pieces(fen):
    turn, *sides = fen.split(":")
    return turn, {side[0]: set(side[1:].split(",")) - {""} for side in sides}


@pytest.mark.parametrize("position", [None, "B:W18,19,26,27,K30:B1-3,K10,12", "W:W21-28:B5-12"])
def test_pydraughts_reads_our_pdn(position):
    match = at_random("draughts", 5, 40, names=NAMES, position=position)
    (theirs,) = PDNReader(pdn_text=match.save("pdn")).games
    board = Board(theirs.variant, theirs.tags.get("FEN", "startpos"))
    # After a FEN with Black to move, pydraughts lists the first move twice, in its own files too.
    for move in theirs.moves[str(position).startswith("B") :]:
        board.push(Move(board, pdn_move=move))
    assert position or any(move.count("x") > 1 for move in log(match))
    assert pieces(board.fen) == pieces(match.save("position"))
    assert theirs.tags["White"] == NAMES[1]


@pytest.mark.parametrize("options", [{"rules": "czech"}, {"forced_capture": False}, {"first": 1}], ids=str)
def test_we_read_the_pdn_that_pydraughts_has_no_rules_for(options):
    match = at_random("draughts", 6, 200, names=NAMES, **options)
    again = only(match.save("pdn"))
    assert (log(again), again.view()["result"]) == (log(match), match.view()["result"])


def gnubg(program, folder):
    return subprocess.run(
        [program("GNU Backgammon"), "-t", "-q", "-c", "script"],
        cwd=folder,
        env={"HOME": str(folder), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )


def test_gnu_backgammon_reads_our_mat_and_we_read_its(program, tmp_path):
    unfinished = at_random("backgammon", 1, 60, names=NAMES)
    whole = at_random("backgammon", 2, 2000, names=NAMES, match_to=3)
    matches = [unfinished, whole, only(MATCH)]
    commands = ["set confirm new off", "set automatic game off", "set automatic roll off"]
    for number, match in enumerate(matches):
        (tmp_path / f"{number}.mat").write_text(match.save("mat"), encoding="utf-8")
        commands += [f"import mat {number}.mat", "show score", f"export match mat {number}-again.mat"]
    (tmp_path / "script").write_text("\n".join(commands) + "\n")
    said = gnubg(program, tmp_path)
    assert "WARNING" not in said.stdout + said.stderr
    assert re.findall(r"Position ID: (\S+)", said.stdout)[0] == unfinished.save("position").partition(":")[0]
    assert whole.over
    assert f"{NAMES[0]} {whole.scores[0]}, {NAMES[1]} {whole.scores[1]}" in said.stdout
    for number, match in enumerate(matches):
        (again,), _ = opened((tmp_path / f"{number}-again.mat").read_bytes())
        assert (again.scores, again.view()["names"]) == (match.scores, match.view()["names"])
        assert again.save("mat").partition("\n\n")[2] == match.save("mat").partition("\n\n")[2]


def test_python_chess_finds_each_note_on_its_own_move():
    typed = "1. e4!? {[%clk 0:03:00]} e5 ± ; a } b\n2. Jf3 [2. f4 e:f4 (2... Sc5) 3. ♘f3] Jc6 (slabý tah) *"
    theirs = chess.pgn.read_game(io.StringIO(only(typed).save("pgn")))
    first, second, _, fourth = theirs.mainline()
    assert (theirs.errors, first.nags, first.clock(), second.nags) == ([], {5}, 180, {16})
    assert [node.san() for node in second.variations[1].mainline()] == ["exf4", "Nf3"]
    assert second.variations[1].variations[1].san() == "Bc5"
    assert "{ (slabý tah) }" in str(fourth)


def test_gnu_backgammon_makes_the_same_match_id_of_our_xgid(program, tmp_path):
    games = [at_random("backgammon", seed, 9 + 37 * seed, match_to=7) for seed in range(8)]
    games = [
        game
        for game in games
        if not game.over and "take" not in game.actions() and not table(game)["opening"]
    ]
    # It offers to exchange the players whenever the upper one is to move, and a script can only agree.
    games = [game for game in games if game.to_move == 0] + [
        only("XGID=-b---BD-B---eE---c-e----B-:0:0:1:65:6:4:1:7:10"),
        only("XGID=aa---BD-B---eE---c-e----AA:2:-1:1:00:1:3:0:9:10"),
    ]
    commands = [
        "set confirm new off",
        "set automatic game off",
        "set automatic roll off",
        "set player 0 human",
    ]
    for game in games:
        commands += [f"set xgid {game.save('xgid')}", "show board", "show version"]
    (tmp_path / "script").write_text("\n".join(commands) + "\n")
    said = gnubg(program, tmp_path).stdout.split("GNU Backgammon 1.")
    shown = [re.findall(r"Position ID: (\S+)\s+Match ID +: (\S+)", part) for part in said]
    assert [":".join(ids[-1]) for ids in shown if ids] == [game.save("gnubg") for game in games]
