"""Every game can be played on a small screen by touching what is drawn."""

import time
from dataclasses import replace
from random import Random

import pytest

from stoher import drawing, words
from stoher.app import Caller, tokens
from stoher.app.state import States
from stoher.app.table import new_table
from stoher.registry import all_games, find_game
from stoher.terminal import telling
from stoher.terminal.session import scene_of

pytestmark = pytest.mark.slow

SMALL = {"colour": True, "width": 52, "height": 21}  # What is left for the board at 80 by 24.


def seated(game, **options):
    return new_table(tokens.hashed("token"), game, options={"first": 0, **options}, seed=1)


def scene_at(table):
    return replace(scene_of(States(time.time).of(Caller("cs", "token"), table), "cs"), **SMALL)


def thrown(game, faces, **options):
    table = new_table(
        tokens.hashed("token"), find_game(game), options={"first": 0, **options}, real_dice=True
    )
    table.play("roll", faces)
    return table


def touched_at_random(scene, random):
    """An action that comes of touching spots and then, if need be, choosing from the menu."""
    while True:
        canvas = drawing.draw(scene)
        assert canvas.width <= scene.width
        assert canvas.height <= scene.height
        middles = canvas.middles()
        assert all(canvas.spot_at(*middles[spot]) == spot for spot in canvas.touches)
        menu = [
            action
            for action in (scene.actions if canvas.menu is None else canvas.menu)
            if action in scene.actions
        ]
        if menu and (not canvas.touches or ("thrower" in scene.table and random.random() < 0.4)):
            return random.choice(menu)
        touch = random.choice(list(canvas.touches.values()))
        if isinstance(touch, str):
            return touch
        scene = replace(scene, picked=touch)


def all_by_touch(scene):
    canvas = drawing.draw(scene)
    found = set(canvas.menu or ()) if not canvas.touches else set()
    for touch in canvas.touches.values():
        found |= {touch} if isinstance(touch, str) else all_by_touch(replace(scene, picked=touch))
    return found


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_game_fits_and_its_touches_give_legal_actions(game):
    table, random = seated(game), Random(1)
    for _ in range({"board": 6, "dice": 4, "matchsticks": 1}[game.kind]):
        if not table.match.outcome:
            table.play(touched_at_random(scene_at(table), random))
    scene, state = scene_at(table), table.match.game
    told = telling.position(
        scene, [words.worded(list(state.belongings(seat)), scene.speaker) for seat in scene.seats]
    )
    assert all(line.strip() and "{" not in line for line in told)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("backgammon", {"position": "AwAAQAEAAAAAAA", "cube": False}),
        ("backgammon", {"position": "/z8AEAD/PwAEAA", "cube": False}),
        ("draughts", {"position": "B:W10,11,18,19:BK7"}),
        ("chess", {"position": "r3k3/1P6/8/8/8/8/8/4K2R w K - 0 1"}),
    ],
)
def test_touches_reach_every_action(game, options):
    table = thrown(game, (3, 2), **options) if game == "backgammon" else seated(find_game(game), **options)
    assert all_by_touch(scene_at(table)) == set(table.match.choice.actions)


def test_the_ludo_board_for_six_fits_with_its_teams_and_can_be_touched():
    options = {"board": "six", "teams": True, "first_out": True, "first": 0}
    table = new_table(
        tokens.hashed("token"), find_game("ludo"), ["human"] * 6, options=options, real_dice=True
    )
    table.play("roll", (3,))
    assert touched_at_random(scene_at(table), Random(1)) == "move 1"
    assert len(drawing.draw(scene_at(table)).middles()) == 24


def test_centennial_does_not_give_away_which_dice_make_the_number():
    table = thrown("centennial", (1, 4, 6))
    assert "use 1" in table.match.choice.actions
    assert drawing.draw(scene_at(table)).menu == ["pass"]
