import pytest

from tests.playing import play, scripted


def test_eight_dice_score_their_sum_in_each_of_four_quarters():
    match = scripted("basketball", "12345612 66666661" * 4, "roll;" * 8)
    assert (match.scores, match.winners) == ([96, 172], [1])


def test_with_two_dice_each_throws_four_times_a_quarter():
    match = scripted("basketball", "12" * 4, "roll;" * 3, options={"dice": 2})
    assert match.to_move == 0
    assert (play(match, "roll").scores, match.to_move) == ([12, 0], 1)


def test_a_tie_means_further_quarters():
    match = scripted("basketball", "123" * 10 + "666 111", "roll;" * 11, options={"dice": 3})
    assert not match.over
    assert (play(match, "roll").scores, match.winners) == ([48, 33], [0])


@pytest.mark.parametrize("dice", [1, 11])
def test_there_are_two_to_ten_dice(dice):
    with pytest.raises(ValueError, match="2 to 10"):
        scripted("basketball", "", options={"dice": dice})
