import pytest

from tests.playing import play, scripted

BET = "limit 10; stake 5;"
CIVIL = [["66"], ["11"], ["44"], ["31"], ["55"], ["33"], ["22"], ["65"], ["64"], ["61"], ["51"]]
MILITARY = [["54", "63"], ["53", "62"], ["43", "52"], ["42"], ["32", "41"], ["21"]]


@pytest.mark.parametrize(("dice", "gain"), [("66", 1), ("54", 1), ("36", 1), ("51", -1), ("12", -1)])
def test_the_bankers_best_and_worst_throws_settle_every_bet(dice, gain):
    match = scripted("heaven-and-nine", dice, BET + "stake 2; roll", players=3)
    assert match.scores == [100 + 7 * gain, 100 - 5 * gain, 100 - 2 * gain]
    assert match.to_move == (0 if gain > 0 else 1)


@pytest.mark.parametrize("suit", [CIVIL, MILITARY])
def test_within_a_suit_higher_wins_lower_loses_and_equal_is_returned(suit):
    places = {dice: place for place, throws in enumerate(suit) for dice in throws}
    for bank, to_beat in places.items():
        for dice, place in places.items() if 0 < to_beat < len(suit) - 1 else ():
            match = scripted("heaven-and-nine", bank + dice[::-1], BET + "roll; roll")
            assert match.scores[1] == (105 if place < to_beat else 95 if place > to_beat else 100)
            assert match.to_move == (1 if place < to_beat else 0)


@pytest.mark.parametrize("dice", ["44 54 21 11", "42 66 51 43"])
def test_a_throw_of_the_other_suit_is_thrown_again(dice):
    match = scripted("heaven-and-nine", dice, BET + "roll;" * 3)
    assert (match.scores, match.to_move) == ([100, 100], 1)
    assert play(match, "roll").scores == [95, 105]


def test_one_lost_bet_passes_the_bank_even_after_a_profit():
    match = scripted("heaven-and-nine", "44 22 11", BET + "stake 1;" + "roll;" * 3, players=3)
    assert (match.scores, match.to_move) == ([104, 95, 101], 1)


def test_stakes_keep_within_the_bankers_limit():
    match = scripted("heaven-and-nine", "", limit=3)
    assert match.actions() == ["limit 1", "limit 2", "limit 3"]
    assert play(match, "limit 2").actions() == ["stake 1", "stake 2"]


def test_a_player_whom_the_banker_cannot_cover_sits_out_and_a_broken_banker_is_out():
    match = scripted("heaven-and-nine", "21", "limit 5; stake 3", players=4, chips=5)
    assert match.actions() == ["stake 1", "stake 2"]
    assert play(match, "stake 2; roll").scores == [0, 8, 7, 5]
    assert play(match, "limit 1; stake 1; stake 1").actions() == ["roll"]


def test_the_most_counters_win_after_the_last_round():
    assert scripted("heaven-and-nine", "66", BET + "roll", rounds=1).winners == [0]
