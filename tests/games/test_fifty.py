import pytest

from tests.playing import scripted


@pytest.mark.parametrize(
    ("dice", "score"), [("11", 10), ("22", 10), ("44", 10), ("55", 10), ("66", 30), ("33", 0), ("36", 5)]
)
def test_doubles_score_and_two_threes_wipe_the_score(dice, score):
    match = scripted("fifty", "11 22" + dice, "roll;" * 3)
    assert (match.scores, match.to_move) == ([score, 5], 1)


def test_the_first_to_50_or_more_wins_at_once():
    assert scripted("fifty", "66 66 66", "roll;" * 3).winners == [0]
    assert scripted("fifty", "12 11 12 66 12 66", "roll;" * 6).winners == [1]
