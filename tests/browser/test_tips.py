"""Tips come once, keep out of the way, and can be switched off and brought back."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import NAMES, SIZES, inspect
from tests.browser.player import SMALL_PHONE

BOXES = """() => [".stage", "#offers"].map(
  (part) => document.querySelector(part).getBoundingClientRect().toJSON())"""


def test_tips_come_once_as_things_happen_and_the_menu_stops_and_restarts_them(new_player):
    player = new_player(SMALL_PHONE, tips=True)
    page, tip = player.page, player.page.locator("#tip")
    player.start("pig", ["human", "human"], real_dice=True, first=0)
    expect(tip).to_contain_text("Throw as often as you dare")
    expect(page.locator("#announcer")).to_contain_text("Tip: Throw as often as you dare")
    assert page.evaluate("document.activeElement === document.body")

    tip.get_by_role("button", name="Next").press("Enter")
    expect(tip).to_contain_text("Throw as many times as you like")
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()
    expect(page.locator("#offers .primary")).to_be_focused()
    without = page.evaluate(BOXES)

    player.play("roll", dice=[1])
    expect(tip).to_contain_text("A 1 takes only the points of that turn")
    assert page.evaluate(BOXES) == without
    page.reload()
    player.settle()
    expect(tip).to_contain_text("The Hint button")

    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Tips that explain new things").uncheck()
    page.reload()
    player.settle()
    player.play("roll", dice=[4])
    expect(tip).to_be_hidden()

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Explain this game again").click()
    expect(tip).to_contain_text("Throw as often as you dare")


@pytest.mark.parametrize("size", SIZES[:3], ids=str)
def test_a_tip_leaves_the_turn_the_news_and_a_refusal_in_view(player_in, size):
    player = player_in("webkit", size, language="cs", tips=True)
    player.start("morris", ["human", "human"], NAMES[:2], played=["a1"], first=0)
    assert inspect(player.page, "#tip", "#turn", "#news li")["faults"] == []
    player.tap("a1")
    player.wait_for("#prompt[data-tone='refusal']")
    assert inspect(player.page, "#prompt", "#turn", "#news li")["faults"] == []

    player.start("puzzle-67", ["human"])
    player.play("move 14 0,0 0.866,0.5")
    player.play("move 15 0,0 0.5,0.866")
    assert "Ještě ne" in player.read("#news li")[0]
    assert inspect(player.page, "#tip", "#news li")["faults"] == []
