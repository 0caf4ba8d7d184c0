"""Ludo's house rules on the page."""

import re

from playwright.sync_api import expect

import stoher
from tests.playing import play


def test_a_fifth_player_gets_the_board_for_six_and_ends_the_teams(player):
    page = player.page
    page.goto("/games/ludo?preset=czech")
    page.locator("summary").click()
    for _ in range(2):
        page.locator("#add-seat").click()
    page.locator("[data-option=teams]").check()
    page.locator("#add-seat").click()
    expect(page.locator("[data-option=teams]")).to_be_hidden()
    page.locator("#play").click()
    page.wait_for_url(re.compile("/tables/"))
    options = player.settle()["options"]
    assert (options["board"], options["three_tries"], options["teams"]) == ("six", True, False)
    expect(page.locator(".ludo-six .own")).to_have_count(12)


def test_partners_and_the_sum_of_real_dice_are_shown(player):
    rules = {"board": "six", "teams": True, "six_adds": True, "pieces": 2}
    player.start("ludo", ["human"] * 4, real_dice=True, first=0, **rules)
    assert player.read("#players .ludo-side", "title") == [f"Partner: Player {n}" for n in (3, 4, 1, 2)]
    for face, shown in [(6, "6 +"), (6, "12 +"), (3, "= 15")]:
        player.play("roll", dice=[face])
        assert player.read(".die-tray .sum") == [shown]
    assert player.play("enter")["table"]["places"][0] == [9, -1]
    assert player.read(".die-tray .sum") == [""]


def test_places_are_shown_among_the_players_and_on_the_board(player):
    dice = [*[6] * 7, 5, 1, 1, *[6] * 7, 4]
    match = stoher.new("ludo", 3, board="czech", pieces=2, places=True, six_adds=True, first=0, dice=dice)
    play(match, f"{'roll;' * 8} enter; {'roll;' * 10} enter")
    player.open("ludo", match.save())
    assert player.read("#players .ludo-side", "title") == ["Place 1"]
    assert player.read(".board .ludo-medal") == ["1"]
