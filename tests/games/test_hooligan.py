import pytest

from tests.playing import play, scripted

BEST = "11111 22222 33333 44444 55555 66666 12345"


def test_dice_that_show_the_number_are_set_aside_over_three_throws():
    match = scripted("hooligan", "44123 412 46", "roll; declare 4; roll; roll")
    assert (match.scores, match.to_move) == ([16, 0], 1)


def test_after_throwing_all_five_again_one_throw_is_left():
    match = scripted("hooligan", "66666 61234 6123", "roll; keep")
    assert match.actions() == [f"declare {box}" for box in "123456h"]
    assert (play(match, "declare 6; roll").scores, match.to_move) == ([12, 0], 1)


@pytest.mark.parametrize(
    ("dice", "actions", "score"),
    [
        ("12344 5", "declare h; keep 1 2 3 4", 20),
        ("11345 11 26", "declare h; keep 3 4 5; keep 3 4 5", 20),
        ("13456", "declare h; stand", 0),
        ("66666 12344 4", "keep; declare h; keep 1 2 3 4", 0),
    ],
)
def test_the_hooligan_is_either_straight(dice, actions, score):
    match = scripted("hooligan", dice, "roll;" + actions)
    assert (match.scores, match.to_move) == ([score, 0], 1)


def test_a_box_is_used_once_even_for_nothing():
    match = scripted("hooligan", "22222" * 3 + "11111", "roll; declare 1; roll; roll; roll", players=1)
    assert "declare 1" not in match.actions()


def test_the_best_possible_sheet_makes_125():
    match = scripted("hooligan", BEST, "".join(f"roll; declare {box};" for box in "123456h"), players=1)
    assert (match.scores, match.winners) == ([125], [0])


@pytest.mark.parametrize(
    ("bank_score", "stood", "winners"),
    [(0, 1, [0]), (0, 2, [0, 1]), (105, 1, [0, 1]), (106, 1, [0]), (106, 2, [])],
)
def test_the_highest_total_wins_or_all_who_reach_the_banks_score(bank_score, stood, winners):
    dice = "".join(face * 10 for face in "123456") + "12345" * (2 - stood) + "11111" * stood
    turns = "".join(f"roll; declare {box};" * 2 for box in "123456") + "roll; declare h;" * (2 - stood)
    match = scripted("hooligan", dice, turns + "roll; declare h; stand;" * stood, bank_score=bank_score)
    assert (match.over, match.winners) == (True, winners)
