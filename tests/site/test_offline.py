"""With the file host stopped and the browser restarted, the games play from what the device has stored."""

from itertools import product
from random import Random

import pytest

import stoher
from stoher.ai import LEVELS
from stoher.registry import find_game
from tests.browser.engines import ENGINES
from tests.browser.short_games import hasty_action, shorter

in_each_engine = pytest.mark.parametrize("engine", ENGINES)

_DRAW_THE_ANIMAL = """async () => {
  const src = document.querySelector("#players .animal image").href.baseVal;
  await Object.assign(new Image(), { src }).decode();
  return src;
}"""


def play_from_the_box(player, game):
    player.take_from_the_box(game)
    player.click("#play")
    return player.settle()


def ask_for_a_hint(player):
    """A hint may leave a move half made, so the page is then shown afresh."""
    player.click("#hint")
    player.wait_for('#prompt[data-tone="hint"] strong')
    player.show_again()
    player.settle()


@in_each_engine
def test_a_game_against_best_outlasts_a_reload_and_is_reviewed(offline_player):
    player = offline_player
    player.take_from_the_box("chess")
    player.click("summary")
    player.choose("#seats li:nth-child(2) select", "best")
    # White is going to give away the queen, and then be mated on the back rank.
    player.choose("[data-option=position]", "r5k1/5ppp/8/8/8/8/2Q2PPP/6K1 w - - 0 30")
    player.click("details .primary")
    assert player.settle()["seats"] == ["human", "best"]
    assert player.read("#players .name")[1] == "Owl"
    assert player.page.evaluate(_DRAW_THE_ANIMAL).endswith("/owl.svg")

    before = player.play("c2c8")
    assert player.ask("/record")["log"][-1]["action"] == "a8c8"
    player.tab.reload()
    assert player.settle() == before
    player.wait_for('#table[data-seq="2"]')

    end = player.play("g1h1")
    assert (end["winners"], player.read("#headline")) == ([1], [end["result"]["headline"]])
    player.click("#start-review")
    player.click("#review-lesson:not([hidden])")
    player.wait_for("#review-note .better")
    assert player.read("#review-step") == ["Step 0 of 4"]


@in_each_engine
def test_the_odds_lab_throws_and_shows_its_working(offline_player):
    player = offline_player
    player.take_from_the_box("pig")
    player.click(".to-the-lab")
    player.wait_for("[data-lit]")
    player.click("#thousand")
    player.wait_for("#thrown:not([hidden])")
    assert "11/36" in player.read("#sums")[0]


@in_each_engine
def test_a_puzzle_is_solved_and_ticked_in_the_box(offline_player):
    player = offline_player
    play_from_the_box(player, "puzzle-59")
    assert player.play_to_the_end()["winners"] == [0]
    player.click("a.back")
    player.wait_for('[data-game="puzzle-59"] .tick:not([hidden])')


@pytest.mark.survey(
    ("engine", "game"),
    list(product(ENGINES, stoher.catalog())),
    sample=[("chromium", game) for game in stoher.catalog() if game.id == "ship-captain-crew"],
)
def test_a_whole_game_is_played_from_the_stored_site(offline_player, game):
    player, random = offline_player, Random(game.id)
    if game.kind == "matchsticks":
        play_from_the_box(player, game.id)
        player.click("#hint")
        player.wait_for('#prompt[data-tone="hint"]')
        player.show_again()
        player.settle()
    else:
        computers = [LEVELS[game.number % len(LEVELS)]] * max(1, game.players[0] - 1) * (game.players[-1] > 1)
        player.start(game.id, ["human", *computers], **shorter(game))
    wants_a_hint = game.kind != "matchsticks" and find_game(game.id).has_choices
    while not player.state["over"]:
        if wants_a_hint and len(player.state["actions"]) > 1:
            ask_for_a_hint(player)
            wants_a_hint = False
        player.play(hasty_action(player.state, random) if game.kind == "dice" else None)
    player.play_to_the_end()
