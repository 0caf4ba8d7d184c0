"""Tips come once, keep out of the way, and can be switched off and brought back."""

from playwright.sync_api import expect

from stoher.games import all_games
from stoher.words.tips import worded_tips
from tests.browser.player import SMALL_PHONE

BOXES = """() => Object.fromEntries([".stage", "#news", "#tip", "#prompt", "#offers"].map(
  (part) => [part, document.querySelector(part).getBoundingClientRect().toJSON()]))"""
IN_THE_WAY = """(texts) => texts.filter((text) => {
  document.querySelector("#tip-text").textContent = text;
  const [stage, tip, prompt] = [".stage", "#tip", "#prompt"].map(
    (part) => document.querySelector(part).getBoundingClientRect());
  return tip.top < stage.bottom || tip.bottom > prompt.top + 1;
})"""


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
    assert page.evaluate(BOXES) | {"#tip": None} == without | {"#tip": None}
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

    texts = {
        text for game in all_games() for lang in ("en", "cs") for text in worded_tips(game, lang).values()
    }
    assert page.evaluate(IN_THE_WAY, sorted(texts)) == []

    player.start("puzzle-95", ["human"])
    for _ in range(2):
        player.play(next(action for action in player.state["actions"] if action.startswith("remove")))
    expect(tip).to_contain_text("A wrong try costs nothing")
    boxes = page.evaluate(BOXES)
    assert (
        boxes["#news"]["bottom"] <= boxes["#tip"]["top"] < boxes["#tip"]["bottom"] <= boxes["#offers"]["top"]
    )
    page.locator("#hint").click()
    expect(tip).to_be_hidden()
