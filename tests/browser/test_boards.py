"""What is particular to each board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP

TWO = ["human", "human"]


def test_chess_promotes_by_a_picker_and_lists_moves_in_czech_letters(regular):
    player = regular(locale="cs")
    player.sit_down("chess", TWO, position="3r4/4P3/2k5/8/8/8/P7/4K3 w - - 0 9")
    player.drag(player.centre("e7"), player.centre("d8"))
    player.page.get_by_role("button", name="jezdec", exact=True).click()
    player.settle(after=0)
    expect(player.page.locator(".moves")).to_have_text("9.exd8=J+")
    expect(player.page.locator(".check")).to_have_count(1)
    expect(player.page.locator('.trophies [href="#black-r"]')).to_have_count(1)


@pytest.mark.parametrize(
    ("game", "own_side", "far_side"),
    [
        ("chess", "e1", "e8"),
        ("draughts", "1", "32"),
        ("backgammon", "1", "24"),
        ("chinese-checkers", "q1", "a1"),
        ("morris", "d7", "d1"),
        ("ludo", "1-0", "0-0"),
    ],
)
def test_the_board_faces_the_player_and_can_be_turned(regular, game, own_side, far_side):
    player = regular(DESKTOP)
    player.start(game, ["easy", "human"], first=1)
    assert player.centre(own_side)[1] > player.centre(far_side)[1]
    player.page.get_by_role("button", name="Menu").click()
    player.page.locator("#turn-board").click()
    assert player.centre(own_side)[1] < player.centre(far_side)[1]
    expect(player.page.locator("#menu")).to_be_hidden()


def test_a_draw_is_offered_and_agreed(player):
    player.start("chess", TWO)
    player.press("draw")
    player.page.get_by_role("button", name="Yes").click()
    expect(player.page.locator("#headline")).to_have_text("A draw")


@pytest.mark.parametrize(
    ("game", "position", "taps", "why"),
    [
        ("chess", "4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", ["e2", "c3"], "That leaves your king in check."),
        ("draughts", "B:W14:B10,1", ["1", "5"], "You must capture."),
    ],
)
def test_a_refused_move_says_why(player, game, position, taps, why):
    player.start(game, TWO, position=position)
    for place in taps:
        player.tap(place)
    expect(player.page.locator('#prompt[data-tone="refusal"]')).to_have_text(why)


@pytest.mark.parametrize(("hop", "left"), [("9", {"7", "15"}), ("11", {"6", "14"})])
def test_the_player_chooses_between_two_routes_with_the_same_ends(player, hop, left):
    player.start("draughts", TWO, position="B:W6,7,14,15:B2")
    for place in ("2", "18"):
        player.tap(place)
    expect(player.page.locator("#prompt")).to_contain_text("more than one way")
    player.tap(hop)
    assert set(player.settle(after=0)["table"]["pieces"]) == {"18", *left}


def test_backgammon_is_entered_man_by_man_taken_back_and_confirmed(player):
    player.start("backgammon", TWO, first=0)
    player.play("roll")
    origin, target, *_ = player.state["table"]["stages"][0]["steps"][0]
    player.drag(player.centre(origin), player.centre(target))
    pips = player.page.locator(".pips").first
    expect(pips).to_have_text(f"Pips: {167 - origin + target}")
    expect(player.page.get_by_role("button", name="Confirm")).to_be_disabled()
    player.press("take-back")
    expect(pips).to_have_text("Pips: 167")
    assert player.play()["to_move"] == 1


def test_a_special_square_explains_itself_and_the_game_can_play_itself(player):
    player.start("goose", TWO, first=0)
    player.page.locator('#face use[href="#well"]').click(force=True)
    expect(player.page.locator("#prompt")).to_have_text("Down the well: miss two turns.")
    player.press("play-itself")
    # No game is shorter than three throws, and a whole one can take hundreds.
    expect(player.page.locator("#table")).to_have_attribute("data-seq", re.compile(r"[3-9]|\d\d"))


def test_peg_solitaire_can_be_taken_back_from_its_end(player):
    player.start("peg-solitaire", ["human"])
    for jump in ("d2-d4", "d5-d3", "b4-d4", "e4-c4", "g4-e4", "d7-d5"):
        player.play(jump)
    expect(player.page.locator("#why")).to_contain_text("26 pegs")
    player.page.locator("#back-up").click()
    assert player.settle(after=6)["scores"] == [27]


@pytest.mark.parametrize(("game", "played"), [("backgammon", ["roll"]), ("morris", [])])
def test_a_hint_outlasts_a_change_in_the_size_of_the_board(player, game, played):
    page = player.page
    player.start(game, TWO, played=played, first=0)
    page.locator("#hint").click()
    expect(page.locator('#prompt[data-tone="hint"] strong')).to_be_visible()
    page.set_viewport_size({"width": 380, "height": 700})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.locator("#face [class*=hint]").count()
