import pytest

from tests.playing import play, scripted, table


def test_ones_go_to_the_centre_twos_left_and_fives_right():
    match = scripted("aces", "12253", "roll", players=3)
    assert (match.scores, table(match)["centre"], match.to_move) == ([1, 7, 6], 1, 0)


def test_a_throw_without_one_two_or_five_ends_the_turn():
    match = scripted("aces", "13346 3446", "roll; roll")
    assert (match.scores, match.to_move) == ([4, 5], 1)


def test_a_player_without_dice_is_skipped_but_can_receive_some():
    match = scripted("aces", "1 3 3 5 3", "roll;" * 3, players=3, options={"dice": 1})
    assert match.to_move == 1
    assert (play(match, "roll; roll").scores, match.to_move) == ([1, 0, 1], 0)


@pytest.mark.parametrize(("last_ace", "winners"), [("wins", [2]), ("loses", [0, 1])])
def test_the_last_die_into_the_centre_decides(last_ace, winners):
    assert (
        scripted("aces", "1 2 11", "roll;" * 3, players=3, options={"dice": 1}, last_ace=last_ace).winners
        == winners
    )


def test_a_player_who_holds_every_die_is_told_why_the_turn_comes_straight_back():
    match = scripted("aces", "2 34", "roll; roll", options={"dice": 1})
    assert (match.to_move, match.view()["prompt"]) == (1, "Nobody else has any dice, so it is your throw.")
