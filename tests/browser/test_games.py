"""Each game is played in a real browser, by clicking."""

from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

import stoher
from tests.browser.engines import ENGINES
from tests.browser.layout import NAMES, inspect, needed_in_play
from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.short_games import hasty_action, shorter

# Long games that no option shortens are played with real dice instead, and very lucky ones.
LUCKY = {
    "ludo": ({"board": "czech"}, "1 6 4 " + "6 " * 26 + "1 1 6 6 6 5 1 6 4"),
    "race": ({}, "6 3 1 2 1 6 3 1 6 1 1 6 6 6 2 1 5 1 6 3"),
    "fifty": ({}, "12 22 66 33 11 45 66"),
}
GAMES = [game for game in stoher.catalog() if game.kind != "matchsticks"]
TO_THE_END = [game for game in GAMES if game.id not in [*LUCKY, "chinese-checkers"]]
BY_ID = {game.id: game for game in stoher.catalog()}
TRUE_PHONE = {"width": 375, "height": 553}


@pytest.mark.survey(
    "game", TO_THE_END, sample=[game for game in TO_THE_END if game.kind == "board" or game.number % 4 == 1]
)
def test_a_game_is_played_to_its_end(regular, game):
    player = regular()
    seats = ["human"] if 1 in game.players else ["human", "easy"]
    player.start(game.id, seats, **shorter(game))
    random = Random(game.id)
    while game.kind == "dice" and not player.state["over"]:
        player.play(hasty_action(player.state, random))
    assert player.play_to_the_end()["over"]


def test_the_last_moves_of_chinese_checkers_are_played(player):
    match, actions = stoher.new("chinese-checkers", seed=1), []
    while not match.over:
        actions.append(match.hint("easy").action)
        match.play(actions[-1])
    player.start("chinese-checkers", ["human", "human"], played=actions[:-10])
    for action in actions[-10:]:
        player.play(action)
    assert player.play_to_the_end()["winners"] == match.winners


@pytest.mark.survey("game", list(LUCKY), sample=["fifty"])
def test_a_game_is_played_to_its_end_with_real_dice(regular, game):
    player = regular()
    options, throws = LUCKY[game]
    player.start(game, ["human", "human"], real_dice=True, first=0, **options)
    for faces in throws.split():
        player.play("roll", dice=faces)
        if player.state["actions"] not in (["roll"], []):
            player.play(player.state["actions"][0])
    expect(player.page.locator("#headline")).to_have_text("Player 1 wins!")


@pytest.mark.survey("game", GAMES, sample=[game for game in GAMES if game.number % 4 == 3])
def test_a_move_is_acted_out_at_a_full_table(regular, game):
    player = regular(SMALL_PHONE, locale="cs", pace="fast", color_scheme="dark")
    most = game.players[-1]
    player.start(game.id, ["human"] * most, NAMES[:most], first=0)
    state = player.play_until(lambda state: state["seq"] >= 1)
    assert inspect(player.page, *needed_in_play(state))["faults"] == []


@pytest.mark.survey(
    ("engine", "game"),
    list(product(ENGINES, stoher.catalog())),
    sample=[("firefox", BY_ID["puzzle-85"]), ("webkit", BY_ID["puzzle-64"])],
)
def test_a_whole_game_is_played_on_a_phone_and_fits_it_at_every_move(player_in, engine, game):
    player, random = player_in(engine, TRUE_PHONE, language="cs", tips=True), Random(game.id)
    seats = ["human"] if 1 in game.players else ["human", "medium" if game.kind == "board" else "easy"]
    player.start(game.id, seats, NAMES[: len(seats)], **(shorter(game) if game.kind == "dice" else {}))
    faults = set()
    while True:
        faults.update(inspect(player.page, *needed_in_play(player.state))["faults"])
        if player.state["over"]:
            break
        player.play(hasty_action(player.state, random) if game.kind == "dice" else None)
    assert faults == set()


def test_a_man_is_dragged_and_a_refused_one_says_why(regular):
    player = regular(DESKTOP)
    placed = "a1 a7 d1 d7 b2 d2 f2 b4 a4 c4 e4 f4 b6 d6 c3 d3 e5 c5"
    player.start("morris", ["human", "human"], played=placed.split())
    player.drag(player.centre("a1"), player.centre("g4"))
    expect(player.page.locator("#prompt")).to_have_text("A man moves only to the next point along a line.")
    player.drag(player.centre("e4"), player.centre("e3"))
    assert "e3" in player.settle(after=18)["table"]["men"][0]


def test_dice_are_picked_to_make_a_number(player):
    player.start("centennial", ["human", "human"], first=0)
    player.play_until(lambda state: len(state["actions"]) > 1 and state["table"]["pick"])
    player.page.locator("#hint").click()
    expect(player.page.locator('#prompt[data-tone="hint"] strong')).to_contain_text("Use")
    seat, before = player.state["to_move"], player.state["scores"]
    assert player.play(player.state["actions"][0])["scores"][seat] == before[seat] + 1
