import pytest

from tests.playing import news, play, scripted, table


@pytest.mark.parametrize(
    ("players", "left"),
    [(2, [6, 8]), (3, [7, 9, 8]), (4, [8, 9, 9, 10]), (5, [8, 9, 9, 10, 9]), (6, [8, 9, 9, 10, 9, 9])],
)
def test_each_die_costs_its_owner_a_counter(players, left):
    assert table(scripted("neighbour", "112 356", "roll; roll", players=players))["left"] == left


@pytest.mark.parametrize(("dice", "scores"), [("141", [3, 0]), ("114", [2, 0]), ("414", [0, 3])])
def test_dice_count_from_the_left_and_the_first_with_none_scores_the_pot_at_once(dice, scores):
    assert scripted("neighbour", dice, "roll", counters=2).scores == scores


def test_each_player_begins_a_round_with_fresh_counters():
    match = scripted("neighbour", "111 333 313", "roll", players=3, counters=2)
    assert (match.to_move, table(match)["left"]) == (1, [2, 2, 2])
    assert play(match, "roll").to_move == 2
    assert (play(match, "roll").scores, match.winners) == ([2, 5, 0], [1])


def test_the_rounds_can_be_set_and_equal_totals_share_the_win():
    assert scripted("neighbour", "111 444 111 444", "roll;" * 4, counters=1, rounds=4).winners == [0, 1]


def test_a_player_who_pays_twice_is_named_once():
    match = scripted("neighbour", "141", "roll", names=["Eva", "Jan"])
    assert news(match)[-1].endswith("Eva puts 2 counters and Jan puts 1 counter into the pot.")
