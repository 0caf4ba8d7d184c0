import pytest

from tests.playing import play, refusal, scripted

STAND = "roll; stand;"


@pytest.mark.parametrize(("dice", "scores"), [("44445", [94, 103, 103]), ("66444", [100, 100, 100])])
def test_a_total_under_24_pays_each_opponent_the_difference(dice, scores):
    match = scripted("par", dice, STAND, players=3)
    assert (match.scores, match.to_move) == (scores, 1)


@pytest.mark.parametrize(
    ("dice", "each"), [("66654 33312", 9), ("66654 12456", 0), ("55555 11234", 2), ("66666 61234", 6)]
)
def test_over_24_each_die_that_shows_the_point_collects_it_from_everybody(dice, each):
    assert scripted("par", dice, STAND + "roll", players=3).scores == [100 + 2 * each, 100 - each, 100 - each]


def test_dice_are_set_aside_for_good_and_the_last_stands_by_itself():
    match = scripted("par", "66123 512 41 2", "roll")
    refusal(match, "keep")
    refusal(play(match, "keep 6 6"), "keep 6")
    assert (play(match, "keep 5; keep 4").scores, match.to_move) == ([99, 101], 1)


def test_a_short_purse_pays_clockwise_and_its_owner_is_skipped():
    match = scripted("par", "44444" + "66444" * 2, STAND, players=3, first=1, chips=6)
    assert match.scores == [8, 0, 10]
    assert play(match, STAND * 2).to_move == 2


def test_the_last_player_with_counters_wins_at_once():
    match = scripted("par", "66666 66666", STAND + "roll", players=3, chips=7)
    assert (match.scores, match.winners) == ([21, 0, 0], [0])


@pytest.mark.parametrize(("options", "rounds"), [({}, 5), ({"rounds": 1}, 1)])
def test_a_round_is_one_turn_each(options, rounds):
    assert scripted("par", "66444" * 10, STAND * 2 * rounds, **options).winners == [0, 1]
