"""What an earlier version stored opens whole, and what is damaged says so.

Never change `format-1.json`, which is what devices hold. A new format gets a new file beside it.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stoher
from tests.site import database


@pytest.fixture
def format_1():
    return json.loads(Path(__file__).with_name("format-1.json").read_text(encoding="utf-8"))


def table_of(dumped, game):
    return next(row for _, row in dumped["stores"]["tables"]["rows"] if row["game"] == game)


def entries_of(dumped, game):
    return [
        row for _, row in dumped["stores"]["entries"]["rows"] if row["table"] == table_of(dumped, game)["id"]
    ]


def test_format_1_opens_whole(device, format_1):
    def open_table(game):
        player.page.goto(f"/tables/{table_of(format_1, game)['id']}")
        return player.settle()

    database.restore(device, format_1)
    player = device.visit()
    expect(player.find("#unfinished li strong")).to_have_text(["Nine men’s morris", "Pig", "Chess"])

    chess = open_table("chess")
    assert (chess["seq"], chess["names"], chess["mine"]) == (5, ["Dvořák", "Eva"], [0, 1])
    pgn = stoher.load(json.dumps(player.ask("/record"))).save("pgn")
    assert '[WhiteElo "1650"]' in pgn
    assert pgn.endswith("1. e4 {good} (1. d4) 1... e5 2. Bc4 *\n")
    assert player.play("g8f6")["seq"] == 6

    pig = open_table("pig")
    assert (pig["real_dice"], pig["seats"], pig["scores"]) == (True, ["human", "hard"], [11, 0])
    log = player.ask("/record")["log"]
    assert [(step["dice"], step["typed"]) for step in log[:2]] == [([6], True), ([5], True)]

    morris = open_table("morris")
    assert (morris["names"], morris["mine"], morris["hints"]) == (["Eva", "Jan"], [0], False)
    assert (morris["proposal"]["matter"], morris["proposal"]["by"]) == ("draw", 1)


DAMAGE = {
    "an illegal move": lambda dumped: entries_of(dumped, "chess")[1].update(action="e7e1"),
    "an entry with no dice": lambda dumped: entries_of(dumped, "chess")[1].pop("dice"),
    "a seating that is cut short": lambda dumped: table_of(dumped, "chess").update(seating='{"host": '),
    "a seating of another shape": lambda dumped: table_of(dumped, "chess").update(seating="[]"),
}


@pytest.mark.survey("damage", list(DAMAGE), sample=list(DAMAGE)[::3])
def test_a_damaged_game_says_so_and_hides_no_other(device, format_1, damage):
    DAMAGE[damage](format_1)
    database.restore(device, format_1)
    player = device.visit(f"/tables/{table_of(format_1, 'chess')['id']}")
    expect(player.find("#information-text")).to_contain_text("This saved game is damaged")
    player.click("#information .primary")
    player.wait_for("#box")
    assert table_of(format_1, "pig")["id"] in [
        game["id"] for game in player.call("get_overview")["under_way"]
    ]


def test_damaged_notes_do_not_keep_a_game_from_being_saved(device, format_1):
    format_1["stores"]["notes"]["rows"][0][1] = '{"tags": '
    database.restore(device, format_1)
    player = device.visit(f"/tables/{table_of(format_1, 'chess')['id']}")
    player.settle()
    assert [step["action"] for step in player.ask("/record")["log"]] == ["e2e4", "e7e5", "f1c4"]
