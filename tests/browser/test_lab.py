"""The odds lab on the page."""

import csv
import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.axe import violations


def lit(page):
    return page.locator("[data-lit]").evaluate_all("squares => squares.map((each) => each.dataset.throw)")


def test_the_rules_lead_to_a_lab_that_shows_its_working_and_throws(new_player):
    player = new_player({"width": 320, "height": 553})
    page = player.page
    page.goto("/games/chicago")
    page.get_by_role("link", name="odds lab").click()
    page.get_by_role("option", name="4: 3 of 36").click()
    assert lit(page) == ["13", "22", "31"]
    page.keyboard.press("ArrowLeft")
    assert lit(page) == ["12", "21"]
    expect(page.locator("#sums")).to_contain_text("2/36 = 1/18 ≈ 5.6%")
    for _ in range(2):
        page.get_by_role("button", name="Throw 1,000 times").click()
    expect(page.locator("#news")).to_contain_text("of 2,000")
    assert not player.scrolls_sideways()

    with page.expect_download() as download:
        page.locator("#csv").click()
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))[:11]
    assert [int(row["Ways"]) for row in rows] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert sum(int(row["Came up"]) for row in rows) == 2000
    assert all(abs(int(row["Came up"]) / 2000 - float(row["Probability"])) < 0.06 for row in rows)

    page.get_by_role("button", name="Clear the throws").click()
    expect(page.get_by_role("option", name="Came up")).to_have_count(0)


@pytest.mark.survey("game", ["hazard", "dice-100", "cee-lo"], sample=["hazard"])
def test_a_lab_is_accessible(player, game):
    player.page.goto(f"/lab?game={game}")
    player.page.locator("#thousand").click()
    assert violations(player.page) == []


def test_the_slider_tries_a_rule(player):
    player.page.goto("/lab?game=hazard")
    slider = player.page.get_by_role("slider", name="Your rule")
    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", "Always stake 1 counter. 32.4%. Perfect play: 48.2%")


def test_the_longest_worksheet_has_one_leaf_and_its_answers_another(player):
    player.page.goto("/print/lab?game=ten")
    expect(player.page.locator(".worksheet")).to_have_count(2)
    tasks, answers = PdfReader(io.BytesIO(player.page.pdf(prefer_css_page_size=True))).pages
    assert ("27/216" in tasks.extract_text(), "27/216" in answers.extract_text()) == (False, True)
