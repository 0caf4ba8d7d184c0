"""A game from outside can bring files for the page, and no fault in them breaks a page."""

from tests.plugins import install_example, python

EVERY_PAGE = """
from stoher.engine import Match
from stoher.registry import find_game
from stoher.web import pages, printing
from stoher.web.assets import static_files
from stoher.web.pictures import pictures
from stoher.words.tips import due_tips, worded_tips

game = find_game("high-three")
match = Match(game, 2, {"first": 0})
table = pages.table("cs", game)
picture = pictures()["pictures/high-three.svg"]()
for page in (pages.box("cs"), pages.set_up("cs", game), table, printing.booklet("cs")):
    assert "High three" in page or "Vysoká trojka" in page
for make in (printing.choice, printing.score_sheets, printing.boards, pages.evening):
    make("cs")
"""
WITH_FILES = """
from high_three.rules import HighThree
from stoher.authoring import Description
GAME = Description(__name__, HighThree, face="face.js", styles="face.css", picture="picture.svg")
"""
TIPS = """
[turn]
en = "Only in English."
[misspelt]
en = "Never."
where = { round = 3 }
[unreadable]
en = "Never."
where = "rounds"
"""


def installed_with(folder, files):
    environment = install_example(folder, "high-three")
    for name, content in {"__init__.py": WITH_FILES, **files}.items():
        path = folder / "high_three" / name
        path.unlink() if content is None else path.write_text(content, encoding="utf-8")
    return environment


def test_its_own_face_and_picture_are_used_and_its_python_is_not_served(tmp_path):
    files = {
        "face.js": "",
        "face.css": "",
        "picture.svg": "<svg>own</svg>",
        "en.md": "![](a.png)",
        "a.png": "",
    }
    checks = """
assert picture == "<svg>own</svg>"
assert "/static/games/high-three/face.js" in table and "/static/games/high-three/face.css" in table
assert "/static/games/high-three/a.png" in pages.set_up("en", game)
print(*(path.rpartition("/")[2] for path in static_files() if "high-three" in path))
"""
    done = python(EVERY_PAGE + checks, installed_with(tmp_path, files))
    assert (done.stdout.split(), done.stderr) == (["a.png", "face.css", "face.js"], "")


def test_missing_and_broken_files_are_named_and_replaced_by_plain_ones(tmp_path):
    files = {"en.md": None, "cs.md": None, "cs.po": None, "tips.toml": "[turn", "picture.svg": "{% if"}
    checks = """
assert "static/plain/dice-face.js" in table and picture.lstrip().startswith("<svg")
assert due_tips(match, match.choice) == ["high-three/aim", "game/hint", "game/about"]
"""
    complaints = python(EVERY_PAGE + checks, installed_with(tmp_path, files)).stderr
    assert all(named in complaints for named in ("face.js", "the picture of high-three", "tips.toml"))


def test_a_tip_without_czech_is_shown_in_english_and_a_faulty_one_never(tmp_path):
    checks = """
assert worded_tips(game, "cs")["high-three/turn"] == "Only in English."
assert due_tips(match, match.choice) == ["high-three/aim", "high-three/turn", "game/hint", "game/about"]
"""
    complaints = python(EVERY_PAGE + checks, installed_with(tmp_path, {"tips.toml": TIPS})).stderr
    assert "high-three/unreadable, where cannot be 'rounds'" in complaints
