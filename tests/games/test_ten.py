import pytest

from tests.playing import play, scripted, table


@pytest.mark.parametrize(
    ("dice", "bank_wins_ten", "gain"),
    [("333", False, -1), ("334", False, 1), ("334", True, -1), ("344", True, 1)],
)
def test_ten_or_more_wins_unless_ten_is_the_banks(dice, bank_wins_ten, gain):
    match = scripted("ten", dice, "stake 5; stake 2; roll", players=3, bank_wins_ten=bank_wins_ten)
    assert match.scores == [100 - 7 * gain, 100 + 5 * gain, 100 + 2 * gain]


def test_the_player_on_the_bankers_left_throws_and_the_bank_passes_left():
    match = scripted("ten", "111", "stake 1; stake 1", players=3)
    assert match.to_move == 1
    assert (table(play(match, "roll"))["banker"], match.to_move) == (1, 2)


def test_there_are_three_rounds_for_each_player_unless_set():
    assert scripted("ten", "111" * 9, "stake 1; stake 1; roll;" * 9, players=3).winners == [0, 1, 2]
    assert scripted("ten", "666", "stake 1; roll", rounds=1).winners == [1]


def test_stakes_keep_within_the_limit_and_what_the_banker_can_pay():
    assert scripted("ten", "", limit=2).actions() == ["stake 1", "stake 2"]
    assert scripted("ten", "", "stake 4", players=3, chips=5).actions() == ["stake 1"]


def test_a_player_without_counters_is_skipped_and_the_last_one_wins():
    match = scripted("ten", "111 111", "stake 5; roll", players=3, chips=5)
    assert (match.scores, table(match)["banker"], match.to_move) == ([10, 0, 5], 2, 0)
    assert scripted("ten", "666", "stake 5; roll", chips=5).winners == [1]
