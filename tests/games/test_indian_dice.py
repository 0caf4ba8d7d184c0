from itertools import pairwise

import pytest

from tests.playing import play, scripted

HIGH, MIDDLE, LOW = "66666 ", "44423 ", "23456 "
RANKING = [
    "66666",
    "55511",
    "22222",
    "66615",
    "66662",
    "11556",
    "22226",
    "66551",
    "66622",
    "55566",
    "22331",
    "22233",
    "11456",
    "66632",
    "55564",
    "22234",
    "66554",
    "66553",
    "66225",
    "55446",
    "33224",
    "13456",
    "66432",
    "55643",
    "22345",
    "23456",
]


def stood(dice, **options):
    """Every leg is of one throw: its first player stands, and the others have no choice."""
    match = scripted("indian-dice", dice, **options)
    for _ in dice.split():
        if "stand" in play(match, "roll").actions():
            match.play("stand")
    return match


@pytest.mark.parametrize(("better", "worse"), list(pairwise(RANKING)))
def test_hands_rank_by_kind_then_faces_then_odd_dice_with_ones_wild(better, worse):
    assert (stood(f"{better} {worse}").scores, stood(f"{worse} {better}").scores) == ([1, 0], [0, 1])


@pytest.mark.parametrize("dice", ["11111 66666", "44123 44423"])
def test_equal_hands_play_again(dice):
    match = stood(dice)
    assert (match.scores, match.to_move) == ([0, 0], 0)


def test_only_the_tied_play_again():
    assert stood(LOW + HIGH * 2 + LOW + MIDDLE, players=3).scores == [0, 0, 1]


@pytest.mark.parametrize(("first", "throws"), [("stand", 1), ("keep; stand", 2), ("keep; keep", 3)])
def test_nobody_throws_more_often_than_the_first_player(first, throws):
    match = scripted(
        "indian-dice", HIGH * throws + LOW * (throws + 3), f"roll; {first}; roll;" + "keep;" * (throws - 1)
    )
    assert (match.scores, match.to_move) == ([1, 0], 1)
    assert play(match, "roll; keep; keep").to_move == 0


def test_a_later_player_who_stands_early_does_not_limit_the_next():
    match = scripted("indian-dice", LOW * 6, "roll; keep; keep; roll; stand; roll; keep", players=3)
    assert "keep" in match.actions()


@pytest.mark.parametrize("playoff", ["winners", "losers"])
def test_two_play_the_best_of_three_legs(playoff):
    assert stood(HIGH + LOW + LOW + HIGH, playoff=playoff).winners == [0]
    match = stood((HIGH + LOW) * 2 + LOW + HIGH, playoff=playoff)
    assert (match.scores, match.winners) == ([1, 2], [1])


@pytest.mark.parametrize(("playoff", "winners"), [("winners", [0]), ("losers", [0, 1])])
def test_the_same_player_in_both_legs_needs_no_play_off(playoff, winners):
    assert stood(HIGH + MIDDLE + LOW + MIDDLE + LOW + HIGH, players=3, playoff=playoff).winners == winners


@pytest.mark.parametrize(
    ("playoff", "scores", "winners"), [("winners", [1, 2, 0], [1]), ("losers", [1, 0, 2], [0, 1])]
)
def test_the_winners_or_the_losers_of_two_legs_play_off(playoff, scores, winners):
    match = stood((HIGH + MIDDLE + LOW) * 2 + LOW + HIGH, players=3, playoff=playoff)
    assert (match.scores, match.winners) == (scores, winners)


def test_only_a_turn_under_way_is_marked_on_the_ladder():
    assert scripted("indian-dice", "22345", "roll").view()["table"]["rung"] == 1
    assert scripted("indian-dice", "22345 33345", "roll; stand; roll").view()["table"]["rung"] is None
