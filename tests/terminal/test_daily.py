"""`stoher daily`."""

import json

import pytest
from typer.testing import CliRunner

import stoher
from stoher.cli import app


@pytest.fixture
def run(tmp_path):
    def run(arguments, *lines):
        command = [*arguments.split(), "--lang", "en", "--data", str(tmp_path)]
        return CliRunner().invoke(app, command, input="\n".join([*lines, ""]), catch_exceptions=False)

    return run


def test_the_puzzle_is_kept_resumed_and_solved(run):
    match, actions = stoher.daily("2027-01-11"), []
    while not match.over:
        actions.append(match.hint().action)
        match.play(actions[-1])
    told = run("daily 2027-01-11", actions[0]).stdout
    assert told.startswith(f"Daily puzzle\n{match.view()['table']['task']}\n")
    assert "The game for Monday 11 January 2027." in told
    assert "To play on: stoher play daily-puzzle --resume" in told
    assert "Solved!" in run("play daily-puzzle --resume", *actions[1:]).stdout


def test_yacht_ends_with_the_score_of_perfect_play(run):
    perfect = stoher.daily("2027-01-07", "yacht").perfect_play()
    actions = [step["action"] for step in json.loads(perfect.save())["log"]]
    told = run("daily 2027-01-07 --dice", *actions).stdout
    assert f"Perfect play scores {perfect.scores[0]} points with the same dice. So do you!" in told


def test_a_bad_date_is_refused(run):
    result = run("daily tomorrow")
    assert result.exit_code == 2
    assert "written like 2027-01-31, not 'tomorrow'" in result.stderr
