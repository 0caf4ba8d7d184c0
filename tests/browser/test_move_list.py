"""The numbered moves at a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import inspect
from tests.browser.linked import Linked
from tests.browser.player import DESKTOP, SMALL_PHONE

TWO = ["human", "human"]
SCANDINAVIAN = ["e2e4", "d7d5", "e4d5"]


def move(page, written):
    return page.locator("#move-list").get_by_role("button", name=written, exact=True)


def expect_at(page, written, square, stands):
    expect(page.locator("#move-list [aria-current]")).to_have_text([written] if written else [])
    expect(page.locator(f"[data-spot='{square}']")).to_have_attribute("aria-label", f"{square}: {stands}")


def test_a_laptop_lists_the_moves_once_and_looks_back_by_click_and_by_arrows(regular):
    player = regular(DESKTOP)
    page = player.page
    player.start("chess", TWO, ["Eva", "Jan"], played=SCANDINAVIAN)
    assert player.read("#move-list li") == ["1.e4d5", "2.exd5"]
    assert player.read("#opening-name") == ["Scandinavian Defence"]
    assert player.read("#players .score") == ["+1", ""]
    expect(page.locator("#news li:visible")).to_have_text(["Eva takes a pawn on d5 with the pawn."])

    move(page, "d5").click()
    expect_at(page, "d5", "d5", "pawn, Jan")
    assert player.read("#players .score") == ["", ""]
    page.keyboard.press("Home")
    expect_at(page, None, "e4", "free")
    page.keyboard.press("ArrowRight")
    expect_at(page, "e4", "d5", "free")
    page.get_by_role("button", name="Back to the game").click()
    expect_at(page, "exd5", "d5", "pawn, Eva")

    player.play("d8d5")
    page.keyboard.press("ArrowLeft")  # The last click was on the board.
    expect_at(page, "exd5", "d5", "pawn, Eva")
    page.locator("#undo").click()
    player.settle(after=4)
    player.play("g8f6")
    assert player.read("#move-list li") == ["1.e4d5", "2.exd5Nf6"]


def test_a_phone_has_the_list_one_step_away_and_the_turn_leads_back_to_the_game(regular):
    player = regular(SMALL_PHONE)
    page = player.page
    table = Linked(player, "draughts", position="W:W24,32:B1,10", first=1)
    table.play("32-28", "1-5")
    expect(page.locator("#moves")).to_be_hidden()
    page.get_by_role("button", name="Moves").click()
    move(page, "32-28").click()
    expect_at(page, "32-28", "1", "man, Eva")
    assert player.read("#move-list li") == ["1.32-281-5"]
    assert inspect(page, "#move-list", "#to-the-game")["faults"] == []
    table.play("24-20")
    expect_at(page, "24-20", "1", "free")
    expect(page.locator("#turn")).to_be_visible()


@pytest.mark.survey
def test_a_spectator_stays_at_an_earlier_position_while_the_game_goes_on(regular):
    player = regular(DESKTOP)
    page = player.page
    table = Linked(player, "morris", is_watching=True, first=0)
    table.play("a1", "b2")
    move(page, "a1").click()
    expect_at(page, "a1", "b2", "free")
    table.play("a4")
    expect_at(page, "a1", "a4", "free")
    player.tap("g7")
    expect_at(page, "a4", "a4", "Eva")


def test_the_list_and_review_follow_each_other(regular):
    player = regular(DESKTOP)
    page = player.page
    player.start("chess", TWO, ["Eva", "Jan"], played=["f2f3", "e7e5", "g2g4", "d8h4"])
    page.route("**/api/tables/*/review*", lambda route: None)  # The computer's findings are not needed.
    page.locator("#start-review").click()
    expect_at(page, None, "f3", "free")
    move(page, "g4").click()
    expect(page.locator("#review-step")).to_have_text("Step 3 of 4")
    page.locator("#review-back").click()
    expect_at(page, "e5", "g4", "free")
    page.keyboard.press("End")
    expect_at(page, "Qh4#", "h4", "queen, Jan")
