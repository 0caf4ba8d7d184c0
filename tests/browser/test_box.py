"""The box, and a game's page."""

import re
import unicodedata
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from stoher import words
from stoher.registry import all_games
from stoher.web import pages
from stoher.web.assets import WEB
from stoher.words.catalogues import script_words
from tests.browser.households import move_in
from tests.browser.player import DESKTOP, SMALL_PHONE

# Typing each through Playwright would take a minute.
SEARCH = """(queries) => queries.map((typed) => {
  const field = document.querySelector("[name=search]");
  field.value = typed;
  field.form.dispatchEvent(new Event("input"));
  return [...document.querySelectorAll("[data-game]:not([hidden])")].map((card) => card.dataset.game);
})"""


def shown(page):
    return [card.get_attribute("data-game") for card in page.locator("[data-game]:visible").all()]


def test_a_new_family_is_offered_first_games_and_a_settled_one_its_favourites(player):
    page, names = player.page, player.page.locator("#favourites strong")
    page.goto("/")
    expect(page.locator("#favourites h2")).to_have_text("Good to begin with")
    expect(names).to_have_text(
        ["Ludo", "Nine men’s morris", "Snakes and ladders", "Draughts", "Beetle", "Pig"]
    )
    move_in(page)
    page.wait_for_function("() => localStorage['stoher:household']?.includes('morris')")
    page.goto("/")
    expect(page.locator("#favourites h2")).to_have_text("Favourites, and more to try")
    expect(names).to_have_text(
        ["Nine men’s morris", "Pig", "Chicago", "Ludo", "Snakes and ladders", "Draughts"]
    )
    names.first.click()
    page.locator("#play").click()
    page.wait_for_url(re.compile("/tables/"))
    assert player.settle()["game"] == "morris"


@pytest.mark.parametrize("screen", [SMALL_PHONE, DESKTOP])
def test_each_tray_is_one_tap_away_from_anywhere(player, screen):
    page = player.page
    page.set_viewport_size(screen)
    page.goto("/")
    page.get_by_role("searchbox").fill("chess")  # Which leaves the puzzles' tray empty.
    for tab, first in [("Puzzles", "puzzle-47"), ("Boards", "chess"), ("Dice", "dice-100"), ("Today", None)]:
        button = page.get_by_role("navigation", name="The trays").get_by_role("button", name=tab)
        expect(button).to_be_in_viewport(ratio=1)
        button.click()
        expect(page.locator(f'[data-game="{first}"]' if first else "#today")).to_be_in_viewport(ratio=0.99)
        expect(button).to_have_attribute("aria-current", "true")


def test_the_puzzles_can_be_ordered_by_difficulty_and_stay_so(player):
    page, puzzles = player.page, [game for game in all_games() if game.kind == "matchsticks"]
    page.goto("/")
    for order, direction in [("Easiest first", 1), ("By number", 0), ("Hardest first", -1)]:
        page.get_by_label("The order of the puzzles").select_option(label=order)
        expected = [game.id for game in sorted(puzzles, key=lambda game: direction * game.difficulty)]
        assert page.evaluate(SEARCH, ["puzzle"]) == [expected]
        page.evaluate(SEARCH, [""])
    page.reload()
    assert page.evaluate(SEARCH, ["puzzle"]) == [expected]


@pytest.mark.parametrize(
    ("first", "given", "word"),
    [
        (["box.js", "files/opening.js"], pages.BOX_SCRIPTS, "Bring it back"),
        (["game.js"], pages.SET_UP_SCRIPTS, "Free seat"),
    ],
)
def test_a_light_page_is_given_every_word_that_its_scripts_use(first, given, word):
    scripts = [WEB / "static" / name for name in first]
    for script in scripts:
        imported = re.findall(r'(?:from |import\()"(\..*?)"', script.read_text(encoding="utf-8"))
        scripts += {(script.parent / name).resolve() for name in imported} - set(scripts)
    text = "".join(script.read_text(encoding="utf-8") for script in scripts)
    used = set(re.findall(r'\b(?:t|counted)\(\s*"(.*?)"', text))
    assert word in used
    assert used <= script_words("cs", scripts=given).keys()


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


def test_search_finds_every_game_by_each_name_and_by_its_number(player):
    asked = []
    for game in all_games():
        names = [*(words.speaker(language).say(game.name) for language in words.LANGUAGES), *game.other_names]
        bare = [unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode() for name in names]
        run_together = [re.sub(r"\W", "", name) for name in names]
        asked += [(typed, game.id) for typed in {*names, *bare, *run_together, str(game.number)}]
    player.page.goto("/")
    results = player.page.evaluate(SEARCH, [typed for typed, _ in asked])
    assert [pair for pair, found in zip(asked, results, strict=True) if pair[1] not in found] == []


def test_search_reads_digits_as_part_of_a_name_and_knows_the_kinds(player):
    expected = {
        **dict.fromkeys(["Kostka-100", "Dice 100", "kostka 10", "100 dice"], ("dice-100",)),
        **dict.fromkeys(["6-5-4", "654"], ("ship-captain-crew",)),
        "100": ("dice-100", "puzzle-100"),
        "21": ("yacht", "twenty-one"),
        "hlavolam 52": ("puzzle-52",),
        "dama ": ("chinese-checkers", "draughts"),
    }
    for kind, terms in {
        "dice": ["kostky", "Dice", "kostkové", "hry s kostkami"],
        "board": ["deskové", "deskovky", "board"],
        "matchsticks": ["zápalky", "sirky", "puzzle", "hlavolamy", "matchsticks"],
    }.items():
        expected |= dict.fromkeys(terms, tuple(game.id for game in all_games() if game.kind == kind))
    player.page.goto("/")
    assert dict(zip(expected, map(tuple, player.page.evaluate(SEARCH, [*expected])), strict=True)) == expected
    player.page.get_by_role("searchbox").fill("dáma")
    player.page.keyboard.press("Enter")
    player.page.wait_for_url("**/games/draughts")


@pytest.mark.parametrize(("width", "height", "above_the_keyboard"), [(320, 553, 250), (720, 340, 140)])
def test_what_search_finds_is_in_view_above_the_keyboard(player, width, height, above_the_keyboard):
    page = player.page
    player.start("morris", ["human", "human"], played=["a1"])
    page.set_viewport_size({"width": width, "height": height})
    page.goto("/")
    expect(page.locator("#unfinished li")).to_be_visible()
    for typed, result in [("prase", '[data-game="pig"]'), ("qq", "#nothing-found")]:
        page.get_by_role("searchbox").fill(typed)
        for part in (page.get_by_role("searchbox"), page.locator(result)):
            box = part.bounding_box()
            assert 0 <= box["y"] < box["y"] + box["height"] <= above_the_keyboard


def test_with_nothing_that_fits_there_is_no_surprise(player):
    page = player.page
    page.goto("/")
    page.get_by_role("button", name="Filters").click()
    page.get_by_label("How many of us").select_option("12")
    page.get_by_label("Decided by").select_option("thought")
    page.get_by_role("button", name="Surprise us").press("Enter")
    expect(page.get_by_role("button", name="Show all games")).to_be_focused()
    expect(page.locator("#nothing-found")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("How many of us")).to_have_value("12")


def test_the_number_of_people_goes_from_the_box_to_the_table(player):
    page = player.page
    player.sit_down("pig", ["human", "hard", "human"], ["Eva", "", "Jan"])
    for count, game, way, line_up in [
        ("4", "pig", "#surprise", "Eva, Jan, Player 3, Player 4"),
        ("2", "chess", '[data-game="chess"] a', "Eva, Jan"),
        ("1", "general", "#surprise", "Eva"),
    ]:
        page.goto("/")
        page.get_by_role("button", name="Filters").click()
        page.get_by_label("How many of us").select_option(count)
        page.get_by_role("searchbox").fill(game)
        page.locator(way).click()
        expect(page.locator("#line-up")).to_have_text(line_up)
    page.locator("#play").click()
    page.wait_for_url(re.compile("/tables/"))
    assert player.settle()["seats"] == ["human"]


def test_filters_narrow_the_box_and_the_surprise(player):
    page = player.page
    page.goto("/")
    page.get_by_role("button", name="Filters").click()
    page.get_by_label("How many of us").select_option("1")
    assert {"yacht", "puzzle-52"} <= set(shown(page))
    assert "ludo" not in shown(page)
    page.get_by_label("Decided by").select_option("both")
    page.get_by_role("searchbox").fill("jachta")
    expect(page.locator("#show-filters")).to_have_text("Filters2")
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
    assert (again["names"], again["seats"]) == (["Eva", "Jan", "Fox"], ["human", "human", "hard"])
    assert again["options"] == {
        "target": 30,
        "equal_turns": False,
        "series": True,
        "first": 1,
        "head_start": None,
    }


def test_a_bad_option_is_explained_in_czech(new_player):
    player = new_player(locale="cs")
    player.expected_error = "422"
    player.page.goto("/games/pig")
    player.page.locator("summary").click()
    player.page.get_by_label("Bodů k vítězství").fill("0")
    player.page.locator("#play").click()
    expect(player.page.get_by_role("alert")).to_have_text(
        "Volba „Bodů k vítězství“ musí být celé číslo od 1 do 10000."
    )
    expect(player.page.get_by_label("Bodů k vítězství")).to_be_focused()


def test_a_refusal_opens_the_option_that_it_speaks_of(player):
    player.expected_error = "422"
    player.page.goto("/games/baseball?players=3")
    player.page.locator("#play").click()
    expect(player.page.get_by_role("alert")).to_contain_text(
        "set “Way of playing” to “high dice, for a pot”."
    )
    for part in (player.page.get_by_role("alert"), player.page.get_by_label("Way of playing")):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("game", "option", "wrong"), [("backgammon", "match_to", "999"), ("draughts", "position", "x")]
)
def test_a_refusal_stands_by_its_field_until_that_is_changed(player, game, option, wrong):
    page, field = player.page, player.page.locator(f"[data-option={option}]")
    player.expected_error = "422"
    page.goto(f"/games/{game}")
    page.locator("summary").click()
    field.fill(wrong)
    page.locator("#play").click()
    expect(page.locator(f"label:has([data-option={option}][aria-invalid]) + #refusal")).to_be_in_viewport()
    field.fill("3")
    expect(page.locator("#refusal")).to_be_empty()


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
    player.page.get_by_role("button", name="Filters").click()
    player.page.get_by_label("Leave out games with stakes").check()
    assert {"pig", "hazard", "cee-lo"} & set(shown(player.page)) == {"pig"}
