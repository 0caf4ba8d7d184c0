"""Printing, offline."""

import io
import re
import unicodedata

import pytest
from playwright.sync_api import Page, expect
from pypdf import PdfReader

_IN_FORCE = """() => {
  const rules = document.querySelector(".on-paper").cloneNode(true);
  for (const passage of rules.querySelectorAll("[hidden]")) passage.remove();
  return [...rules.querySelectorAll("h2, p, li")].map((passage) => passage.textContent);
}"""


def squeezed(text):
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", text))


def printed(tab):
    pages = PdfReader(io.BytesIO(tab.pdf(prefer_css_page_size=True, format="A4"))).pages
    return [squeezed(page.extract_text()) for page in pages]


def press_back(tab):
    tab.locator("a.back").click()


@pytest.mark.survey(
    ("part", "leave"),
    [("rules", press_back), ("sheets", Page.go_back), ("boards", press_back), ("puzzles", Page.go_back)],
    sample=[("rules", press_back)],
)
def test_a_page_for_the_printer_has_all_its_leaves_and_leads_back(player, part, leave):
    tab = player.tab
    player.from_the_menu('a[href$="/print"]')
    player.find(f'a[href$="/print/{part}"]').click()
    tab.wait_for_url(f"**/print-{part}.html#/print/{part}")
    expect(tab.locator("#print")).to_be_enabled()
    assert (
        len(PdfReader(io.BytesIO(tab.pdf(prefer_css_page_size=True))).pages)
        == tab.locator(".leaf").count()
        > 1
    )
    leave(tab)
    player.wait_for(".printables")


def test_a_worksheet_is_its_games_own_and_leads_back(player):
    player.page.goto("/lab?game=chicago")
    player.find("#worksheet").click()
    expect(player.tab.locator(".worksheet h2")).to_have_text(["Chicago", "Chicago: the answers"])
    player.tab.locator(".back").click()
    expect(player.find("#name")).to_have_text("Chicago")


@pytest.mark.survey("width", [390, 1400], sample=[390])
def test_a_games_own_page_prints_all_its_rules_and_no_empty_leaf(player, width):
    player.tab.set_viewport_size({"width": width, "height": 800})
    for game in ("backgammon", "pig"):
        player.page.goto(f"/games/{game}")
        player.wait_for(f'#set-up[data-game="{game}"]')
        player.tab.wait_for_function(
            "[...document.querySelectorAll('#for-paper link')].every((link) => link.sheet)"
        )
        pages = printed(player.tab)
        passages = map(squeezed, player.page.evaluate(_IN_FORCE))
        assert [passage for passage in passages if passage not in "".join(pages)] == []
        assert all(pages)
