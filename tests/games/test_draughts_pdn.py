import pytest
from draughts import Board, Move
from draughts.PDN import PDNReader

from tests.formats.reading import at_random, fault, log, names, only, opened
from tests.playing import why

NAMES = ['Jiří "Čáp" Dvořák', "Zoë O'Neil"]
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
        ('[GameType "21,W,8,8,N1,0"] 1. 11-15', "GameType 21,W"),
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


@pytest.mark.parametrize(
    "text",
    [
        "FEN: B:W18,K30:B1,2.",
        "Try B:W18, K30:B1, 2 tonight",
        '/FEN "B:W18,K30:B1,2"/',
        '[GameType "21"] /FEN "B:W18,K30:B1,2"/ *',
        '[FEN "?:W18,K30:B1,2"]',
    ],
)
def test_a_fen_amid_other_text(text):
    assert only(text).save("position") == "B:W18,K30:B1,2"


@pytest.mark.parametrize(
    "text", ['[FEN "?:W18:B1"] 1. 18-14', '/FEN "W:W18:B1"/ 1. 18-14', "W:W18:B1\n1. 18-14"]
)
def test_moves_that_follow_a_fen_are_played_from_it(text):
    assert only(text).save("position") == "B:W14:B1"


@pytest.mark.parametrize(
    "text",
    [
        "1. tah: c3-d4, b6-c5\n2. tah: d4:b6, a7:c5",
        "1. c3 - d4 b6 - c5; 2. d4 x b6 a7 x c5",
        "1) C3-D4 B6-C5 2) D4xB6 A7xC5",
        "1. c3–d4 b6–c5 [1... f6-e5\n2. d4xf6] 2. d4×b6 a7×c5.",
        '[GameType "29"] 1. c3d4 b6c5 2. d4b6 a7c5',
        '[Variant "Česká dáma"] 1. 22-18 9-14 2. 18x9 5x14',
    ],
)
def test_czech_draughts(text):
    assert log(only(text)) == ["c3-d4", "b6-c5", "d4xb6", "a7xc5"]


def test_short_notation_in_draughts():
    assert log(only("1. cd4 fe5 2. d:f6 g:e5")) == ["c3-d4", "f6-e5", "d4xf6", "g7xe5"]
    assert log(only('[FEN "W:Wa1:Bb2,d4,h8"] 1. a:c3:e5')) == ["a1xc3xe5"]
    assert "More than one piece can go there" in fault('[GameType "29"] 1. d4')


def test_in_english_draughts_white_has_the_second_seat():
    assert only("1. 11-15 22-18 and White resigns").winners == [0]


def pieces(fen):
    turn, *sides = fen.split(":")
    return turn, {side[0]: set(side[1:].split(",")) - {""} for side in sides}


@pytest.mark.parametrize("position", [None, "B:W18,19,26,27,K30:B1-3,K10,12", "W:W21-28:B5-12"])
def test_pydraughts_reads_our_pdn(position):
    match = at_random("draughts", 5, 40, names=NAMES, position=position)
    (theirs,) = PDNReader(pdn_text=match.save("pdn")).games
    board = Board(theirs.variant, theirs.tags.get("FEN", "startpos"))
    # After a FEN with Black to move, pydraughts lists the first move twice, in its own files too.
    for move in theirs.moves[str(position).startswith("B") :]:
        board.push(Move(board, pdn_move=move))
    assert position or any(move.count("x") > 1 for move in log(match))
    assert pieces(board.fen) == pieces(match.save("position"))
    assert theirs.tags["White"] == NAMES[1]


@pytest.mark.parametrize("options", [{"rules": "czech"}, {"forced_capture": False}, {"first": 1}], ids=str)
def test_we_read_the_pdn_that_pydraughts_has_no_rules_for(options):
    match = at_random("draughts", 6, 200, names=NAMES, **options)
    again = only(match.save("pdn"))
    assert (log(again), again.view()["result"]) == (log(match), match.view()["result"])


@pytest.mark.parametrize(
    ("text", "position"),
    [("Černý na tahu\n?:Wc3:Bf6", "B:Wc3:Bf6"), ("White to move\n?:W18:B1", "W:W18:B1")],
)
def test_a_caption_gives_the_side_to_move_where_the_fen_does_not(text, position):
    assert only(text).save("position") == position


def test_a_rules_tag_may_name_a_variant_that_the_game_type_does_not():
    assert "do not play: Pool checkers" in fault('[GameType "21"] [Rules "Pool checkers"] 1. 11-15 *')
