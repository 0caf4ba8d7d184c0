"""A game is one folder: no code outside it names the game, and deleting it removes nothing else."""

import ast
import os
import re
import shutil
from pathlib import Path

import pytest

import stoher
from stoher.registry import all_games, description_of
from tests.plugins import python

PACKAGE = Path(stoher.__file__).parent
# Code may use these as ordinary words, in its names. In quotes or as a CSS class, they name a game.
ORDINARY_WORDS = {"aces", "fifty", "general", "multiplication", "neighbour", "par", "race", "ten"}
# A migration repairs the rows that it found at the time, whichever games are installed now.
FROZEN = "migrations"
COMMENT = re.compile(r"/\*.*?\*/|\{#.*?#\}|(?<![:\w])//[^\n]*", re.DOTALL)
TRANSLATED = re.compile(r"""\b(?:_|t|counted)\(\s*(?:(["']).*?\1,?\s*)+""")


def python_code(source):
    """Its names, and in quotes its strings. A string with a space in it is a sentence for people."""
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Constant):
            for _, value in ast.iter_fields(node):
                yield from [value] if isinstance(value, str) else ()
        elif isinstance(node.value, str) and " " not in node.value:
            yield f'"{node.value}"'


def code_in(suffix, source):
    if suffix == ".py":
        return " ".join(python_code(source))
    return TRANSLATED.sub("", COMMENT.sub("", source))


def games_named_in(code):
    names = set(re.findall(r"\w+", code))
    dashed = re.sub(r"(?<=[a-z])(?=[A-Z])|_", "-", code).lower()
    for game in all_games():
        if game.id in ORDINARY_WORDS:
            has_id = game.id in code and re.search(rf"""["'/]{game.id}["'/.]|(?<![\w)])\.{game.id}\b""", code)
        else:
            has_id = game.id in dashed and re.search(rf"\b{game.id}\b", dashed)
        if has_id or game.__name__ in names:
            yield game


@pytest.mark.parametrize(
    ("suffix", "source", "named"),
    [
        (".py", 'if game.id == "ten": draw_chess_piece(Yacht)', {"ten", "chess", "yacht"}),
        (".py", "from stoher.games.dice_100 import rules", {"dice-100"}),
        (".py", '"""Unlike chess."""\nten = Text("Play ludo.")  # Or pig.', set()),
        (".js", 'import("../games/pig/face.js"); // Or ludo.\nt("Play chess.");', {"pig"}),
        (".css", "/* Not ludo. */ .face .race { color: red }", {"race"}),
        (".html", '{# Not ludo. #}<img src="/pictures/puzzle-60.svg">{{ _("Play chess.") }}', {"puzzle-60"}),
    ],
)
def test_the_search_finds_games_in_code_and_not_in_prose(suffix, source, named):
    assert {game.id for game in games_named_in(code_in(suffix, source))} == named


def may_name(file, game):
    """The id of another game may be a part of a game's own, as in `baseball-one-die`."""
    namesakes = [other for other in all_games() if f"{other.id}-".startswith(f"{game.id}-")]
    return any(file.is_relative_to(description_of(other).folder) for other in namesakes)


def test_no_code_names_a_game_outside_its_folder():
    found = [
        f"{file.relative_to(PACKAGE)} names {game.id}"
        for file in PACKAGE.rglob("*")
        if file.suffix in (".py", ".js", ".ts", ".css", ".html", ".svg", ".jinja")
        and FROZEN not in file.parts
        for game in games_named_in(code_in(file.suffix, file.read_text(encoding="utf-8")))
        if not may_name(file, game)
    ]
    assert not found, "\n".join(found)


WITHOUT_THEM = """
import importlib, pkgutil, re, stoher
from stoher.cli import main
from stoher.web import pages, printing
from stoher.web.assets import asset_root, static_files
from stoher.web.pictures import pictures

for module in pkgutil.iter_modules(stoher.__path__, "stoher."):
    if module.name != "stoher.__main__":
        importlib.import_module(module.name)
importlib.import_module("stoher.server.launch")
printed = [printing.choice, printing.booklet, printing.score_sheets, printing.boards, printing.puzzle_cards]
html = "".join(make("cs") for make in [pages.box, pages.family, pages.evening, *printed])
for path in set(re.findall(asset_root() + '/([^"#]+)', html)):
    assert path in static_files() or pictures()[path](), path
assert re.findall('href="/games/(.*?)"', html) == [game.id for game in stoher.catalog()]
assert 'data-kind="matchsticks"' not in html and "/print/puzzles" not in html
match = stoher.new("morris")
match.play("d2")
assert stoher.load(match.save()).view() == match.view()
main()
"""


def test_deleting_folders_removes_their_games_and_nothing_else(tmp_path):
    deleted = ["backgammon", "chess", "draughts", "goose", "ludo", "matchsticks", "pig", "yacht"]
    copy = shutil.copytree(PACKAGE, tmp_path / "stoher")
    for name in deleted:
        shutil.rmtree(copy / "games" / name)
    done = python(WITHOUT_THEM, os.environ | {"PYTHONPATH": str(tmp_path)}, "list")
    left = [game.id for game in all_games() if description_of(game).folder.name not in deleted]
    assert (re.findall(r"(?m)^\W*\d+ +(\S+)", done.stdout), done.stderr) == (left, "")


def test_every_actor_that_a_moment_looks_for_is_drawn_somewhere():
    """`findActor` lets a part be missing, so a misspelt name would only leave a moment out."""

    def names(call, scripts):
        return {
            name for path in scripts for name in re.findall(call + r'["`]([a-z]+)', path.read_text("utf-8"))
        }

    kit = list((PACKAGE / "web/static/kit").glob("*.js"))
    assert names(r"findActor\(\s*\w+,\s*", kit)
    for game in all_games():
        scripts = [*description_of(game).folder.glob("*.js"), *kit]
        assert names(r"findActor\(\s*\w+,\s*", scripts) <= names(r"\bactor\(\s*", scripts), game.id
