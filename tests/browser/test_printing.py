"""What can be printed, and the home screen."""

import io
import re
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from stoher import words
from stoher.registry import all_games
from stoher.words.presets import usual_settings

MM = 72 / 25.4
# Safari keeps margins of its own.
WIDE_MARGINS = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("@page { margin: 20mm }");
  document.adoptedStyleSheets = [sheet];
}"""
BOARD_SIZES = """(boards) => boards.map((board) => {
  const { width, height } = board.viewBox.baseVal;
  const scale = board.getScreenCTM().a * 25.4 / 96;
  return [width * scale, height * scale];
})"""


def printed(page):
    pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert {(round(each.mediabox.width / MM), round(each.mediabox.height / MM)) for each in pages} == {
        (210, 297)
    }
    return pages


def text_of(pdf_page):
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", pdf_page.extract_text()))


@pytest.mark.parametrize(
    ("part", "items", "count", "leaves"),
    [
        ("Score sheets", ".score-sheet", 10, 5),
        ("The boards", "[data-board] > .board[role=none]", 12, 12),
        ("Puzzle cards", ".cards section, .answers figure", 2 * 54, 9 + 3),
    ],
)
def test_each_leaf_fills_one_page_of_a4(player, part, items, count, leaves):
    player.page.goto("/print")
    player.page.get_by_role("link", name=part).click()
    expect(player.page.locator(items)).to_have_count(count)
    expect(player.page.locator(".leaf :is(.pawn, .peg, .marble, .pips)")).to_have_count(0)
    assert not player.scrolls_sideways()
    assert len(printed(player.page)) == player.page.locator(".leaf").count() == leaves
    player.page.evaluate(WIDE_MARGINS)
    assert len(printed(player.page)) == leaves


def test_every_board_fills_its_leaf_and_backgammon_has_two(new_player):
    page = new_player().page
    page.goto("/print/boards")
    boards = page.locator("[data-board] > .board[role=none]")
    expect(boards).to_have_count(12)
    left, right = map(text_of, printed(page)[1:3])
    assert ("13" in left, "24" in left, "13" in right, "24" in right) == (True, False, False, True)
    page.emulate_media(media="print")
    sizes = boards.evaluate_all(BOARD_SIZES)
    assert all(width > 184 or height > 235 for width, height in sizes)
    assert sizes[1][0] + sizes[2][0] > 300


def test_the_contents_give_the_page_that_each_game_is_printed_on(player):
    player.page.goto("/print/rules?lang=cs")
    expect(player.page.locator("#print")).to_be_enabled()
    contents, *rest = pages = list(map(text_of, printed(player.page)))
    assert len(pages) == player.page.locator(".leaf").count()
    for game in (game for game in all_games() if game.kind != "matchsticks"):
        name = re.sub(r"\s", "", words.speaker("cs").say(game.name_with(usual_settings(game, "cs"))))
        (number,) = (number for number, text in enumerate(rest, 2) if f"{game.number}·{name}" in text)
        assert f"{game.number}{name}{number}" in contents
        assert pages[number - 1].startswith(str(number))
    assert not re.search("Potvrdit|FEN", "".join(pages))


def test_a_page_of_a_game_prints_without_the_words_for_the_screen(player):
    player.page.goto("/games/backgammon?lang=cs")
    expect(player.page.get_by_text("stiskni Potvrdit")).to_be_visible()
    text = "".join(map(text_of, printed(player.page)))
    assert text.count("Cílhry") == 1
    assert "Potvrdit" not in text


@pytest.mark.survey(
    "path",
    ["/print", "/print/sheets", "/family", "/evening", "/join", "/games/pig"],
    sample=["/print", "/evening"],
)
def test_a_language_that_is_chosen_on_any_page_holds_on_the_next(player, path):
    player.page.goto(f"{path}?lang=cs")
    player.page.locator(".back").click()
    player.page.wait_for_url(lambda url: "lang" not in url)
    expect(player.page.locator("html")).to_have_attribute("lang", "cs")


def test_the_booklet_has_every_game_and_prints_black_on_white(regular):
    page = regular(color_scheme="dark").page
    page.goto("/print/rules?lang=cs")
    expect(page.locator(".booklet article")).to_have_count(46)
    expect(page.locator("#ludo h2")).to_have_text("3 · Člověče, nezlob se")
    page.emulate_media(media="print")
    expect(page.locator("#ludo p").first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator("#print")).to_be_hidden()
    page.emulate_media(media="screen")


def test_a_score_sheet_has_only_the_rows_that_the_family_plays_with(new_player):
    player = new_player()
    page, chance = player.page, player.page.locator("#general tr", has_text="Chance")
    page.goto("/print/sheets")
    expect(chance).to_be_visible()
    player.start("general", ["human"], chance=False)
    page.goto("/print/sheets")
    expect(chance).to_be_hidden()
    expect(page.locator("#general tbody tr:visible")).to_have_count(11)


def test_the_page_can_be_added_to_a_home_screen(player):
    page = player.page
    page.goto("/?lang=cs")
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert (manifest["name"], manifest["display"], manifest["start_url"]) == ("Sto her", "standalone", "./")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    for icon in manifest["icons"]:
        png = page.request.get(icon["src"]).body()
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
    assert page.request.get(page.locator("link[rel=apple-touch-icon]").get_attribute("href")).ok
