import pytest

from tests.playing import play, scripted


def test_the_lowest_opening_throw_starts():
    assert scripted("thirty-six", "524", "roll;" * 3, players=3, first=None).to_move == 1


def test_players_take_one_die_each_and_stand_for_good():
    match = scripted("thirty-six", "5 2 2 2", "roll; roll; stand; roll")
    assert (match.scores, match.to_move) == ([5, 4], 1)
    assert play(match, "roll; stand").winners == [1]


@pytest.mark.parametrize(
    ("last", "winners"), [("stand; stand", [0, 1]), ("roll; stand", [1]), ("roll; roll", [])]
)
def test_36_is_best_and_more_is_out(last, winners):
    match = scripted("thirty-six", "6" * 12 + "11", "roll;" * 12 + last)
    assert (match.over, match.winners) == (True, winners)
