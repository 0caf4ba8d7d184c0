"""Clocks on the page. `tests/app/test_clocks.py` has the keeping of time."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import needed_in_play

NAMES = ["Babička Jaroslava", "Maxmilián", "Anežka", "Děda", "Kuba", "Ota"]


def test_a_clock_is_set_for_each_seat_remembered_paused_and_kept_when_the_page_is_left(player):
    page, clocks = player.page, player.page.locator("#players .clock")
    page.goto("/games/morris")
    page.locator("summary").click()
    page.locator("#seats select").last.select_option("human")
    page.locator("#clock").select_option(label="15 min + 10 s")
    page.locator("#clock").select_option("own")
    page.locator("#minutes input").last.fill("0")
    player.expected_error = "422"
    page.locator("#play").click()
    expect(page.locator("#clock-option + #refusal")).to_contain_text("from one second")
    page.locator("#minutes input").last.fill("90")
    page.locator("#play").click()
    expect(clocks).to_have_text(["15:00", "1:30:00"])
    expect(page.locator("#time-control b")).to_have_text("15 min / 90 min + 10 s")
    table = page.url
    player.settle()
    player.play("d2")
    expect(clocks.last).to_have_attribute("data-running", "true")
    clocks.last.click()
    page.locator("#go-on").click()
    expect(page.locator("#paused")).to_be_hidden()
    assert player.ask()["clock"]["control"] == {"seconds": [900, 5400], "increment": 10, "delay": 0}
    page.goto("/games/morris")
    expect(page.locator("#line-up")).to_contain_text("Clock: our own times")
    page.goto(table)
    expect(page.locator("#paused")).to_be_visible()


@pytest.mark.survey
@pytest.mark.parametrize("engine", ["chromium", "webkit"])
@pytest.mark.parametrize(("game", "seats"), [("chess", 2), ("backgammon", 2), ("yacht", 3), ("pig", 6)])
def test_clocks_fit_every_screen(inspection_in, engine, game, seats):
    inspection = inspection_in(engine)
    players = ["human"] * (seats - 1) + ["easy"]
    clock = {"seconds": 900, "delay": 60}
    inspection.player.start(game, players, [*NAMES[: seats - 1], None], clock=clock, first=0)
    state = inspection.player.play()
    inspection.look(f"clocks-{game}", *needed_in_play(state), "#players .clock")
    inspection.conclude()
