import pytest

from tests.playing import play, scripted


def test_two_dice_are_thrown_below_14_and_one_from_there():
    assert scripted("twenty-one", "66 11 5", "roll;" * 3).scores == [19, 0]
    assert scripted("twenty-one", "65 11 34", "roll;" * 3).scores == [20, 0]


def test_nobody_stands_before_a_throw():
    assert scripted("twenty-one", "").actions() == ["roll"]


@pytest.mark.parametrize(("dice", "stand", "winners"), [("66 45", "stand;", [0]), ("66 46", "", [1])])
def test_21_is_best_and_more_is_out(dice, stand, winners):
    assert scripted("twenty-one", dice + "11", f"roll; roll; {stand} roll; stand").winners == winners


def test_only_tied_leaders_play_again():
    match = scripted("twenty-one", "55 66 66 11 12", "roll; stand;" * 3, players=3)
    assert match.to_move == 1
    assert play(match, "roll; stand;" * 2).winners == [2]


def test_all_play_again_if_all_are_out():
    match = scripted("twenty-one", "6666 6666", "roll;" * 4)
    assert (match.scores, match.to_move) == ([0, 0], 0)


def test_a_player_who_lost_does_not_return_when_the_tied_leaders_go_out():
    assert (
        scripted("twenty-one", "55 66 66 6666 6666", "roll; stand;" * 3 + "roll;" * 4, players=3).to_move == 1
    )
