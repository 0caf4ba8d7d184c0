"""What can be printed, and the home screen."""

import re

import pytest
from playwright.sync_api import expect

A4 = b"/MediaBox [0 0 594.9"


def printed_pages(page):
    document = page.pdf(prefer_css_page_size=True)
    assert A4 in document
    return len(re.findall(rb"/Type /Page\b", document))


@pytest.mark.parametrize(
    ("part", "items", "count", "leaves"),
    [
        ("Score sheets", ".score-sheet", 10, 5),
        ("The boards", "[data-board] > .board[role=none]", 10, 10),
        ("Puzzle cards", ".cards section, .answers figure", 2 * 54, 9 + 3),
    ],
)
def test_each_leaf_fills_one_page_of_a4(player, part, items, count, leaves):
    player.page.goto("/print")
    player.page.get_by_role("link", name=part).click()
    expect(player.page.locator(items)).to_have_count(count)
    expect(player.page.locator(".leaf :is(.pawn, .peg, .marble, .pips)")).to_have_count(0)
    assert not player.scrolls_sideways()
    assert printed_pages(player.page) == player.page.locator(".leaf").count() == leaves


def test_the_booklet_has_every_game_and_prints_black_on_white(regular):
    page = regular(color_scheme="dark").page
    page.goto("/print/rules?lang=cs")
    expect(page.locator(".booklet article")).to_have_count(46)
    expect(page.locator("#ludo h2")).to_have_text("3 · Člověče, nezlob se")
    page.emulate_media(media="print")
    expect(page.locator("#ludo p").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("#print")).to_be_hidden()
    page.emulate_media(media="screen")


def test_the_page_can_be_added_to_a_home_screen(player):
    page = player.page
    page.goto("/?lang=cs")
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert (manifest["name"], manifest["display"], manifest["start_url"]) == ("Sto her", "standalone", "/")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    for icon in manifest["icons"]:
        png = page.request.get(icon["src"]).body()
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
    assert page.request.get(page.locator("link[rel=apple-touch-icon]").get_attribute("href")).ok
