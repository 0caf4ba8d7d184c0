import pytest

from tests.playing import scripted, table, why


@pytest.mark.parametrize(("dice", "scores"), [("13", [109, 90]), ("66", [109, 90]), ("16", [90, 109])])
def test_the_right_side_wins_even_money_less_a_tenth(dice, scores):
    match = scripted("sumo", dice, "even 10; odd 10; roll")
    assert (match.scores, table(match)["house"]) == (scores, 1)


@pytest.mark.parametrize(("commission", "gain"), [(0, 9), (10, 9), (50, 5), (100, 0)])
def test_the_commission_is_rounded_down(commission, gain):
    assert scripted("sumo", "11", "even 9; odd 9; roll", commission=commission).scores == [100 + gain, 91]


def test_the_latest_unmatched_bets_are_returned_first():
    assert scripted("sumo", "12", "even 4; even 4; even 4; odd 6; roll", players=4, first=1).scores == [
        106,
        96,
        98,
        100,
    ]


@pytest.mark.parametrize("bets", ["even 5; even 5", "odd 5; pass", "pass; pass"])
def test_nothing_is_won_without_an_opposite_bet_and_the_first_to_bet_rotates(bets):
    match = scripted("sumo", "11", bets + "; roll")
    assert (match.scores, match.to_move) == ([100, 100], 1)


def test_nothing_about_the_dice_shows_before_the_cup_is_lifted():
    even, odd = (scripted("sumo", dice, "even 5; odd 5") for dice in ("11", "12"))
    assert (even.view(), even.save(), even.actions()) == (odd.view(), odd.save(), odd.actions())


def test_the_dealer_takes_every_bet_at_even_odds():
    match = scripted("sumo", "11", "even 10; even 3; odd 1; roll", players=3, mode="dealer")
    assert (match.scores, table(match)["house"]) == ([110, 103, 99], -12)


@pytest.mark.parametrize(
    ("bet", "winners", "told"),
    [
        ("odd 3", [0], "You beat the house, and are 3 counters up."),
        ("pass", [0], "You end with just as many counters as you began with."),
        ("even 4", [0], "The house does better: you are 4 counters down."),
        ("even 5", [], "The house does better: you are 5 counters down."),
    ],
)
def test_a_pile_alone_is_measured_against_the_start(bet, winners, told):
    match = scripted("sumo", "12", f"{bet}; roll", players=1, mode="dealer", chips=5, rounds=1)
    assert (match.winners, why(match)) == (winners, told)


def test_only_the_dealer_can_be_played_alone():
    with pytest.raises(ValueError, match="dealer"):
        scripted("sumo", "", players=1)


def test_stakes_keep_within_the_limit_and_the_last_player_with_counters_wins():
    assert set(scripted("sumo", "", limit=1).actions()) == {"even 1", "odd 1", "pass"}
    assert scripted("sumo", "11", "odd 3; even 3; roll", chips=3).winners == [1]


def test_ten_rounds_are_played():
    assert scripted("sumo", "11" * 10, "pass; pass; roll;" * 10).winners == [0, 1]
