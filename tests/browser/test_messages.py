"""A message tells the true cause, and goes when the cause does."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from stoher.web.assets import static_files

NO_ANSWER = "The server does not answer."
FAULT = "This page has gone wrong."


@contextmanager
def cut_off(player):
    """No request gets through. A socket that is open stays so, as it seems to on a phone."""
    player.expected_error = "ERR_FAILED"
    player.page.route("**/*", lambda route: route.abort())
    yield
    player.page.unroute_all()


def test_that_the_server_does_not_answer_goes_when_it_is_back(player):
    page = player.page
    page.goto("/games/morris")
    with cut_off(player):
        page.locator("#play").click()
        expect(page.locator("#refusal")).to_contain_text(NO_ANSWER)
    expect(page.locator("#refusal")).to_be_empty()

    prompt = player.start("morris", ["human", "human"])["prompt"]
    with cut_off(player):
        player.tap("d2")
        expect(page.locator("#prompt")).to_contain_text(NO_ANSWER)
    expect(page.locator("#prompt")).to_have_text(prompt)


def test_the_ending_and_a_review_recover_too(player):
    page = player.page
    player.start("puzzle-82", ["human"])
    player.expected_error = "ERR_FAILED"
    page.route("**/answers?*", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        why = player.play_to_the_end()["result"]["why"]
    expect(page.locator("#tally-of-answers")).not_to_be_empty()
    with cut_off(player):
        page.locator("#again").click()
        expect(page.locator("#why")).to_contain_text(NO_ANSWER)
    expect(page.locator("#why")).to_have_text(why)

    with cut_off(player):
        page.locator("#start-review").click()
        expect(page.locator("#why")).to_contain_text(NO_ANSWER)
    expect(page.locator("#review-step")).to_contain_text("Step 0")
    with cut_off(player):
        page.locator("#review-forward").click()
        expect(page.locator("#review-note")).to_contain_text(NO_ANSWER)
    expect(page.locator("#review-note")).not_to_contain_text(NO_ANSWER)
    expect(page.locator("#news li")).to_have_count(2)


def test_play_by_itself_goes_on_after_a_break(player):
    player.start("beetle", ["human", "human"], first=0)
    with cut_off(player):
        player.press("play-itself")
        expect(player.page.locator("#prompt")).to_contain_text(NO_ANSWER)
    expect(player.page.locator("#table")).not_to_have_attribute("data-seq", re.compile("^[0-2]$"))
    player.page.goto("/pictures/icon.svg")


def test_a_fault_in_the_page_is_not_laid_on_the_server(player):
    player.expected_error = "a fault"
    player.start("morris", ["human", "human"])
    player.page.evaluate("() => { AbortSignal.timeout = () => { throw new TypeError('a fault') } }")
    player.tap("d2")
    expect(player.page.locator("#prompt")).to_contain_text(FAULT)


@pytest.mark.parametrize(
    ("game", "seats", "button", "why"),
    [
        ("morris", ["human", "human"], "#undo", "There is nothing to take back."),
        ("puzzle-52", ["human"], "#offers button", "The figure is as it began."),
        ("puzzle-52", ["human"], '[data-tool="left"]', "Pick up a match first."),
    ],
)
def test_a_greyed_button_says_why(player, game, seats, button, why):
    player.start(game, seats)
    player.page.locator(f'{button}[aria-disabled="true"]').click(force=True)
    expect(player.page.locator("#prompt")).to_have_text(why)


def test_a_button_that_waits_for_a_choice_of_dice_says_so(player):
    player.start("everest", ["human", "human"], real_dice=True, first=0)
    player.play("roll", dice=[1, 2, 3])
    player.page.locator('#offers [aria-disabled="true"]').click(force=True)
    expect(player.page.locator("#prompt")).to_have_text("First touch your choice on the table.")


def test_between_screens_a_greyed_undo_and_hint_say_why(player):
    page = player.page
    player.start("yacht", ["human", "open"], ["Eva", None], first=0, played=["roll"])
    page.keyboard.press("Escape")
    page.locator("#undo").click(force=True)
    expect(page.locator("#prompt")).to_have_text("Between screens, a throw cannot be taken back.")
    for part in ('[data-actor="box chance"]', "#turn", '[data-actor="box chance"]'):
        page.locator(part).click()
    page.locator('#hint[aria-disabled="true"]').click(force=True)
    expect(page.locator("#prompt")).to_have_text("A hint is for the player whose turn it is.")


@pytest.mark.parametrize(
    "ageing",
    [
        "delete AbortSignal.timeout",
        "delete window.DecompressionStream",
        "CSS.supports = (condition) => !condition.includes(':has')",
    ],
)
def test_a_browser_that_is_too_old_is_told_so_on_every_page(new_player, ageing):
    player = new_player(locale="cs")
    player.expected_error = "The page has no"  # Its modules find nothing to work on.
    player.page.add_init_script(ageing)
    table = player.page.request.post("/api/tables", data={"game": "chess"}).json()["id"]
    others = ["/", "/games/pig", "/join", "/family", "/evening", "/print"] if "Abort" in ageing else []
    for path in [f"/tables/{table}", *others]:
        player.page.goto(path)
        expect(player.page.locator("body > *")).to_have_text([re.compile("^Tento prohlížeč je příliš starý")])


def test_the_script_that_tells_an_old_browser_has_no_new_syntax():
    code = re.sub(
        r'//.*|/\*.*?\*/|".*?"', "", static_files()["static/too-old.js"].read_text(encoding="utf-8")
    )
    assert re.findall(r"\b(?:const|let|class|async|import|of)\b|=>|`|\?[.?]|\.\.\.|,\s*\)", code) == []


@pytest.mark.parametrize(
    ("game", "played", "touched", "why"),
    [
        ("yacht", ["roll", "score ones"] * 2 + ["roll"], '[data-actor="box ones"]', "already"),
        ("yacht", ["roll", "keep", "keep"], ".kept-dice button:first-child", "cannot be chosen now"),
        ("everest", [], ".scene", "cannot be chosen now. Throw"),
        ("hooligan", ["roll"], ".dice-row button:last-child", "cannot be chosen now"),
        ("pig", [], ".scene", "cannot be chosen now. Throw"),
    ],
)
def test_a_touch_that_does_nothing_in_a_dice_game_says_why(player, game, played, touched, why):
    player.start(game, ["human", "human"], played=played, first=0)
    player.page.locator(touched).click(force=True)
    expect(player.page.locator("#prompt[data-tone='refusal']")).to_contain_text(why)
