"""What a browser may keep, and for how long."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from stoher.web.assets import WEB, asset_hash
from stoher.web.pictures import pictures
from stoher.web.templating import render


def test_a_file_is_kept_for_good_only_under_its_own_hash(client):
    (address,) = re.findall(r'src="([^"]*/box\.js)"', client.get("/").text)
    kept = client.get(address)
    assert kept.headers["Cache-Control"] == "max-age=31536000, immutable"
    assert kept.headers["Content-Encoding"] == "gzip"
    for other in ("/assets/0123456789/static/box.js", "/static/box.js"):
        answer = client.get(other, headers={"Accept-Encoding": "identity"})
        assert (answer.headers["Cache-Control"], answer.text) == ("no-cache", kept.text)
        assert "Content-Encoding" not in answer.headers
    assert client.get("/").headers["Cache-Control"] == "private, no-cache"


@pytest.mark.parametrize(
    "changed",
    [
        "web/static/lib/dom.js",
        "web/templates/art.svg",
        "games/chess/face.css",
        "games/pig/picture.svg",
        "games/pig/art.jinja",
        "games/matchsticks/puzzles/stars.py",
    ],
)
def test_any_change_makes_a_new_hash(monkeypatch, changed):
    before, read = asset_hash(), Path.read_bytes
    assert asset_hash.__wrapped__() == before
    monkeypatch.setattr(Path, "read_bytes", lambda file: read(file) + b" " * (file == WEB.parent / changed))
    assert asset_hash.__wrapped__() != before


def test_a_script_is_served_as_it_is_written(client):
    answer = client.get("/static/games/pig/face.js")
    assert answer.content == (WEB.parent / "games/pig/face.js").read_bytes()
    assert answer.headers["Content-Type"].startswith("text/javascript")


@pytest.mark.parametrize("name", ["rules.py", "tips.toml", "art.jinja", "", "..%2F..%2F..%2Fcli.py"])
def test_nothing_else_in_the_folder_of_a_game_is_served(client, name):
    assert client.get(f"/static/games/pig/{name}").status_code == 404


def test_every_picture_is_well_formed_and_no_game_of_ours_has_a_plain_one():
    drawn = [draw() for draw in pictures().values()]
    for picture in drawn:
        ElementTree.fromstring(picture)
    assert not {
        render("templates/pictures/plain-dice.svg"),
        render("templates/pictures/plain-board.svg"),
    } & set(drawn)


def test_only_documents_carry_the_content_policy(client):
    assert "Content-Security-Policy" in client.get("/pictures/pig.svg").headers
    assert "Content-Security-Policy" not in client.get("/static/box.js").headers


def test_every_card_has_its_picture_on_a_sheet(client):
    cards = re.findall(r'src="([^"]*\.svg)#([^"]*)"', client.get("/").text)
    sheets = {sheet: ElementTree.fromstring(client.get(sheet).text) for sheet in dict(cards)}
    assert len(set(cards)) == 100
    assert all(len(sheets[sheet].findall(f".//*[@id='{name}']")) == 1 for sheet, name in cards)
