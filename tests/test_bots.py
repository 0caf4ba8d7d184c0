"""The computer does the plainly right thing. How strong it is belongs to the benchmarks."""

import pytest

import stoher
from tests.playing import play, scripted


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "best"])
def test_pig_holds_when_that_wins(level):
    hint = scripted("pig", "3", "roll", target=3).hint(level)
    assert (hint.action, hint.why) == ("hold", "Banking wins the game.")


def test_pig_throws_on_in_a_last_turn_that_is_still_behind():
    match = scripted("pig", "66666 6666", "roll;" * 5 + "hold;" + "roll;" * 4, target=20, equal_turns=True)
    assert match.hint().action == "roll"


@pytest.mark.parametrize(
    ("dice", "action"),
    [("44444", "score yacht"), ("23456", "score large_straight"), ("66166", "keep 6 6 6 6")],
)
def test_yacht_sees_a_good_hand(dice, action):
    assert scripted("yacht", dice, "roll").hint().action == action


def test_morris_blocks_a_mill_and_closes_its_own():
    match = play(stoher.new("morris", seed=1), "a1; d6; d1")
    assert (match.hint().action, match.hint(lang="cs").why) == ("g1", "Zabráníš soupeři v mlýnu.")
    assert play(match, "b4").hint().action.startswith("g1x")


def test_ludo_captures():
    match = scripted("ludo", "6 6 6 6 6 1  6 2  3", board="czech")
    play(match, "roll; enter; roll; move 1; roll; move 1; roll; move 1; roll; enter; roll; move 1")
    play(match, "roll; enter; roll; move 1; roll")
    assert match.actions() == ["move 1", "move 2"]
    assert match.hint().action == "move 1"
    assert "captures" in match.hint().why


def test_hazard_guards_a_lead_in_the_last_round():
    match = scripted("hazard", "34 34", "stake 5; cover 5; accept; roll; roll; stake 5; cover 5", rounds=2)
    assert match.hint().action == "refuse"


def test_chess_mates_in_two_and_leaves_a_poisoned_pawn():
    mating = stoher.new("chess", position="kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
    assert mating.hint().action == "a1a6"
    poisoned = stoher.new("chess", position="4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1")
    assert poisoned.hint("medium").action != "d1d5"


def test_draughts_takes_two_rather_than_one():
    assert stoher.new("draughts", position="B:W14,15,23,29:B10").hint().action == "10x19x26"


def test_backgammon_makes_its_five_point_and_does_not_double_at_the_start():
    match = scripted("backgammon", "31", "roll")
    assert match.hint().action == "8/5 6/5"
    assert play(match, "8/5 6/5").hint().action == "roll"


def test_six_computers_finish_chinese_checkers():
    match = stoher.new("chinese-checkers", players=6, seed=1)
    while not match.over:
        match.play(match.hint("easy").action)
    assert max(match.scores) == 10
