import pytest

from tests.playing import scripted, why

HITS = ["11", "12", "13", "14", "15", "16", "26", "36", "46", "56", "66"]


def test_each_round_scores_only_its_own_target():
    assert scripted("chicago", "11 12 11 12", "roll;" * 4).scores == [2, 3]


def test_eleven_hits_make_77():
    match = scripted("chicago", "".join(HITS), "roll;" * 11, players=1)
    assert (match.scores, match.winners) == ([77], [0])
    assert why(match) == "Your total: 77 points."


@pytest.mark.parametrize(("dice", "winners"), [("11 66", [1]), ("34 16", [0, 1])])
def test_the_highest_totals_win(dice, winners):
    assert scripted("chicago", dice * 11, "roll;" * 22).winners == winners
