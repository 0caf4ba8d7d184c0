"""The day's games in the box and on their own page: the calendar, the streak and the line to share."""

import re
from datetime import datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect

from tests.browser.days import solution, yacht_played_out

TODAY, YESTERDAY = "2027-01-12", "2027-01-11"
# In Auckland it is Tuesday morning, while the server and UTC still have Monday.
MORNING = datetime(2027, 1, 12, 9, tzinfo=timezone(timedelta(hours=13)))
PUZZLE, YACHT = '[data-daily="daily-puzzle"]', '[data-daily="daily-yacht"]'
WAYS_TO_SHARE = """(ways) => {
  const note = (way) => async (sent) => { window.sent = [way, sent.text ?? sent] };
  const offer = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });
  offer("share", ways.includes("sheet") ? note("sheet") : undefined);
  offer("clipboard", ways.includes("clipboard") ? { writeText: note("clipboard") } : undefined);
}"""


@pytest.fixture
def player(new_player):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.install(time=MORNING)
    return player


def solve(player, day):
    return player.start("daily-puzzle", ["human"], played=solution(day), date=day)


def tap(player, card):
    player.page.locator(card).click()
    player.page.wait_for_url(re.compile("/tables/"))
    return player.settle()


def test_one_tap_begins_todays_game_and_the_next_carries_it_on(player):
    page = player.page
    page.goto("/daily")
    page.get_by_text("Who is playing?").click()
    page.get_by_label("A name").fill("<b>Eva</b>")
    page.goto("/")
    expect(page.locator("#day")).to_have_text(re.compile("Today, Tuesday,? 12 January"))
    expect(page.locator(f"{PUZZLE} .difficulty:visible")).to_have_text("easy")
    begun = tap(player, YACHT)
    assert (begun["names"], begun["options"]["date"]) == (["<b>Eva</b>"], TODAY)
    player.play("roll")
    for path in ("/", "/daily"):
        page.goto(path)
        expect(page.locator(f"{YACHT} .state")).to_have_text("Under way")
        expect(page.locator("#unfinished li")).to_have_count(0)
        assert tap(player, YACHT)["id"] == begun["id"]

    page.goto("/daily")
    page.get_by_text("Who is playing?").click()
    page.get_by_label("A name").fill("Jan")
    assert tap(player, YACHT)["names"] == ["Jan"]
    page.goto("/")
    expect(page.locator("#unfinished li")).to_contain_text(["<b>Eva</b>"])


def test_the_calendar_shows_what_was_done_and_any_earlier_day_can_be_played(player):
    page = player.page
    solved = [solve(player, day)["id"] for day in ("2027-01-04", YESTERDAY, TODAY)]
    page.goto("/daily?day=2027-01-13")
    expect(page.locator("#streak")).to_have_text("2 days in a row · 3 days played")
    expect(page.locator("#day")).to_contain_text("Today")
    assert player.read("#weeks button", "textContent") == [str(day) for day in range(1, 13)]
    assert player.read("#weeks button:has(.done)", "textContent") == ["4", "11", "12"]
    assert player.read("#weeks tr:nth-child(2) td:first-child") == ["4"]  # A Monday.
    expect(page.get_by_label("The month after")).to_be_disabled()
    page.get_by_role("button", name="11 January, puzzle solved").click()
    assert tap(player, 'button:text("See the answer")')["id"] == solved[1]

    page.get_by_role("link", name="Calendar").click()
    expect(page.get_by_role("button", name="11 January")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("The month before").click()
    expect(page.locator("#month")).to_have_text("December 2026")
    page.get_by_role("button", name="31 December").click()
    assert tap(player, YACHT)["options"]["date"] == "2026-12-31"


def test_somebody_elses_result_is_shown_as_theirs(player):
    page = player.page
    player.start("daily-puzzle", ["human"], ["Eva"], played=solution(TODAY), date=TODAY)
    page.goto("/daily")
    expect(page.locator("#everybody li")).to_have_text(["Eva puzzle solved"])
    expect(page.locator(f"{PUZZLE} .state")).to_have_text("")
    expect(page.locator("#share")).to_be_hidden()
    page.get_by_text("Who is playing?").click()
    page.get_by_role("button", name="Eva").click()
    expect(page.locator(f"{PUZZLE} .state")).to_have_text("Solved")


def test_an_address_with_no_real_day_in_it_shows_today(player):
    for day in ("2026-02-30", "2026-13-01", "0000-01-01", "<b>"):
        player.page.goto(f"/daily?day={day}")
        expect(player.page.locator("[aria-pressed=true]")).to_have_attribute("data-key", TODAY)


@pytest.mark.parametrize("path", ["/", "/daily"])
def test_a_page_that_is_left_open_turns_to_the_new_day(player, path):
    page = player.page
    solve(player, TODAY)
    page.goto(path)
    expect(page.locator(f"{PUZZLE} .state")).to_have_text("Solved")
    page.clock.fast_forward("15:00:00")
    expect(page.locator("#day")).to_contain_text("13 January")
    expect(page.locator(f"{PUZZLE} .state")).to_have_text("")
    assert tap(player, YACHT)["options"]["date"] == "2027-01-13"


def test_the_line_is_shared_by_the_best_way_that_there_is(player):
    page, (actions, score) = player.page, yacht_played_out(TODAY)
    line = f"A hundred games, 12 January 2027: puzzle solved · {score} points at Yacht · 2 days in a row"
    for day in (YESTERDAY, TODAY):
        solve(player, day)
    player.start("daily-yacht", ["human"], played=actions, date=TODAY)
    for ways in (["sheet", "clipboard"], ["clipboard"]):
        page.evaluate(WAYS_TO_SHARE, ways)
        page.locator("#share").click()
        page.wait_for_function("(way) => window.sent?.[0] === way", arg=ways[0])
        assert page.evaluate("sent[1]") == line
    expect(page.locator("#share")).to_have_text("Copied")

    page.goto("/")
    expect(page.locator(f"{YACHT} .state")).to_have_text(f"{score} points")
    page.locator(YACHT).click()
    expect(page.locator("#line")).to_have_text(line)
    page.evaluate(WAYS_TO_SHARE, [])
    page.locator("#share").click()
    expect(page.get_by_role("dialog")).to_contain_text(line)
    assert page.evaluate("String(getSelection()).trim()") == line


def test_a_hint_is_owned_up_to_and_giving_up_leaves_nothing_to_share(player):
    page = player.page
    player.start("daily-puzzle", ["human"], date=YESTERDAY)
    page.locator("#hint").click()
    player.wait_for("#prompt[data-tone='hint']")
    player.play_to_the_end()
    page.get_by_role("link", name="Calendar").click()
    expect(page.locator("#line")).to_have_text("A hundred games, 11 January 2027: puzzle solved, with help")

    assert not tap(player, PUZZLE)["over"]
    page.get_by_role("button", name="Menu").click()
    page.locator("#resignations button").click()
    page.locator("dialog[open] .primary").click()
    expect(page.get_by_role("link", name="Calendar")).to_be_visible()
    expect(page.locator("#share")).to_be_hidden()
