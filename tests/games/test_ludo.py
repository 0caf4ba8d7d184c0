import pytest

import stoher
from stoher.engine import Dice, Match
from stoher.games.ludo.position import BOARDS, YARD
from stoher.games.ludo.rules import Ludo
from tests.playing import news, play, refusal, scripted, table


def position(dice, *places, **options):
    """Seat 0 to throw, with these pieces out for each seat and the rest waiting."""
    match = Match(
        Ludo, len(places), {"first": None, **options}, dice=Dice.given([6, *[1] * (len(places) - 1), *dice])
    )
    match.game.position = match.game.position._replace(
        places=tuple((*own, *[YARD] * (match.game.pieces - len(own))) for own in places)
    )
    return play(stoher.Match(match), "roll;" * len(places))


def places(match):
    return [[place for place in own if place != YARD] for own in table(match)["places"]]


def test_only_a_six_brings_a_piece_out_and_it_earns_another_throw():
    match = scripted("ludo", "5 6 3", "roll")
    assert match.to_move == 1
    assert play(match, "roll").actions() == ["enter"]
    assert (places(play(match, "enter; roll; move 1")), match.to_move) == ([[], [3]], 0)


def test_a_six_may_enter_or_move():
    assert play(position([6], [10], []), "roll").actions() == ["move 1", "enter"]


def test_a_piece_may_not_land_on_its_own_colour_but_passes_it():
    match = play(position([6], [0, 6, 2], []), "roll")
    assert match.actions() == ["move 2", "move 3"]
    assert refusal(match, "enter") == refusal(match, "move 1") == "One of your own pieces stands there."


@pytest.mark.parametrize(("board", "opposite"), [("cross", 26), ("czech", 20), ("six", 24)])
def test_no_square_is_safe_and_two_players_sit_opposite(board, opposite):
    assert places(play(position([3], [opposite - 3], [0], board=board), "roll; move 1")) == [[opposite], []]
    assert places(play(position([6], [], [opposite], board=board), "roll; enter")) == [[0], []]


@pytest.mark.parametrize(("board", "apart"), [("cross", 13), ("czech", 10), ("six", 8)])
def test_start_squares_are_evenly_spaced_and_each_colour_turns_into_its_own_column(board, apart):
    last, arms = {"cross": (50, 4), "czech": (39, 4), "six": (47, 6)}[board]
    for corner in range(arms):
        assert BOARDS[board].square(corner, 0) == corner * apart
        assert BOARDS[board].square(corner, last) == (corner * apart + last) % (arms * apart)
        assert BOARDS[board].square(corner, last + 1) is None


@pytest.mark.parametrize(("board", "in_column", "behind"), [("cross", 52, 23), ("czech", 40, 17)])
def test_a_piece_in_its_column_cannot_be_captured(board, in_column, behind):
    match = play(position([3], [behind], [in_column], board=board), "roll; move 1")
    assert places(match) == [[behind + 3], [in_column]]


def test_a_six_with_no_move_still_earns_another_throw_and_sends_nothing_back():
    match = play(position([6, 5], [53, 56, 56, 56], []), "roll")
    assert (match.to_move, match.actions(), places(match)[0]) == (0, ["roll"], [53, 56, 56, 56])
    assert news(play(match, "roll")) == ["Player 1 throws 5, but no piece can move."]
    assert match.to_move == 1


def test_the_finish_needs_the_exact_count():
    match = play(position([4], [53, 10, 56], []), "roll")
    assert "exact count" in refusal(match, "move 1")
    assert refusal(match, "move 3") == "That piece is already home."
    assert "takes a six" in refusal(match, "move 4")


def test_the_centre_holds_all_four_and_a_winning_six_ends_the_game():
    match = play(position([6], [50, 56, 56, 56], []), "roll; move 1")
    assert (match.winners, match.scores) == ([0], [4, 0])


def test_czech_home_squares_hold_one_piece_each():
    match = play(position([2, 1, 1], [39, 41, 42, 43], [], board="czech"), "roll")
    assert match.to_move == 1
    assert play(match, "roll; roll; move 1").winners == [0]


@pytest.mark.parametrize(
    ("board", "own", "throws"),
    [
        ("cross", [], 3),
        ("cross", [56], 3),
        ("cross", [55], 1),
        ("czech", [42, 43], 3),
        ("czech", [41, 43], 1),
    ],
)
def test_three_tries_are_for_one_who_can_move_with_nothing_but_a_six(board, own, throws):
    match = position([5, 5, 5], own, [], board=board, three_tries=True)
    assert [play(match, "roll").to_move for _ in range(throws)] == [0] * (throws - 1) + [1]


def test_a_six_on_the_third_try_enters_and_earns_one_more_throw():
    match = scripted("ludo", "1 2 6 4", "roll; roll; roll; enter; roll; move 1", three_tries=True)
    assert (places(match), match.to_move) == ([[4], []], 1)
