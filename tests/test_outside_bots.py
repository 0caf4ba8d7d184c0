"""A bot is a function from a match to an action. Here it gives hints, and plays in contests."""

import csv
import json
import os
import pickle

import pytest
from typer.testing import CliRunner

import stoher
from stoher.ai import bots
from stoher.cli import app
from stoher.contests import pairing, workers
from tests import sample_bots
from tests.plugins import install, install_example, python, stoher_command

BOTS = "tests.sample_bots"


@pytest.fixture(autouse=True)
def _nothing_stays_installed():
    yield
    bots._installed.cache_clear()


def run(line):
    return CliRunner().invoke(app, [*line.split(), "--lang", "en"])


def tournament(bots, more=""):
    done = run(f"tournament pig --bots {bots} --games 20 --seed 1 --option target=30 --json {more}")
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout), done.stderr


@pytest.mark.parametrize("level", [sample_bots.timid, f"{BOTS}:timid"])
def test_a_bot_serves_as_a_level(level):
    match = stoher.new("pig", first=0, dice=[2])
    match.play("roll")
    assert match.hint(level).action == "hold"


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("nowhere:bot", "No module named 'nowhere'"),
        (f"{BOTS}:nobody", "has no attribute 'nobody'"),
        ("math:pi", "must name a function"),
        ("a b:c", "must name a function"),
        (f"{BOTS}:crashes", r"raised ZeroDivisionError: division by zero \(sample_bots.py:\d+\)"),
        (f"{BOTS}:cheats", "played illegally. 'win' is not possible now"),
        (f"{BOTS}:forgets", "played illegally. An action is text, not None"),
    ],
)
def test_a_faulty_bot_is_told_why(level, cause):
    with pytest.raises(ValueError, match=cause):
        stoher.new("pig").hint(level)


@pytest.mark.parametrize("dice", [{"seed": 3}, {"dice": [2, 3, 4, 5, 6, 2, 3, 4, 5, 6, 2, 3]}])
def test_the_match_that_a_bot_gets_cannot_reveal_the_coming_throws(dice):
    def throws(match):
        for _ in range(12):
            match.play("roll")
        return [step["dice"] for step in json.loads(match.save())["log"]]

    def peeks(handed):
        seen.extend(map(throws, [handed.copy(), pickle.loads(pickle.dumps(handed)), handed]))
        return "roll"

    seen, match = [], stoher.new("pig", first=0, **dice)
    coming = throws(match)
    for _ in range(12):
        match.undo()
    match.hint(peeks)
    assert len(seen) == 3
    assert coming not in seen
    assert throws(match) == coming


def test_a_copy_with_a_seed_has_dice_of_its_own():
    def played(match):
        for _ in range(12):
            match.play("roll")
        return match.save()

    match = stoher.new("pig", first=0, dice=[])
    assert played(match.copy(seed=1)) == played(match.copy(seed=1)) != played(match.copy(seed=2))
    with pytest.raises(ValueError, match="A seed is a whole number"):
        match.copy(seed="1")


def test_every_pair_plays_and_the_points_add_up():
    standings, _ = tournament(f"hard,{BOTS}:timid,random")
    assert sum(standings["points"].values()) == 3 * 20
    assert next(iter(standings["points"])) == "hard"
    assert standings["against"]["hard"]["random"] + standings["against"]["random"]["hard"] == 20
    low, high = standings["intervals"]["hard"]
    assert low < standings["shares"]["hard"] == standings["points"]["hard"] / 40 < high


def test_paired_dice_and_swapped_seats_leave_two_equal_bots_exactly_level():
    standings, _ = tournament(f"{BOTS}:timid,{BOTS}:chatty")
    assert list(standings["points"].values()) == [10, 10]


def test_other_processes_find_the_bots_and_play_the_same_games(monkeypatch):
    alone = tournament(f"easy,{BOTS}:timid,{BOTS}:cheats", "--jobs 1")
    monkeypatch.setattr(workers, "HEAD_START", 0)
    assert tournament(f"easy,{BOTS}:timid,{BOTS}:cheats", "--jobs 2") == alone


@pytest.mark.parametrize(("bot", "why"), [("crashes", "ZeroDivisionError"), ("cheats", "illegally")])
def test_a_bot_that_fails_loses_that_game_and_is_told_why(bot, why):
    standings, told = tournament(f"{BOTS}:{bot},random")
    assert standings["points"] == {"random": 20, f"{BOTS}:{bot}": 0}
    assert standings["forfeits"][f"{BOTS}:{bot}"]["games"] == 20
    assert f"{BOTS}:{bot} loses 20 games by a fault" in told
    assert why in told
    simulated = json.loads(run(f"simulate pig --bots easy,{BOTS}:{bot} --games 5 --json").stdout)
    assert simulated["wins"] == [5, 0]


def test_bots_that_never_finish_draw(monkeypatch):
    monkeypatch.setattr(pairing, "MOST_ACTIONS", 50)
    done = run(f"simulate pig --bots {BOTS}:reckless,{BOTS}:reckless --games 2 --jobs 1 --json")
    assert json.loads(done.stdout)["without_winner"] == 2


@pytest.mark.parametrize(("command", "column"), [("tournament", "points"), ("simulate", "wins")])
def test_csv_has_the_figures_of_the_json(command, column):
    line = f"{command} pig --bots hard,easy --games 10 --seed 2 --option target=30"
    rows = list(csv.DictReader(run(f"{line} --csv").stdout.splitlines()))
    figures = json.loads(run(f"{line} --json").stdout)[column]
    expected = figures if command == "tournament" else dict(zip(["hard", "easy"], figures, strict=True))
    assert {row["bot"]: float(row[column]) for row in rows} == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tournament pig --bots best", "two bots or more"),
        ("tournament pig --bots best,best", "each named once"),
        ("tournament pig --bots best,clever", "There is no level 'clever'"),
        ("tournament 50", "cannot be played by two"),
        ("tournament pig --json --csv", "either --json or --csv"),
        ("simulate pig --bots nowhere:bot,easy", "cannot be loaded"),
        ("simulate pig --bots mine.last,easy", "as module:function"),
        ("simulate pig --bots mine.py:last,easy", "as module:function"),
    ],
)
def test_a_contest_that_cannot_be_held_is_refused(line, cause):
    done = run(line)
    assert done.exit_code == 2
    assert cause in done.stderr


def test_a_bots_long_name_is_not_cut_short(tmp_path):
    name = "the_first_action_whatever_the_position_may_be"
    (tmp_path / "mine.py").write_text(f"def {name}(match): return match.actions()[0]")
    table = stoher_command(f"simulate pig --bots mine:{name},easy --games 2", os.environ, cwd=tmp_path).stdout
    assert "mine:the_first" in table
    assert "…" not in table


def test_a_bot_in_the_current_folder_plays_in_the_terminal(tmp_path):
    (tmp_path / "mine.py").write_text("def last(match): print('my turn'); return match.actions()[-1]")
    line = f"play pig --seats mine:last,easy --option target=30 --seed 1 --plain --data {tmp_path}"
    assert "my turn" in stoher_command(line, os.environ, cwd=tmp_path).stdout


def test_an_installed_bot_is_offered_for_its_games_and_a_broken_one_is_left_out(tmp_path):
    installed = install_example(tmp_path, "pig-bots")
    install(tmp_path, "bad", "number = 1", bots={"lost": "bad:lost", "one": "bad:number", "best": "math:sin"})
    script = """
import stoher
from stoher.opponents import opponents
from stoher.registry import find_game
print(*opponents(find_game("pig")), "|", *opponents(find_game("yacht")), end=" ")
print(stoher.new("pig").hint("twenty").action)
"""
    done = python(script, installed)
    assert done.stdout == "easy medium hard best twenty | easy medium hard best roll\n"
    assert [line.split()[3] for line in done.stderr.splitlines()] == ["best", "lost", "one"]
