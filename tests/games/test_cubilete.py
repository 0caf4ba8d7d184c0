import pytest

from tests.playing import news, scripted


def stood(dice, **options):
    return scripted("cubilete", dice, "roll; stand;" * len(dice.split()), players=3, **options)


@pytest.mark.parametrize(("dice", "points"), [("11111", 10), ("22222", 5), ("22221", 2), ("11112", 2)])
def test_aces_or_kings_win_the_round_at_once_and_lead_the_next(dice, points):
    match = stood(f"33333 {dice}", target=20)
    assert (match.scores, match.to_move) == ([0, points, 0], 1)


@pytest.mark.parametrize(
    ("dice", "scores"),
    [
        ("44444 33111 55555", [0, 1, 0]),
        ("66666 55555 44441", [0, 0, 1]),
        ("66666 55551 23456", [0, 1, 0]),
        ("22223 61111 11123", [0, 1, 0]),
        ("33311 33333 23456", [1, 0, 0]),
        ("22223 33344 12345", [0, 0, 0]),
    ],
)
def test_otherwise_the_earliest_best_hand_scores_one_and_the_last_thrower_leads(dice, scores):
    match = stood(dice)
    assert (match.scores, match.to_move) == (scores, 2)


def test_kept_dice_may_be_thrown_again_and_the_third_throw_stands():
    assert scripted("cubilete", "33456 224 222", "roll; keep 3 3; keep 2 2").scores == [5, 0]


def test_the_faces_are_named_as_cards():
    assert "Ace, King, Queen, Jack and 10" in news(scripted("cubilete", "12345", "roll"))[0]


def test_the_first_to_the_target_wins():
    assert not stood("22222").over
    assert stood("22222 22222").winners == stood("22221", target=2).winners == [0]
