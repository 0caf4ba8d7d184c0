"""All that the box does for one device, it does offline. What needs a server is not offered."""

import json

import pytest
from playwright.sync_api import expect

from tests.formats.reading import log, only


def saved_as(player, format):
    with player.tab.expect_download() as download:
        player.click(f'[data-format="{format}"]')
    return download.value


def test_a_pgn_in_an_old_czech_encoding_is_played_on_and_saved_in_both_ways(player):
    content = '[White "Dvořák"] [Black "Eva"] 1. e4 e5 2. Nf3 1-0'.encode("cp1250")
    player.from_the_menu("#open-a-file")
    with player.tab.expect_file_chooser() as chooser:
        player.click("#choose-file")
    chooser.value.set_files({"name": "club.pgn", "mimeType": "text/plain", "buffer": content})
    expect(player.find("#file-players")).to_have_text("Dvořák – Eva")
    player.find("#file-seats select").last.select_option("human")
    player.click("#file-play-on")
    player.settle()
    player.play("b8c6")

    moves = ["e2e4", "e7e5", "g1f3", "b8c6"]
    player.click('[data-opens="menu"]')
    player.click('[data-opens="saving"]')
    pgn, record = saved_as(player, "pgn"), saved_as(player, "record")
    assert (pgn.suggested_filename, log(only(pgn.path().read_bytes()))) == ("chess-Dvořák-Eva.pgn", moves)
    assert [step["action"] for step in json.loads(record.path().read_bytes())["log"]] == moves


def test_real_dice_are_tapped_in(player):
    player.take_from_the_box("pig")
    player.click("summary")
    player.click("#real-dice")
    player.choose("#starter", "0")
    player.click("details .primary")
    player.settle()
    player.play("roll", dice=[6])
    player.play("roll", dice=[4])
    assert player.play("hold")["scores"][0] == 10


@pytest.mark.survey
def test_an_evening_is_scored_and_the_family_remembers_it(player):
    player.from_the_menu('a[href$="/evening"]')
    for name in ("Ada", "Bo"):
        player.find("#newcomer").fill(name)
        player.find("#newcomer").press("Enter")
    player.click("#propose")
    player.find("#go-on").click()
    player.settle()
    player.click('[data-opens="menu"]')
    player.find("#resignations button").first.click()
    player.find('#confirm [value="yes"]').click()
    player.find("#to-the-evening").click()
    expect(player.find("#standing li")).to_have_text(["BBo2 points", "AAda0 points"])
    player.click("a.back")
    player.from_the_menu('a[href$="/family"]')
    expect(player.find("#family h2")).to_have_text(["Ada", "Bo"])
    expect(player.find(".tallies li")).to_have_text(["Ada 0 : 1 Bo"])


def test_without_a_server_friends_are_led_to_this_screen_and_nobody_can_be_invited(player):
    player.wait_for("#box")
    expect(player.find("a:text('I have a code')")).to_have_count(0)
    player.take_from_the_box("morris")
    expect(player.find("option[value=open]")).to_have_count(0)
    player.click("#play-with-friends")
    expect(player.find("#why-no-link")).to_be_visible()
    player.click("#round-this-screen")
    expect(player.find("#seats select").last).to_have_value("human")
    player.click("#play")
    assert player.settle()["seats"] == ["human", "human"]

    player.click('[data-opens="menu"]')
    assert player.read("[data-invites]", "hidden") == [True, True]
    player.click('#menu [data-opens="seating"]')
    expect(player.find("#seat-list input:not([type=checkbox])")).to_have_count(2)
    expect(player.find("#seat-list :is(button, option[value=open])")).to_have_count(0)


def test_the_pages_claim_no_player_that_the_site_lacks(player):
    player.take_from_the_box("backgammon")
    expect(player.find("#set-up > .note:not(:empty)")).to_contain_text("our own, weaker ones play")
    player.page.goto("/games/chess")
    player.wait_for("#seats select")
    unrated = {each for each in player.read("#seats option", "value") if not each.startswith("elo-")}
    assert unrated == {"human", "easy", "medium", "hard", "best"}
    assert "Stockfish" not in player.read("main")[0]


@pytest.mark.survey
def test_the_analysis_board_has_its_editor_and_our_own_engine(player):
    player.take_from_the_box("chess")
    player.click("#to-the-analysis")
    expect(player.find("#said")).to_have_text("White to move")
    player.click("#open-menu")
    player.click("#open-editor")
    player.find("#editor-text").fill("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")
    player.find("#editor-text").press("Enter")
    expect(player.find("#engine-name")).to_contain_text("Our engine")
    player.find("#lines button").first.press("Enter")
    expect(player.find("#moves [aria-current]")).to_have_text("1.Ra8#")
    player.tab.go_back()
    expect(player.find("#moves")).to_have_text("Move either side.")
    player.tab.go_forward()
    expect(player.find("#value")).to_have_text("1–0")
