import pytest

from tests.playing import play, refusal, scripted, table

BET = "stake 5; cover 5;"
TWO_SHOTS = "twoshots 5; cover 5; pass; pass;"


def roles(match):
    return table(match)["shooter"], table(match)["fader"]


def two_shots(dice, actions):
    return scripted("barbooth", dice, TWO_SHOTS + actions, players=4, two_shots=True)


def test_the_opening_throw_picks_the_shooter_and_the_fader_on_the_right_stakes_first():
    match = scripted("barbooth", "163", "roll;" * 3, players=3, first=None)
    assert (roles(match), match.to_move) == ((1, 0), 0)
    assert match.actions() == [*(f"stake {n}" for n in range(1, 11)), "pass"]


@pytest.mark.parametrize(
    ("dice", "gain", "stay"),
    [
        *(
            (dice, 5, True)
            for dice in ("33", "55", "66", "65", "56", "13 11", "13 22", "13 44", "13 21", "13 46 33")
        ),
        *((dice, -5, True) for dice in ("12", "21", "13 65", "13 56")),
        *((dice, -5, False) for dice in ("11", "22", "44", "13 33", "13 55", "13 66")),
    ],
)
def test_the_deciding_throw_settles_the_bet_and_the_roles(dice, gain, stay):
    match = scripted("barbooth", dice, BET + "pass;" + "roll;" * len(dice.split()), players=3)
    assert (match.scores, roles(match)) == ([100 + gain, 100, 100 - gain], (0, 2) if stay else (2, 1))


@pytest.mark.parametrize("bets", ["pass", "stake 5; pass"])
def test_a_declined_pairing_passes_the_roles_and_is_a_round(bets):
    assert roles(scripted("barbooth", "", bets, players=3)) == (2, 1)
    assert scripted("barbooth", "", bets, rounds=1).winners == [0, 1]


def test_the_others_cover_the_rest_counter_clockwise_and_what_is_uncovered_is_returned():
    match = scripted("barbooth", "33", "stake 10; cover 4", players=4)
    assert (match.to_move, refusal(match, "cover 7")) == (2, "This bet can be from 1 to 6.")
    assert play(match, "cover 3; cover 1; roll").scores == [104, 101, 103, 92]


@pytest.mark.parametrize(
    ("dice", "scores"), [("33", [105, 94, 102, 104, 95]), ("11", [95, 106, 98, 96, 105])]
)
def test_side_bets_stand_as_far_as_they_are_matched_in_the_order_made(dice, scores):
    assert scripted("barbooth", dice, BET + "shooter 4; shooter 5; fader 6; roll", players=5).scores == scores


def test_a_side_bet_that_nobody_matches_is_returned():
    assert scripted("barbooth", "33", BET + "fader 9; roll", players=3).scores == [105, 100, 95]


def test_bets_keep_within_the_limit_and_the_purse():
    assert scripted("barbooth", "", limit=2).actions() == ["stake 1", "stake 2", "pass"]
    assert scripted("barbooth", "11", "stake 2; cover 2; roll", chips=3).actions() == ["stake 1", "pass"]


def test_a_player_without_counters_is_skipped_and_the_last_one_wins():
    match = scripted("barbooth", "33 33", BET + "pass; roll", players=3, chips=5)
    assert roles(match) == (0, 1)
    assert (play(match, BET + "roll").scores, match.winners) == ([15, 0, 0], [0])


def test_two_shots_are_settled_in_full_by_a_double():
    match = two_shots("11", "roll")
    assert (match.scores, roles(match)) == ([95, 100, 100, 105], (3, 2))


@pytest.mark.parametrize("stop", ["stop", "continue; stop"])
@pytest.mark.parametrize(
    ("dice", "gain", "shooter"), [("65", 2, 0), ("12", -2, 3), ("13 65", -2, 3), ("13 12", 2, 0)]
)
def test_either_may_stop_after_half_and_a_fader_who_won_becomes_shooter(dice, gain, shooter, stop):
    match = two_shots(dice, "roll;" * len(dice.split()) + stop)
    assert (match.scores, roles(match)[0]) == ([100 + gain, 100, 100, 100 - gain], shooter)


@pytest.mark.parametrize(
    ("dice", "winner", "gain"), [("65 33", 0, 5), ("65 12", 0, -1), ("12 65", 3, -5), ("12 44", 3, 1)]
)
def test_the_winner_throws_first_for_the_other_half_and_then_both_roles_pass(dice, winner, gain):
    match = two_shots(dice, "roll; continue; continue")
    assert match.to_move == winner
    assert (play(match, "roll").scores, roles(match)) == ([100 + gain, 100, 100, 100 - gain], (2, 1))


def test_half_of_a_side_bet_is_settled_too():
    match = scripted(
        "barbooth", "65", "twoshots 4; cover 4; shooter 7; fader 7; roll; stop", players=4, two_shots=True
    )
    assert match.scores == [102, 97, 103, 98]
