import pytest

from tests.playing import news, scripted


def thrown(dice, **options):
    return scripted("sheep-and-rams", dice, "roll;" * len(dice.split()), **options)


def test_a_player_throws_until_three_are_alike():
    assert thrown("11223 12345").to_move == 0
    assert thrown("11223 12141").to_move == 1


@pytest.mark.parametrize(
    ("dice", "gain"),
    [
        ("33312 22266", 5),
        ("11166 22213", -5),
        ("44416 44435", -5),
        ("44416 44425", 0),
        ("44441 44423", 0),
        ("22226 33311", -5),
        ("66661 66655", -5),
    ],
)
def test_hands_rank_by_the_triple_and_then_the_other_two_dice(dice, gain):
    assert thrown(dice).scores == [100 + gain, 100 - gain]


def test_each_hand_is_compared_only_with_the_one_before():
    assert thrown("66612 22213 33312", players=3, ante=2).scores == [102, 96, 102]


@pytest.mark.parametrize(("dice", "name"), [("66666", "the great sheep"), ("11111", "rams")])
def test_five_alike_takes_an_ante_from_everybody_and_ends_the_round(dice, name):
    match = thrown(f"55512 {dice}", players=4)
    assert (match.scores, match.to_move) == ([95, 115, 95, 95], 1)
    assert name in news(match)[0]


def test_the_first_thrower_rotates_and_level_counters_share_the_win():
    assert thrown("33312 33312").to_move == 1
    assert thrown("33312 33312", rounds=1).winners == [0, 1]


def test_a_payment_takes_what_there_is_and_the_last_player_with_counters_wins():
    match = thrown("33312 22213", chips=3)
    assert (match.scores, match.winners) == ([6, 0], [0])


def test_a_player_who_is_out_stays_out():
    match = thrown("66612 44412 22213", players=3, chips=5)
    assert match.scores[1] == 0
