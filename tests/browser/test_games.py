"""Each game is played in a real browser, by clicking."""

import pytest
from playwright.sync_api import expect

import stoher
from stoher.games import find_game
from tests.browser.player import DESKTOP, SMALL_PHONE

# Options that make a game shorter.
SHORT = {
    "backgammon": {"position": "MAYBAJgBAAQAAA"},  # Five men each, with one on the bar.
    "centennial": {"claims": False},
    "ludo": {"board": "czech", "three_tries": True},
    "snakes-and-ladders": {"bump": False},
    "pig": {"target": 30},
    "dice-100": {"target": 600},
    "cubilete": {"target": 1},
    "neighbour": {"counters": 4},
    "aces": {"dice": 2},
    "beetle": {"keep_rolling": True},
}
GAMES = [game for game in stoher.catalog() if game.kind != "matchsticks"]
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@every_game
def test_a_game_is_played_to_its_end(regular, game):
    player = regular()
    seats = ["human"] if 1 in game.players else ["human", "easy"]
    rounds = {"rounds": 2} if "rounds" in find_game(game.id).options() else {}
    player.start(game.id, seats, **SHORT.get(game.id, {}), **rounds)
    assert player.play_to_the_end()["over"]


@every_game
def test_a_full_table_moves_and_fits_a_small_phone_in_czech(regular, game):
    player = regular(SMALL_PHONE, locale="cs", pace="fast", color_scheme="dark")
    most = game.players[-1]
    player.start(
        game.id, ["human"] * most, ["Nejmilejší prababička Květoslava", *[None] * (most - 1)], first=0
    )
    player.play_until(lambda state: state["seq"] >= 1)
    if player.state["has_choices"] and not player.state["over"]:
        player.page.locator("#hint").click()
        expect(player.page.locator('#prompt[data-tone="hint"] strong')).to_be_visible()
    assert not player.scrolls_sideways()
    assert player.page.locator("#face").evaluate("face => face.scrollHeight - face.clientHeight") == 0
    expect(player.page.locator("#ending .primary" if player.state["over"] else "#undo")).to_be_in_viewport(
        ratio=1
    )


def test_a_man_is_dragged_and_a_refused_one_says_why(new_player):
    player = new_player(DESKTOP)
    player.sit_down("morris", ["human", "human"])
    for point in "a1 a7 d1 d7 b2 d2 f2 b4 a4 c4 e4 f4 b6 d6 c3 d3 e5 c5".split():  # noqa: SIM905
        player.play(point)
    player.drag(player.centre("a1"), player.centre("g4"))
    expect(player.page.locator("#prompt")).to_have_text("A man moves only to the next point along a line.")
    player.drag(player.centre("e4"), player.centre("e3"))
    assert "e3" in player.settle(after=18)["table"]["men"][0]


def test_a_game_is_played_by_keyboard_and_spoken(player):
    player.sit_down("morris", ["human", "human"])
    player.page.locator('[data-spot="a1"]').focus()
    for key in ("ArrowRight", "ArrowUp", "Enter"):
        player.page.keyboard.press(key)
    assert player.settle(after=0)["table"]["men"] == [["d2"], []]
    expect(player.page.locator("#announcer")).to_contain_text("Player 1 places a man on d2.Player 2 to play.")
    assert player.page.evaluate("document.activeElement.matches('[data-playable]')")


def test_dice_are_picked_to_make_a_number(player):
    player.start("centennial", ["human", "human"], first=0)
    player.play_until(lambda state: len(state["actions"]) > 1 and state["table"]["pick"])
    player.page.locator("#hint").click()
    expect(player.page.locator('#prompt[data-tone="hint"] strong')).to_contain_text("Use")
    seat, before = player.state["to_move"], player.state["scores"]
    assert player.play(player.state["actions"][0])["scores"][seat] == before[seat] + 1
