"""A games evening."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.running import running_server


def add(page, *names):
    for name in names:
        page.locator("#newcomer").fill(name)
        page.keyboard.press("Enter")


def resign(player, seat):
    page = player.page
    page.locator('[data-opens="menu"]').click()
    page.locator("#resignations button").nth(seat).click()
    page.locator('#confirm [value="yes"]').click()
    expect(page.locator("#ending")).to_be_visible()


def propose(page, *names, minutes=60):
    page.goto("/evening")
    add(page, *names)
    page.locator("#minutes").select_option(str(minutes))
    page.locator("#propose").click()


def lose_the_next_game(player, seat):
    player.page.locator("#go-on").click()
    player.page.wait_for_url(re.compile("/tables/"))
    player.settle()
    resign(player, seat)
    player.page.locator("#to-the-evening").click()


@pytest.mark.parametrize(("players", "minutes"), [(2, 20), (5, 60), (12, 180)])
def test_the_programme_fits_the_company_and_the_time(player, players, minutes):
    page = player.page
    propose(page, *(f"Guest {number}" for number in range(players)), minutes=minutes)
    expect(page.locator("#standing li")).to_have_count(players)
    listed = {game["name"]: game for game in json.loads(page.locator("#games").text_content())}
    games = [listed[name] for name in page.locator("#programme strong").all_text_contents()]
    assert minutes - 10 <= sum(game["minutes"] for game in games) <= minutes
    assert all(players in game["players"] for game in games)
    assert len({game["id"] for game in games}) == len(games) > 1

    page.locator("#programme button").first.click()
    expect(page.locator("#programme strong").first).not_to_have_text(games[0]["name"])
    expect(page.locator("#programme button").first).to_be_focused()


def test_an_evening_needs_two(player):
    propose(player.page, "Ada")
    expect(player.page.locator("#refusal")).to_contain_text("2 to 12 players")


@pytest.mark.survey
def test_an_evening_survives_a_restart_and_crowns_a_winner(new_player, tmp_path):
    with running_server(tmp_path) as server:
        player = new_player(url=server.url)
        page = player.page
        propose(page, "Ada", "Bo")
        lose_the_next_game(player, 0)
        expect(page.locator("#standing li")).to_have_text(["BBo2 points", "AAda0 points"])
        page.goto("/pictures/icon.svg")  # Away from a page that may still be fetching pictures.
    with running_server(tmp_path, server.url.rpartition(":")[2]):
        page.goto("/evening")
        lose_the_next_game(player, 1)
        page.locator("#finish").click()
        page.locator("#end-now").click()
        expect(page.locator("#state-of-play")).to_have_text("Ada and Bo share the crown!")
        page.locator("#one-more").click()
        lose_the_next_game(player, 1)
        expect(page.locator("#state-of-play")).to_have_text("Ada wins the evening!")
        expect(page.locator(".crowned")).to_have_text("AAda4 points")
