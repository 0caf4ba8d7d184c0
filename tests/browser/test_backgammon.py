"""Backgammon for a club player, on the page."""

from playwright.sync_api import expect

import stoher
from tests.browser.player import DESKTOP


def test_a_wide_board_fills_its_stage_and_men_are_borne_off_to_its_side(regular):
    player = regular(DESKTOP)
    player.start(
        "backgammon", ["human", "human"], position="XGID=--A--A------------------a-:0:0:1:52:0:0:0:0:10"
    )
    frame, stage = (player.page.locator(part).bounding_box() for part in (".frame", ".stage"))
    assert frame["width"] * frame["height"] > 0.95 * stage["width"] * stage["height"]
    assert player.centre(0)[0] > player.centre(1)[0]
    assert player.play("5/off 2/off")["winners"] == [0]


def test_an_error_leads_from_review_to_the_ranked_plays_and_the_cube(player):
    match = stoher.new("backgammon", names=["<b>Eva", "Petr"], dice=[3, 1], first=0)
    match.play("roll")
    match.play("6/5 6/3")
    match.resign(0)
    player.open("backgammon", match.save())
    page = player.page
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="Was it luck?").click()
    expect(page.locator("#appraisal thead th")).to_have_text(["<b>Eva", "Petr"])
    page.get_by_text("Every error").click()
    page.get_by_role("button", name="6/5 6/3 ??").click()
    page.get_by_role("link", name="Try it from here").click()

    expect(page.locator("#ranking .made th")).to_contain_text("6/5 6/3")
    expect(page.locator("#ranking .made th")).to_be_in_viewport()
    page.get_by_role("button", name="8/5 6/5").click()
    expect(page.locator("#moves [aria-current]")).to_contain_text("8/5 6/5")
    expect(page.locator("#ranking .verdict")).to_have_text("No double, take")
    player.wait_for('#analysis[aria-busy="false"]')
    page.get_by_role("button", name="Double, pass").click()
    expect(page.locator("#moves [aria-current]")).to_contain_text("Drops")
