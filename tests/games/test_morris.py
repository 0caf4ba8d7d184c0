import pytest

import stoher
from stoher.games.morris.rules import POINTS, Morris, Position, after, moves
from tests.playing import play, refusal, table, why

# Sixteen men placed, with no mill. Black can close one on g1, and White on g7.
SIXTEEN = "a1; a7; d1; d7; b2; d2; f2; b4; a4; c4; e4; f4; b6; d6; c3; d3"


def morris(actions="", **options):
    return play(stoher.new("morris", **options), actions)


def position(own, enemy):
    return Position(*(sum(POINTS[name] for name in men.split()) for men in (own, enemy)), 0, 0)


def game_at(own, enemy, **options):
    game = Morris(2, Morris.checked_options(options, 2))
    game.board = position(own, enemy)
    return game


def perft(position, depth):
    found = moves(position)
    return len(found) if depth == 1 else sum(perft(after(position, move), depth - 1) for move in found)


def test_perft():
    assert [perft(Position(), depth) for depth in (1, 2, 3, 4)] == [24, 552, 12144, 255024]


def test_perft_to_the_first_mills():
    """By the board's symmetry, every first move is like one of four."""
    alike = {"a1": 8, "d1": 8, "b2": 4, "d2": 4}
    firsts = {move.action: after(Position(), move) for move in moves(Position())}
    assert sum(times * perft(firsts[point], 4) for point, times in alike.items()) == 5140800


def test_the_starter_has_the_black_men():
    assert (morris().to_move, table(morris())["black"]) == (0, 0)
    match = morris("d2", first=1)
    assert (match.to_move, table(match)["black"], table(match)["men"]) == (0, 1, [[], ["d2"]])


def test_a_mill_must_take_a_man_and_nothing_else_may():
    match = morris("a1; a7; d1; d7")
    assert [action for action in match.actions() if action.startswith("g1")] == ["g1xa7", "g1xd7"]
    assert "choose an enemy man" in refusal(match, "g1")
    assert "closes no mill" in refusal(match, "g4xa7")
    assert play(match, "G1 x D7").scores == [9, 8]


def test_the_seventeenth_and_eighteenth_men_still_take():
    assert morris(f"{SIXTEEN}; g1xc4").scores == [9, 8]
    assert morris(f"{SIXTEEN}; e5; g7xe5").scores == [8, 9]


def test_men_in_mills_are_safe_unless_all_are():
    def takeable(enemy):
        return {action[-2:] for action in game_at("a1 d1 g4", enemy).legal_moves() if "x" in action}

    assert takeable("a7 d7 g7 b4") == {"b4"}
    assert takeable("a7 d7 g7") == {"a7", "d7", "g7"}
    assert "safe" in str(game_at("a1 d1 g4", "a7 d7 g7 b4").objection("g4-g1xa7"))


def test_two_mills_at_once_take_one_man():
    assert morris("a1; b2; d1; b4; g4; d6; g7; f6; g1xb2").scores == [9, 8]


def test_men_move_one_step_along_a_line_once_all_are_placed():
    assert "Place all" in refusal(morris("a1; a7"), "a1-a4")
    match = morris(f"{SIXTEEN}; e5; c5")
    assert set(match.actions()) == {"d1-g1", "e4-e3", "e5-d5"}
    assert "next point" in refusal(match, "a1-g1")
    assert refusal(match, "a1-a4") == "That point is taken."
    assert "your own" in refusal(match, "d7-g7")
    assert "Write a move" in refusal(match, "d4")


def test_flying_is_an_option_for_three_men():
    assert "a1-e5" not in game_at("a1 d2 g4", "a7 d7 b4 c4").legal_moves()
    assert len(game_at("a1 d2 g7", "a7 d7 b4 c4", flying=True).legal_moves()) == 3 * 17
    assert "a1-e5" not in game_at("a1 d2 g4 f6", "a7 d7 b4", flying=True).legal_moves()


def test_two_men_lose():
    assert game_at("a1 d1", "a7 d7 b4").outcome().winners == [1]


def test_being_blocked_straight_after_the_last_man_loses():
    match = morris("a1; g1; d1; d2; a4; d7; a7xg1; g1; b4; c4; b2; d6; b6xd6; d6; g4; f4; g7; e5")
    assert (match.winners, why(match)) == ([1], "Player 1 cannot move.")


def test_the_third_repetition_draws():
    there_and_back = "e5-d5; f4-g4; d5-e5; g4-f4;"
    match = morris(f"{SIXTEEN}; e5; c5; {there_and_back} e5-d5; f4-g4; d5-e5")
    assert not match.over
    assert (play(match, "g4-f4").over, match.winners) == (True, [])


def test_fifty_moves_each_draw_and_a_capture_starts_the_count_again():
    for action, drawn in [("g4-f4", True), ("g4-g1xb4", False)]:
        game = game_at("a1 d1 g4", "a7 d7 b4 c4")
        game.quiet_turns = 99
        assert game.outcome() is None
        list(game.make(game.legal_moves()[action]))
        assert (game.outcome() is not None) == drawn


def test_an_agreed_draw_is_saved_as_one():
    match = morris("d2")
    match.agree_draw()
    loaded = stoher.load(match.save())
    assert (loaded.over, loaded.winners, why(loaded)) == (True, [], "The players agree to a draw.")


def test_a_game_can_begin_from_a_written_position():
    match = stoher.new("morris", position="a1,a4,d2 / B2,B4,F6 w 0 1", first=0)
    view = match.view()["table"]
    assert (match.to_move, view["black"], view["in_hand"], view["first_ply"]) == (0, 1, [1, 0], 1)
    assert "b6xd2" in match.actions()


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("a1/b2", "is not a position"),
        ("a2/- b 8 9", "is not a position"),
        ("a1/a1 b 8 8", "Two men stand on one point"),
        ("a1/- b 9 9", "more than nine"),
        ("a1/- b 1 9", "at least three"),
    ],
)
def test_an_impossible_position_is_refused(written, reason):
    with pytest.raises(ValueError, match=reason):
        stoher.new("morris", position=written)
