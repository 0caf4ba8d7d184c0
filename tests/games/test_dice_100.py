import pytest

from tests.playing import play, refusal, scripted


@pytest.mark.parametrize(
    ("dice", "points"),
    [
        ("12346", 100),
        ("52346", 50),
        ("11552", 300),
        ("22234", 200),
        ("66624", 600),
        ("11123", 300),
        ("55523", 500),
        ("44442", 400),
        ("33333", 300),
        ("55552", 550),
        ("11111", 500),
        ("33315", 450),
    ],
)
def test_ones_fives_and_triples_score(dice, points):
    match = scripted("dice-100", dice, "roll; bank")
    assert (match.scores, match.to_move) == ([points, 0], 1)


def test_only_scoring_dice_are_set_aside_and_at_least_one():
    match = scripted("dice-100", "22214", "roll")
    assert set(match.actions()) == {"keep 1", "keep 2 2 2", "keep 1 2 2 2", "bank"}
    assert "only ones, fives" in refusal(match, "keep 2 2")


def test_dice_set_aside_never_join_a_later_triple():
    assert scripted("dice-100", "55234 523", "roll; keep 5 5; bank").scores == [150, 0]


def test_a_die_does_not_score_by_matching_an_earlier_triple():
    assert scripted("dice-100", "44423 42", "roll; keep 4 4 4").to_move == 1


def test_a_scoring_die_that_is_thrown_again_does_not_count():
    assert scripted("dice-100", "15234 5234", "roll; keep 1; bank").scores == [150, 0]


def test_all_five_are_thrown_again_once_all_have_scored():
    assert scripted("dice-100", "22234 15 66623", "roll; keep 2 2 2; keep 1 5; bank").scores == [950, 0]


@pytest.mark.parametrize(
    ("dice", "turn", "left"),
    [("12346 2346", "roll; keep 1", 100), ("22346", "roll", 0), ("22215 22346", "roll; keep 1 2 2 2 5", 0)],
)
def test_a_blank_throw_loses_the_turn_and_from_five_dice_the_whole_score(dice, turn, left):
    match = scripted("dice-100", "12346 52346" + dice, "roll; bank; roll; bank;" + turn)
    assert (match.scores, match.to_move) == ([left, 50], 1)


def test_a_thousand_must_be_banked():
    match = scripted("dice-100", "66611 11234", "roll; keep 1 1 6 6 6")
    assert not match.over
    assert (play(match, "bank").scores, match.winners) == ([1000, 0], [0])


def test_the_target_can_be_set():
    assert scripted("dice-100", "52346 12346", "roll; bank;" * 2, target=100).winners == [1]
