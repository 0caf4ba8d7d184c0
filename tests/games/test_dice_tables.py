"""What the tables of several dice games show alike."""

import pytest

from tests.playing import scripted, table


@pytest.mark.parametrize(
    ("game", "dice", "actions", "idle"),
    [
        ("going-to-boston", "552", "roll", [1, 2]),
        ("baseball", "12663", "stake 1; roll", [0, 1, 3, 4]),
        ("drop-dead", "25346", "roll", [0, 1]),
        ("drop-dead", "25346 134", "roll; roll", []),
        ("aces", "13256", "roll", [0, 2, 3]),
        ("dice-100", "44142", "roll", [4]),
        ("baseball-three-dice", "161", "roll", [1]),
        ("buck-dice", "4 142", "roll; roll", [0, 2]),
        ("buck-dice", "4 222", "roll; roll", []),
    ],
)
def test_dice_that_do_not_count_are_pointed_out(game, dice, actions, idle):
    assert table(scripted(game, dice, actions))["idle"] == idle


@pytest.mark.parametrize(
    ("game", "dice", "actions"),
    [
        ("ten", "456", "stake 1; roll; stake 1"),
        ("heaven-and-nine", "66", "limit 5; stake 1; roll; limit 5; stake 1"),
        ("baseball", "1" * 15, "stake 1;" + "roll;" * 5 + "stake 1"),
    ],
)
def test_a_new_bet_clears_the_last_throw_away(game, dice, actions):
    shown = table(scripted(game, dice, actions))
    assert (set(shown["thrown"]), shown["aside"], shown["idle"]) == ({0}, [], [])


@pytest.mark.parametrize(
    ("game", "dice", "actions", "options", "headline"),
    [
        ("thirty-six", "6" * 14, "roll;" * 14, {}, "Nobody wins"),
        ("sumo", "12", "even 1; roll", {"players": 1, "mode": "dealer", "chips": 1}, "Not this time"),
    ],
)
def test_a_game_that_everybody_loses_is_not_called_a_draw(game, dice, actions, options, headline):
    assert scripted(game, dice, actions, **options).view()["result"]["headline"] == headline
