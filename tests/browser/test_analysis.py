"""The analysis board and its editor, on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.player import SMALL_PHONE

GAME = """[White "<b>Eva"]
[Result "1-0"]

{[%cal Ge2e4] [%csl Rd5]} 1. e4 {[%clk 0:03:00] <i>Best</i>} (1. d4 d5 (1... f5 $6)) e5 1-0"""
MATCH = """ 1 point match

 Game 1
 Eva : 0                           Jan : 0
  1) 31: 8/5 6/5                   42: 8/4 6/4
  2) 61: 13/7 8/7
"""


def settled(player):
    player.wait_for('#analysis[aria-busy="false"]')


def tap(player, *spots, board="#face"):
    for spot in spots:
        player.page.locator(f'{board} [data-spot="{spot}"]').click(force=True)
        settled(player)


def from_the_menu(page, name):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name=name).click()


def analyse(page, text):
    page.add_init_script("localStorage['stoher:engine-lines'] = 'false'")
    page.goto("/")
    page.evaluate("document.getElementById('open-a-file').click()")
    page.locator("#pasted").fill(text)
    page.get_by_role("button", name="Open the text").click()
    page.get_by_role("button", name="Analyse").click()


def test_a_file_is_analysed_and_saved_and_a_reload_loses_nothing(new_player):
    player = new_player(SMALL_PHONE)
    page = player.page
    analyse(page, GAME)
    expect(page.locator("#moves .comment")).to_have_text("<i>Best</i>")
    expect(page.locator(".shapes :is(line, circle)")).to_have_count(2)

    page.get_by_role("button", name="f5?!").click()
    settled(player)
    expect(page.locator(".shapes *")).to_have_count(0)
    tap(player, "c2", "c4")
    page.get_by_role("button", name="Comments and variations").click()
    page.locator("#comment").fill("A brace } <script>")
    page.get_by_role("button", name="good move").click()
    page.get_by_role("button", name="Promote the variation").click()
    page.reload()
    expect(page.locator("#moves [aria-current]")).to_have_text("2.c4!")
    settled(player)

    from_the_menu(page, "Save to a file")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as PGN").click()
    assert " ".join(download.value.path().read_text(encoding="utf-8").partition("\n\n")[2].split()) == (
        "{[%cal Ge2e4] [%csl Rd5]} 1. e4 {[%clk 0:03:00] <i>Best</i>} (1. d4 f5?! (1... d5) "
        "2. c4! {A brace \N{FULLWIDTH RIGHT CURLY BRACKET} <script>}) 1... e5 1-0"
    )


def test_review_leads_to_the_same_step_and_a_game_without_hints_has_no_way_in(player):
    page = player.page
    player.start("morris", ["human", "human"], played=["a1", "b2"])
    expect(page.locator("#to-the-analysis")).to_have_js_property("hidden", False)
    page.get_by_role("button", name="Menu").click()
    page.locator("#hints").uncheck()
    expect(page.locator("#to-the-analysis")).to_be_hidden()
    page.get_by_role("button", name="Resign: Player 1").click()
    page.get_by_role("button", name="Yes").click()
    page.get_by_role("button", name="Review").click()
    page.get_by_role("button", name="One step on").click()
    page.get_by_role("link", name="Try it from here").click()
    expect(page.locator("#moves [aria-current]")).to_have_text("1.a1")
    expect(page.locator("#lines button:visible")).to_have_count(3)
    page.locator("#lines button").last.press("Enter")
    expect(page.locator("#moves button")).to_have_count(3)


def test_backgammon_has_a_row_for_each_number(new_player):
    page = new_player().page
    analyse(page, MATCH)
    expect(page.locator("#moves button")).to_have_count(6)
    _heading, *rows = page.locator("#moves .line").inner_text().splitlines()
    assert [row.count(":") for row in rows] == [2, 1]


@pytest.mark.survey
@pytest.mark.parametrize(
    ("game", "spare", "place", "objection"),
    [
        ("chess", "K", "e4", "Each side has only one king."),
        ("draughts", "M", "d4", "more than twelve pieces"),
        ("backgammon", "M", "4", "more than fifteen men"),
    ],
)
def test_an_editor_works_by_drag_tap_and_key(new_player, game, spare, place, objection):
    player = new_player(SMALL_PHONE)
    page = player.page
    page.goto(f"/games/{game}")
    page.get_by_role("link", name="Analysis board").click()
    expect(page.locator("#engine-name small")).to_be_attached()
    assert (axe.violations(page), player.scrolls_sideways()) == ([], False)
    from_the_menu(page, "Set up a position")
    spot = page.locator(f'#editor-board [data-spot="{place}"]')

    page.locator(f'#editor-board [data-spot="spare-{spare}"]').drag_to(spot)
    expect(page.locator("#objection")).to_contain_text(objection)
    page.reload()
    expect(page.locator("#objection")).to_contain_text(objection)
    assert [fault for fault in axe.violations(page) if not fault.startswith("target-size circle")] == []
    spot.press("Delete")
    expect(page.locator("#objection")).to_contain_text("Drag the pieces")
    tap(player, f"spare-{spare}", place, board="#editor-board")
    expect(page.locator("#objection")).to_contain_text(objection)
    page.get_by_role("button", name="Starting position").click()
    expect(page.locator("#objection")).to_contain_text("Drag the pieces")

    page.locator("[name=turn]").select_option("white" if game != "chess" else "black")
    page.get_by_role("button", name="Analyse").click()
    expect(page.locator("#editor")).to_be_hidden()
    expect(page.locator("#said")).to_contain_text("White to move" if game != "chess" else "Black to move")
