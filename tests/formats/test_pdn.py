import pytest

from tests.formats.reading import fault, log, names, only, opened
from tests.playing import why

TWO_ROUTES = '[FEN "B:W6,7,14,15,32:B2."] 1. '


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 22-18 2. 15x22 25x18 3. 9-13 *",
        "1.11-15 22-18 2.15-22 * 25:18 3.09-13",
        "11 - 15, 22–18! {so} 15 x 22 (2. 9-14 18x9) 25×18?! 9-13* *",
        '[GameType "21,B,8,8,N1,0"]\n[FEN "B:W21-32:B1-12"]\n1... 11-15 2. 22-18 15x22 3. 25x18 9-13',
    ],
)
def test_a_game_as_people_write_it(text):
    match = only(text)
    assert (log(match), match.over) == (["11-15", "22-18", "15x22", "25x18", "9-13"], False)


@pytest.mark.parametrize("result", ["1-0", "2-0"])
@pytest.mark.parametrize(("moves", "winner"), [("11-15", "Black"), ("c3-d4", "White")])
def test_1_0_is_a_win_for_the_colour_that_usually_starts(moves, winner, result):
    first = only(f'[White "White"] [Black "Black"] 1. {moves} {result}')
    for match in (first, only(first.save("pdn"))):
        assert (match.winners, names(match)[0]) == ([0], winner)


def test_a_problem_has_its_result_and_nobody_resigns_it():
    match = only('[Black "Eva"] [FEN "W:WK27,K23:BK28,12."] 1-0')
    assert (match.winners, why(match)) == ([0], "By the recorded result, Eva wins.")
    match.undo()
    assert match.to_move == 1


@pytest.mark.parametrize(
    ("moves", "route"),
    [("2x18 15-10", "2x9x18"), ("2x18 14-10", "2x11x18"), ("2x18 32-28 2. 18-22 6-2", "2x11x18")],
)
def test_the_moves_that_follow_settle_a_shortened_capture(moves, route):
    assert log(only(TWO_ROUTES + moves))[0] == route


def test_a_capture_that_nothing_settles_is_remarked_on():
    (match,), remarks = opened(TWO_ROUTES + "2x18 32-28")
    assert remarks == [
        f"Game 1: Move 1, '2x18', fits more than one capture, and is taken as {log(match)[0]}."
    ]


def test_a_capture_may_name_only_some_squares():
    assert log(only('[FEN "B:W6,14,23,32:B1"] 1x17')) == ["1x10x17"]
    assert log(only('[FEN "B:W6,15,23,32:B1"] 1x19x26')) == ["1x10x19x26"]


def test_a_man_on_the_far_row_is_a_king():
    (match,), remarks = opened('[FEN "B:WK23,12,3:BK15,30."] *')
    assert match.save("position") == "B:WK3,12,K23:BK15,K30"
    assert remarks == ["Game 1: A man on the far row is taken for a king."]


def test_play_goes_on_past_a_repetition():
    match = only('[FEN "B:WK32:BK1"] ' + "1-5 32-28 5-1 28-32 " * 25 + "1-6 0-1")
    assert (match.winners, match.save("position")) == ([1], "W:WK32:BK6")


def test_only_the_suffix_tells_a_game_without_moves():
    assert [only('[Event "a"] *', name).view()["game"] for name in ("a.PDN", "a.pgn")] == [
        "draughts",
        "chess",
    ]
    assert only("1. 11-15", "a.pgn").view()["game"] == "draughts"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('[GameType "20"] 1. 32-28', "international draughts"),
        ("1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37", "international draughts"),
        ('[FEN "W:W31-50:B1-20"]', "international draughts"),
        ('[GameType "25"] 1. c3-d4', "Russian draughts"),
        ('[GameType "77"] *', "GameType 77"),
        ("1. 11-15 22-18 2. 9-13", "Game 1: Move 2, '9-13', cannot be played. You must capture."),
        ("1. 11-15 22-81", "Move 1, '22-81', cannot be played."),
    ],
)
def test_refusals(text, told):
    assert told in fault(text)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ('[FEN "B:W6,14,23,32:B1"] 1x10x17 1-0', "1... 1x17 *"),
        (TWO_ROUTES + "2x11x18", "1... 2x11x18 *"),
        ('[FEN "W:WKa1:Bb2,f6,a7"] a1xe5xh8', "1. a1xh8 *"),
    ],
)
def test_we_write_a_captures_ends_alone_unless_two_have_them_and_end_with_a_star(text, written):
    assert only(text).save("pdn").endswith(f"\n\n{written}\n")
