"""The box, and a game's page."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.player import SMALL_PHONE


def shown(page):
    return [card.get_attribute("data-game") for card in page.locator("[data-game]:visible").all()]


def test_search_ignores_case_and_accents_and_knows_other_names(player):
    player.page.goto("/")
    for typed, found in [
        ("clovece", ["ludo"]),
        ("YAHTZEE", ["yacht", "yartee"]),
        ("mensch", ["ludo"]),
        ("33", ["pig"]),
        ("zapalky", [f"puzzle-{number}" for number in range(47, 101)]),
        ("qq", []),
    ]:
        player.page.get_by_role("searchbox").fill(typed)
        assert shown(player.page) == found
    player.page.get_by_role("button", name="Show all games").click()
    expect(player.page.locator('[data-game="morris"]')).to_be_visible()


def test_filters_narrow_the_box_and_the_surprise(player):
    page = player.page
    page.goto("/")
    page.get_by_label("How many of us").select_option("1")
    assert {"yacht", "puzzle-52"} <= set(shown(page))
    assert "ludo" not in shown(page)
    page.get_by_label("Decided by").select_option("both")
    page.get_by_role("searchbox").fill("jachta")
    page.get_by_role("button", name="Surprise us").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Yacht")


def test_a_chosen_language_is_kept_and_fits_a_small_phone(new_player):
    player = new_player(SMALL_PHONE)
    player.page.goto("/")
    player.page.get_by_role("link", name="Česky").click()
    player.page.wait_for_url("**/?lang=cs")
    assert not player.scrolls_sideways()
    player.page.get_by_role("link", name="Jachta").click()
    player.page.get_by_text("Hráči a volby").click()
    assert not player.scrolls_sideways()


def test_players_and_options_are_remembered(player):
    player.sit_down("pig", ["human", "human", "hard"], ["Eva", "Jan"], target=30, series=True, first=1)
    again = player.sit_down("pig")
    assert (again["names"], again["seats"]) == (["Eva", "Jan", "Computer"], ["human", "human", "hard"])
    assert again["options"] == {"target": 30, "equal_turns": False, "series": True, "first": 1}


def test_a_bad_option_is_explained_in_czech(new_player):
    player = new_player(locale="cs")
    player.expected_error = "422"
    player.page.goto("/games/pig")
    player.page.locator("summary").click()
    player.page.get_by_label("Bodů k vítězství").fill("0")
    player.page.locator("#play").click()
    expect(player.page.get_by_role("alert")).to_contain_text("musí být celé číslo od 1 do 10000, ne 0")


@pytest.mark.parametrize("game", ["hazard", "draughts"])
def test_each_kind_of_option_has_a_row_of_its_own(player, game):
    player.page.goto(f"/games/{game}")
    player.page.locator("summary").click()
    rows = [row.bounding_box() for row in player.page.locator(".option:visible").all()]
    assert all(lower["y"] >= upper["y"] + upper["height"] - 1 for upper, lower in pairwise(rows))


def test_a_solved_puzzle_is_ticked_and_games_with_stakes_can_be_left_out(player):
    player.sit_down("puzzle-52")
    player.play_to_the_end()
    player.page.goto("/")
    expect(player.page.locator("[data-game]:has(.tick:not([hidden]))")).to_have_attribute(
        "data-game", "puzzle-52"
    )
    player.page.get_by_label("Leave out games with stakes").check()
    assert {"pig", "hazard", "cee-lo"} & set(shown(player.page)) == {"pig"}
