from itertools import pairwise

import pytest

from tests.playing import play, scripted

RANKING = ["645", "666", "555", "222", "111", "116", "665", "242", "553", "332", "661", "312"]


@pytest.mark.parametrize(("better", "worse"), list(pairwise(RANKING)))
def test_the_better_throw_takes_the_pot(better, worse):
    assert scripted("cee-lo", better + worse, "roll; roll", rounds=1).scores == [105, 95]
    assert scripted("cee-lo", worse + better, "roll; roll", rounds=1, ante=2).scores == [98, 102]


def test_a_throw_that_means_nothing_is_thrown_again():
    assert scripted("cee-lo", "234 345 126", "roll;" * 3).to_move == 0


@pytest.mark.parametrize(
    ("answers", "scores"),
    [("raise; raise", [95, 90, 115]), ("raise; pass", [95, 95, 110]), ("pass", [95, 95, 110])],
)
def test_tied_leaders_throw_again_and_add_an_ante_if_all_agree(answers, scores):
    match = scripted(
        "cee-lo", "123 114 664 123 456", f"roll; roll; roll; {answers}; roll; roll", players=3, rounds=1
    )
    assert match.scores == scores


def test_nobody_is_asked_for_an_ante_that_they_lack_and_the_last_with_counters_wins():
    match = scripted("cee-lo", "456 456 123 111", "roll; roll", chips=3)
    assert match.actions() == ["roll"]
    assert (play(match, "roll; roll").scores, match.winners) == ([0, 6], [1])


def test_the_first_thrower_rotates_over_ten_rounds():
    match = scripted("cee-lo", "456 123" * 10, "roll; roll")
    assert match.to_move == 1
    assert play(match, "roll;" * 18).winners == [0, 1]


@pytest.mark.parametrize(
    ("game", "options"),
    [("cee-lo", {}), ("baseball", {"mode": "high_dice"}), ("going-to-boston", {"pot": True})],
)
def test_a_player_whose_last_counters_are_in_the_pot_wins_if_the_other_resigns(game, options):
    match = scripted(game, "", chips=5, **options)
    match.resign(0)
    assert match.winners == [1]
