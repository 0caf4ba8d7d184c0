import pytest

from tests.playing import play, scripted, table


def thrown(dice, **options):
    return scripted("buck-dice", dice, "roll;" * len(dice.split()), **options)


def test_with_a_named_starter_the_player_on_the_right_throws_the_point():
    assert thrown("", players=3).to_move == 2
    match = thrown("4", players=3)
    assert (table(match)["point"], match.to_move) == (4, 0)


@pytest.mark.parametrize(
    ("opening", "setter", "starter"),
    [("3 6 4", 0, 1), ("6 1 4", 1, 0), ("6 2 2 3 3 1 5", 1, 0), ("5 2 5 1 6", 1, 2)],
)
def test_the_highest_opening_throw_starts_and_the_lowest_throws_the_point(opening, setter, starter):
    assert thrown(opening, players=3, first=None).to_move == setter
    assert thrown(opening + " 4", players=3, first=None).to_move == starter


@pytest.mark.parametrize(
    ("dice", "score", "to_move"),
    [
        ("123", 0, 1),
        ("412", 1, 0),
        ("441 412 122", 3, 1),
        ("222", 5, 0),
        ("412 444", 15, 1),
        ("222 222 441 441 444", 15, 1),
        ("111 222 333", 15, 1),
        ("111 222 412 333", 11, 0),
        ("111 222 441 441 441", 14, 0),
        ("111 222 441 441 441 412", 15, 1),
    ],
)
def test_points_and_bucks_score_up_to_exactly_15(dice, score, to_move):
    match = thrown(f"4 {dice}", players=3)
    assert (match.scores, match.to_move) == ([score, 0, 0], to_move)


def test_a_safe_player_leaves_and_the_last_one_left_loses():
    assert thrown("4 444 123 123", players=3).to_move == 1
    assert thrown("4 444 123 444", players=3).winners == [0, 2]


@pytest.mark.parametrize(("dice", "score"), [("44", 15), ("41 4", 15), ("22", 13), ("41 2", 14)])
def test_fewer_dice_are_two_at_13_and_one_at_14(dice, score):
    match = thrown(f"4 111 222 441 412 {dice}", players=3, fewer_dice=True)
    assert (match.scores[0], match.to_move) == (score, 1)


def test_in_a_series_the_start_rotates_and_the_fewest_losses_win():
    match = scripted("buck-dice", "4 444 444 2 222 222", "roll;" * 3, players=3, games=2)
    assert (match.scores, match.to_move) == ([0, 0, 1], 0)
    assert play(match, "roll").to_move == 1
    assert (play(match, "roll; roll").scores, match.winners) == ([1, 0, 1], [1])
