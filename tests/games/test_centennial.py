import pytest

from tests.playing import play, refusal, scripted

# These take a piece to 7, 8, 9, 10, 11, 12 and back to 11, 10, 9, 8 and 1.
ROUND_TRIP = ["124", "224", "333", "226", "335", "444", "335", "226", "333", "224", "124"]


@pytest.mark.parametrize(("dice", "made"), [("234", 0), ("136", 1), ("111", 3), ("123", 6), ("124", 7)])
def test_without_claims_a_piece_goes_as_far_as_the_dice_and_their_sums_allow(dice, made):
    match = scripted("centennial", dice, "roll", claims=False)
    assert (match.scores, match.to_move) == ([made, 0], 1)


def test_twelve_is_made_once_and_the_first_back_on_one_wins():
    match = scripted("centennial", "666".join(ROUND_TRIP), "roll;" * 21, claims=False)
    assert (match.scores, match.winners) == ([23, 0], [0])


def test_with_claims_a_player_picks_the_dice_and_may_use_them_again():
    match = scripted("centennial", "126", "roll")
    assert "add up to 1" in refusal(match, "use 2")
    assert play(match, "use 1; use 2; use 1 2").actions() == ["pass"]
    assert (play(match, "pass").scores, match.actions(), match.to_move) == ([3, 0], ["roll"], 1)


@pytest.mark.parametrize(
    ("answers", "scores"), [("claim", [0, 1, 0]), ("pass; claim", [0, 0, 1]), ("pass; pass", [0, 0, 0])]
)
def test_an_overlooked_number_goes_to_the_first_who_claims_it_and_only_that_number(answers, scores):
    match = scripted("centennial", "123", "roll; pass;" + answers, players=3)
    assert (match.scores, match.actions(), match.to_move) == (scores, ["roll"], 1)


@pytest.mark.parametrize(("dice", "turn"), [("123", "roll; use 1; pass"), ("234", "roll; pass")])
def test_there_is_no_claim_on_another_number_or_one_that_the_dice_do_not_make(dice, turn):
    assert scripted("centennial", dice, turn).actions() == ["roll"]


def test_a_claim_can_win():
    uses = [["1", "2", "1 2", "4", "1 4", "2 4", "1 2 4"], *([" ".join(dice)] for dice in ROUND_TRIP[1:-1])]
    uses.append(uses[0][:0:-1])
    turns = ["roll;" + "".join(f"use {dice};" for dice in turn) + "pass;" for turn in uses]
    match = scripted("centennial", "666".join(ROUND_TRIP) + "166", "roll; pass;".join(turns))
    assert match.scores == [22, 0]
    assert play(match, "pass; roll; pass; claim").winners == [0]  # Both need a 1, and the other lets it go.
