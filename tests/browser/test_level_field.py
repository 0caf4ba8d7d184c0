"""Head starts, and hints and undo by the seat, from the set-up to the ending."""

import json

from playwright.sync_api import expect

from tests.browser.test_house_rules import play


def test_the_set_up_gives_a_head_start_and_remembers_it_for_the_person(player):
    page = player.page
    page.goto("/games/pig")
    rules = page.locator(".rules.on-screen")
    expect(rules).not_to_contain_text("19 or 30 points", use_inner_text=True)
    page.locator("summary").click()
    page.get_by_label("Name of player 1").fill("Eva")
    page.locator("#even-out").click()
    page.get_by_label("Head start: Eva").select_option("2")
    page.get_by_label("Hints and undo: Eva").uncheck()
    expect(rules).to_contain_text("19 or 30 points", use_inner_text=True)
    assert play(player)["head_start"] == [2, 0]
    expect(page.locator("#players").get_by_label("Head start: 19 points")).to_be_visible()
    expect(page.locator("#hint")).to_be_hidden()
    page.locator('[data-opens="menu"]').click()
    page.locator('#menu [data-opens="seating"]').click()
    page.locator("#seating").get_by_label("Hints and undo").check()
    expect(page.locator("#hint")).to_be_visible()
    page.goto("/games/goose")
    expect(page.locator("#line-up")).to_have_text("Eva (2 steps ahead), Hare")


def test_after_three_losses_one_tap_plays_again_with_a_step(player):
    page = player.page
    for _ in range(3):
        table = player.start("pig", ["human", "medium"], ["Eva", None], first=0)["id"]
        token = json.loads(page.evaluate(f"localStorage['stoher:table:{table}']"))["token"]
        player.call(f"/api/tables/{table}/resign", json.dumps({"seat": 0}), token)
    offer = page.get_by_role("button", name="Give Eva a head start")
    expect(offer).to_be_visible()
    expect(page.locator("#suggestion")).to_be_visible()
    with page.expect_navigation():
        offer.click()
    assert player.settle()["scores"] == [9, 0]
