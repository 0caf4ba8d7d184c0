"""A child who cannot read can play."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from stoher.registry import all_games, description_of
from tests.browser.children import (
    CHILD,
    ELDER,
    add_the_child,
    hide_the_text,
    rings,
    seat_the_child,
)
from tests.browser.engines import ENGINES
from tests.browser.layout import LOWEST, NARROWEST, inspect
from tests.browser.test_box import SEARCH

SHELF = [game.id for game in all_games() if description_of(game).is_for_children]
WHOLE_GAMES = [("goose", {}), ("ludo", {}), ("pig", {}), ("beetle", {})]
SHORT_GAME = ("pig", {"target": 8})


@pytest.mark.survey(("game", "options"), [*WHOLE_GAMES, SHORT_GAME], sample=[SHORT_GAME])
def test_a_game_is_played_through_by_tapping_only_what_beckons(regular, game, options):
    player, random = regular(NARROWEST, locale="cs", has_touch=True), Random(game)
    page = player.page
    seat_the_child(player, game, **options)
    hide_the_text(page)
    stage = inspect(page)["stage"]
    while not player.state["over"]:
        page.touchscreen.tap(*random.choice(rings(page)))
        player.settle(after=player.state["seq"])
        assert page.locator(".stage").bounding_box()["height"] == stage["height"]
    [winner] = player.state["winners"]
    expect(page.locator("#picture-news .crowned")).to_have_attribute("data-seat", str(winner))
    assert inspect(page, "#picture-news .crowned", "#again")["faults"] == []
    finished, [again] = page.url, rings(page)
    page.touchscreen.tap(*again)
    page.wait_for_url(lambda url: url != finished and "/tables/" in url)


@pytest.mark.survey("engine", ENGINES, sample=["webkit"])
def test_a_childs_turn_fits_the_screen_and_a_tap_does_not_open_the_menu(player_in, engine):
    player = player_in(engine, NARROWEST, language="cs", tips=True)
    page = player.page
    page.goto("/join")
    # Saying that there is no voice would take the room of the pictures.
    page.evaluate("() => { localStorage['stoher:told-of-no-voice:cs'] = true }")
    seat_the_child(player, "goose", ["human", "easy", "easy", "easy"], first=0)
    for size in (LOWEST, NARROWEST):
        page.set_viewport_size(size)
        assert inspect(page, "#turn", "#offers button", "#picture-news")["faults"] == []
        assert player.read("#offers .primary", "offsetHeight")[0] > 60
    player._click('.bar [data-opens="menu"]')
    assert player.read("#menu", "open") + player.read(".hold-ring", "hidden") == [False, False]


def test_undo_and_leaving_must_be_held_but_not_by_an_elder_or_a_keyboard(regular):
    player = regular(NARROWEST, locale="cs", has_touch=True)
    page = player.page
    seat_the_child(player, "beetle", ["human", "human"], first=0, played=["roll", "roll"])
    table = page.url
    for control in ("#undo", ".bar .back", '.bar [data-opens="menu"]'):
        page.locator(control).tap()
    assert (page.url, player.ask()["seq"], player.read("#menu", "open")) == (table, 2, [False])

    page.locator("#undo").hover()
    page.mouse.down()
    assert player.settle(after=2)["to_move"] == 1
    page.mouse.up()
    assert (rings(page), player.ask()["seq"]) == ([], 3)
    page.locator("#undo").tap()
    assert player.settle(after=3)["to_move"] == 0

    page.locator('.bar [data-opens="menu"]').press("Enter")
    expect(page.locator("#menu")).to_be_visible()


def test_what_happened_is_shown_in_pictures(player):
    seat_the_child(player, "pig", ["human", "human"], first=0, real_dice=True)
    player.play("roll", dice=[5])
    player.play("roll", dice=[1])
    deeds = player.page.evaluate(
        """[...document.querySelectorAll(".deed")].map(({ dataset, children }) =>
             [dataset.seat, children[1].ariaLabel, dataset.sign ?? ""])"""
    )
    assert deeds == [["0", "5", ""], ["0", "1", "sad"]]
    assert player.read("#panel[data-seat='1']", "id") == ["panel"]


def test_a_person_is_marked_and_the_evening_then_keeps_to_the_shelf(player):
    page = player.page
    page.goto("/family")
    for name in (CHILD, ELDER):
        page.locator("#newcomer").fill(name)
        page.keyboard.press("Enter")
    page.get_by_role("button", name=f"Change {CHILD}").click()
    page.get_by_label("A small child").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#family li", has_text="A small child")).to_contain_text(CHILD)
    page.goto("/evening")
    page.locator("#minutes").select_option("180")
    page.locator("#propose").click()
    player.wait_for("#programme img")
    programme = {re.findall(r"([\w-]+)\.svg", source)[0] for source in player.read("#programme img", "src")}
    assert len(programme) > 8
    assert programme <= set(SHELF)


def test_the_shelf_is_found_and_a_small_childs_family_is_surprised_from_it(player):
    page = player.page
    add_the_child(player)
    page.goto("/")
    assert page.evaluate(SEARCH, ["pro děti", "for children", "hry pro deti", ""])[:3] == [SHELF] * 3
    player.wait_for("label:not([hidden]) > #any-surprise")
    surprises = """() => {
      const games = [];
      addEventListener("click", (click) => {
        const card = click.target.closest("[data-game]");
        if (card) click.preventDefault(games.push(card.dataset.game));
      });
      for (const _ of Array(40)) document.querySelector("#surprise").click();
      return games;
    }"""
    assert set() < set(page.evaluate(surprises)) <= set(SHELF)
    player.activate("#any-surprise")
    assert set(page.evaluate(surprises)) - set(SHELF)
    page.locator("#open-the-menu").click()
    page.locator("#childrens-shelf").click()
    assert (
        page.locator("[data-game]:visible").evaluate_all("all => all.map(each => each.dataset.game)") == SHELF
    )
