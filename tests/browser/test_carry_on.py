"""The tray of unfinished games, and the way back to a puzzle."""

import json
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

TWO = ["human", "human"]


def begun(player, game="morris", names=None, move="a1"):
    return player.start(game, TWO, names, played=[move])["id"]


def open_the_box(page):
    """These tables are made behind the page's back, so it first has to learn of them."""
    page.goto("/join")
    page.evaluate("async () => (await import('/static/lib/household.js')).refreshHousehold()")
    page.goto("/")


@contextmanager
def answered_late(page):
    """The box learns what has happened only at the end, and has been touched by then."""
    held = []
    # Else the box might hand over its local storage first, and learn of the household from that answer.
    page.evaluate("localStorage['stoher:taken-over'] = 'true'")
    page.route("**/api/household?*", lambda route: held.append(route))
    with page.expect_request("**/api/household?*"):
        page.goto("/")
    page.locator("h1").click()
    yield
    held.pop().continue_()
    page.unroute_all()


def places(page):
    parts = page.locator("[data-daily], #favourites li, #board")
    return [round(part.bounding_box()[axis]) for part in parts.all() for axis in "xy"]


def token_of(page, table):
    return json.loads(page.evaluate(f"localStorage['stoher:table:{table}']"))["token"]


def expect_rows(page, *tables):
    links = page.locator("#unfinished li > a")
    expect(links).to_have_count(len(tables))
    assert [link.get_attribute("href") for link in links.all()] == [f"/tables/{table}" for table in tables]


def test_untouched_and_deleted_tables_are_left_out_and_twins_are_a_step_away(player):
    page = player.page
    older, other_people, newer = begun(player), begun(player, names=["Eva", "Jan"]), begun(player)
    deleted = begun(player, "chess", move="e2e4")
    token = token_of(page, deleted)
    player.start("morris", TWO)
    assert player.start("draughts", ["easy", "human"])["seq"] == 1
    assert page.request.delete(f"/api/tables/{deleted}", headers={"Authorization": f"Bearer {token}"}).ok
    open_the_box(page)
    expect_rows(page, newer, other_people)
    page.get_by_role("button", name="Show all unfinished games").click()
    expect_rows(page, newer, other_people, older)


def test_a_double_tap_puts_away_one_game_and_that_can_be_undone(player):
    page = player.page
    morris, chess = begun(player), begun(player, "chess", move="e2e4")
    open_the_box(page)
    page.get_by_role("button", name="Put Chess away").dblclick()
    expect_rows(page, morris)
    page.get_by_role("button", name="Bring it back").dblclick()
    expect_rows(page, chess, morris)
    page.get_by_role("button", name="Put Chess away").press("Enter")
    expect(page.get_by_role("button", name="Bring it back")).to_be_focused()
    open_the_box(page)
    expect(page.locator("#unfinished li")).to_have_count(1)


def test_a_late_answer_makes_room_for_the_first_row_without_moving_a_game(player):
    page, table = player.page, begun(player)
    page.goto("/join")
    page.evaluate("localStorage.removeItem('stoher:household')")
    with answered_late(page):
        before = places(page)
    expect_rows(page, table)
    expect(page.locator("#unfinished li")).to_be_in_viewport(ratio=0.99)
    assert places(page) == pytest.approx(before, abs=1)


def test_a_late_answer_leaves_each_row_in_its_place(player):
    page = player.page
    morris, chess = begun(player), begun(player, "chess", move="e2e4")
    open_the_box(page)
    remembered = page.evaluate("localStorage['stoher:household']")
    player.call(f"/api/tables/{chess}/resign", json.dumps({"seat": 0}), token_of(page, chess))
    newest = begun(player, names=["Eva", "Jan"])
    page.goto("/join")
    page.evaluate("(remembered) => localStorage.setItem('stoher:household', remembered)", remembered)
    with answered_late(page):
        expect_rows(page, chess, morris)
        before = places(page)
    expect(page.locator("#unfinished li").first).to_have_text("No longer under way: Chess")
    expect_rows(page, morris, newest)
    assert places(page) == before


def test_an_evening_comes_first_and_stands_for_its_game(player):
    page, table = player.page, begun(player)
    page.goto("/join")
    page.evaluate(
        """async () => {
          const { call } = await import("/static/lib/transport.js");
          const seated = { seats: ["human", "human"], names: ["Eva", "Jan"] };
          await call("begin_evening", { ...seated, games: ["chess", "pig"], minutes: 60 });
          const { id, token } = await call("play_evening", {});
          await call("play", { table_id: id, seq: 0, action: "e2e4" }, token);
        }"""
    )
    open_the_box(page)
    assert player.read("#unfinished a", "pathname") == ["/evening", f"/tables/{table}"]
    assert player.read(".evening .name") == ["A games evening", "Eva, Jan", "Game 1 of 2"]


def test_a_puzzle_opens_at_the_figure_that_is_waiting_until_it_is_solved(player):
    page = player.page
    card = page.locator('[data-game="puzzle-95"] a')
    for _ in range(2):
        player.start("puzzle-95", ["human"])
        waiting = player.play()["id"]
    player.start("puzzle-95", ["human"])
    page.goto("/games/puzzle-95")
    expect(page.get_by_role("link", name="Carry on with it")).to_have_attribute("href", f"/tables/{waiting}")
    expect(page.locator("#play")).to_have_text("Start afresh")
    open_the_box(page)
    card.click()
    page.wait_for_url(f"**/tables/{waiting}")
    assert player.settle()["seq"] == 1
    player.play_to_the_end()
    open_the_box(page)
    expect(card).to_have_attribute("href", "/games/puzzle-95")


def test_the_next_puzzle_opens_at_its_waiting_figure_too(player):
    player.start("puzzle-53", ["human"])
    waiting = player.play()["id"]
    player.start("puzzle-52", ["human"])
    player.play_to_the_end()
    player.page.locator("#next-puzzle").click()
    player.page.wait_for_url(f"**/tables/{waiting}")


def test_tables_as_version_0_1_remembered_them_still_open(player):
    page = player.page
    played, untouched = begun(player), player.start("chess", TWO)["id"]
    page.goto("/join")
    for table, game in [(played, "morris"), (untouched, "chess")]:
        key = f"stoher:table:{table}"
        token = json.loads(page.evaluate("(key) => localStorage[key]", key))["token"]
        kept = {
            "token": token,
            "game": game,
            "names": ["A", "B"],
            "seen": 1,
            "opened": True,
            "shelved": False,
        }
        page.evaluate("([key, kept]) => localStorage.setItem(key, kept)", [key, json.dumps(kept)])
    open_the_box(page)
    expect_rows(page, played)
    page.locator("#unfinished a").click()
    page.wait_for_url(re.compile("/tables/"))
    assert player.settle()["mine"] == [0, 1]
    page.goto(f"/tables/{untouched}")
    assert player.settle()["mine"] == [0, 1]
