"""A game in another package is in the box with no change to ours, and a broken one never stops the box."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from stoher import authoring
from tests.plugins import install, install_example, python, stoher_command

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
RULES = "from stoher.authoring import *\nfrom high_three.rules import HighThree\n"


def with_a(line):
    return f"{RULES}class G(HighThree):\n id = 'z'\n {line}\nGAME = Description(__name__, G)"


BROKEN = {
    "raises": ("raise RuntimeError('no dice')", "no dice"),
    "exits": ("import sys; sys.exit('goodbye')", "goodbye"),
    "misspelt": ("GAME = (", "SyntaxError"),
    "empty": ("", "GAME"),
    "wrong": ("GAME = 'a game'", "not a stoher.authoring.Description"),
    "thief": (RULES + "class G(HighThree): id = 'pig'\nGAME = Description(__name__, G)", "belongs to"),
    "spaced": (RULES + "class G(HighThree): id = 'A b'\nGAME = Description(__name__, G)", "must begin"),
    "nameless": (RULES + "class G(HighThree): id = name = 'x'\nGAME = Description(__name__, G)", "a Text"),
    "misplaced": (RULES + "class G(HighThree): id = 'z'\nGAME = Description('z', G)", "must be __name__"),
    "unfilled": (with_a("aim = Text('Throw {n} dice.')"), "no value for 'n'"),
    "unlisted": (with_a("other_names = None"), "lists of strings"),
    "skilful": (with_a("decided_by = 'skill'"), "must be one of"),
    "doubly_text": (
        with_a("def play(self): yield Event('x', Text('x')); return Outcome([], Text('x'))"),
        "a plain string",
    ),
    "no_from": (with_a("def play(self): yield self.cast(0, 1); return Outcome([], Text('x'))"), "yield from"),
    "lost": (
        with_a("def play(self): self.turn(0); yield from super().play()"),
        "before self.turn(…), or it does nothing. (lost.py:5)",
    ),
    "endless": (with_a("def play(self): yield from self.cast(0, 1)"), "must return an Outcome"),
    "bare_label": (with_a("def describe(self, action): return action"), "must be a Text"),
    "set_in_view": (with_a("def view(self, seat): return {'x': {1}}"), "only JSON values"),
    "unplayable": (
        RULES + "class G(HighThree):\n id = 'y'\n def set_up(self): 1 / 0\nGAME = Description(__name__, G)",
        "ZeroDivisionError: division by zero (unplayable.py:5)",
    ),
}


@pytest.fixture
def installed(tmp_path):
    return install_example(tmp_path, "high-three")


def test_it_plays_from_python_in_both_languages_and_its_record_opens(installed):
    script = """
import stoher
game = stoher.catalog()[-1]
assert (game.number, game.id, game.name("cs")) == (101, "high-three", "Vysoká trojka")
match = stoher.new("high-three", first=0, rounds=1, dice=[6, 6, 1, 6, 1, 1, 2, 2, 2, 2])
match.play("roll")
hint = match.hint()
assert hint.action == hint.choices[0][0] == "keep 6 6" and "trial games" in hint.why
assert {action for action, _ in hint.choices} == set(match.actions())
for action in ["keep 6 6", "roll", "stand"]:
    match.play(action)
assert stoher.load(match.save()).scores == [18, 4] and "wins" in str(match)
careless = stoher.new("high-three", first=0, rounds=1, dice=[6, 6, 6, 1, 1, 1])
careless.play("roll"); careless.play("keep")
[mistake] = careless.review().mistakes
print(mistake.better, stoher.env("high-three").action_names[1])
"""
    assert python(script, installed).stdout.split() == ["stand", "stand"]


def test_it_is_in_the_commands(installed):
    assert re.search(r"101 +high-three +High three", stoher_command("list", installed).stdout)
    assert "ostatními hodit" in stoher_command("rules 101 --lang cs", installed).stdout
    played = stoher_command("play high-three --seats easy,easy --plain --seed 1", installed)
    assert "The highest total" in played.stdout


@pytest.mark.survey
def test_the_general_player_clearly_beats_random(installed):
    command = "tournament high-three --bots best,random --games 24 --seed 1 --jobs 1 --json"
    assert json.loads(stoher_command(command, installed).stdout)["intervals"]["best"][0] > 0.5


def test_broken_games_are_named_and_left_out(tmp_path, installed):
    for name, (source, _) in BROKEN.items():
        install(tmp_path, name, source, games={name: f"{name}:GAME"})
    listed = stoher_command("list", installed)
    assert len(listed.stdout.splitlines()) == 1 + 101
    complaints = listed.stderr.splitlines()
    assert len(complaints) == len(BROKEN)
    for name, (_, cause) in BROKEN.items():
        assert any(f"the game {name} " in line and cause in line for line in complaints), name


def test_a_game_keeps_going_when_its_parts_are_missing_or_broken(tmp_path, installed):
    source = RULES + (
        "class G(HighThree): id = 'bare'; number = 7\n"
        "GAME = Description(__name__, G, player='nowhere:PLAYER', drawing='nowhere:draw')"
    )
    install(tmp_path, "bare", source, games={"bare": "bare:GAME"})
    (tmp_path / "cs.po").write_bytes(b'msgid "\xff"\nmsgstr "')
    played = stoher_command("play bare --seats easy,easy --plain --lang cs", installed)
    assert "nowhere:PLAYER is left out" in played.stderr
    assert "Nejvyšší součet" in played.stdout
    assert "Throw the highest total" in stoher_command("rules bare", installed).stdout
    assert "bare" not in stoher_command("rules 7", installed).stdout


@pytest.mark.parametrize(("page", "example"), [("adding-a-game.md", "high-three"), ("bots.md", "pig-bots")])
def test_the_manual_shows_the_examples_as_they_are(page, example):
    manual = (ROOT / "docs" / page).read_text(encoding="utf-8")
    shown = re.findall(r"`([\w/]+\.\w+)`[^`\n]*:\n\n```\w+\n(.*?)```", manual, re.DOTALL)
    assert len(shown) > 1
    for name, text in shown:
        assert (ROOT / "examples" / example / name).read_text(encoding="utf-8") == text


def test_the_manual_names_all_that_authors_may_import():
    manual = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    assert [name for name in authoring.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_a_game_can_be_imported_before_stoher(installed):
    command = [sys.executable, "-c", "import high_three, stoher; print(stoher.new(101).actions())"]
    done = subprocess.run(command, env=installed, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("['roll']\n", "")


def test_a_faulty_translation_or_odds_cost_only_themselves(tmp_path, installed):
    source = with_a("player_counts = (3, 4)").replace("G)", "G, odds=lambda: 1 / 0)")
    install(tmp_path, "trio", source, games={"trio": "trio:GAME"})
    (tmp_path / "high_three" / "cs.po").write_text(
        'msgid "High three"\nmsgstr "Vysoká {x}"', encoding="utf-8"
    )
    script = """
import stoher
from stoher.ai.odds import odds
from stoher.registry import find_game
print(stoher.catalog()[-2].name("cs"), len(stoher.new("z").scores), odds(find_game("z")))
"""
    done = python(script, installed)
    assert done.stdout == "High three 3 []\n"
    assert "unknown placeholder {x}" in done.stderr
    assert "the odds of z is left out" in done.stderr


def test_the_manuals_game_without_dice_is_drawn_and_played_well(tmp_path, installed):
    manual = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    source = re.search(r"## A game without dice.*?```python\n(.*?)```", manual, re.DOTALL)[1]
    source += "from stoher.authoring import Description\nGAME = Description(__name__, Nim)"
    install(tmp_path, "nim", source, games={"nim": "nim:GAME"})
    script = """
import stoher
match = stoher.new("nim", seed=1)
assert "sticks: 10" in str(match)
(action, value), (_, second), _ = match.hint().choices
print(action, value > 0.8, second < 0.4)
"""
    assert python(script, installed).stdout == "take 2 True True\n"  # That leaves a multiple of four.
