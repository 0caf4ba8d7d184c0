import cmath
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import stoher
from stoher.bots.matchsticks import answers
from stoher.games import find_game
from stoher.games.matchsticks.geometry import Segment
from stoher.games.matchsticks.judge import CountShapes
from stoher.games.matchsticks.lattice import SQUARES, TRIANGLES
from stoher.games.matchsticks.shapes import EQUILATERAL_TRIANGLE, SQUARE
from tests.playing import news, play, refusal, table

PUZZLES = [52, 60, 82]
SPECIFICATIONS = Path(__file__).parents[3] / "shared" / "matchsticks"


def listed(figure):
    return [[start.real, start.imag, end.real, end.imag] for start, end in figure]


def an_answer(number):
    return listed(sorted(answers(find_game(number))[0], key=str))


def grid_without(*removed):
    return [match for match in listed(find_game(82).start) if match not in removed]


@pytest.mark.parametrize(("number", "count"), [(52, 1), (60, 6), (82, 1)])
def test_the_solver_finds_every_answer(number, count):
    assert len(answers(find_game(number))) == count


def test_five_squares_are_left_by_taking_the_middle_of_each_side():
    verdict = stoher.judge(82, grid_without([1, 0, 2, 0], [1, 3, 2, 3], [0, 1, 0, 2], [3, 1, 3, 2]))
    assert (verdict.solved, verdict.why) == (True, "That makes 5 squares, with no match left over.")


@pytest.mark.parametrize(
    ("removed", "why"),
    [
        ([], "The figure must have 20 matches, not 24."),
        (
            [[1, 1, 2, 1], [1, 2, 2, 2], [1, 1, 1, 2], [2, 1, 2, 2]],
            "5 squares, but they are not all the same size",
        ),
        (
            [[0, 0, 1, 0], [0, 0, 0, 1], [2, 3, 3, 3], [3, 2, 3, 3]],
            "9 squares, not 5: the bigger ones count too",
        ),
    ],
)
def test_a_near_miss_is_told_what_is_wrong(removed, why):
    verdict = stoher.judge("puzzle-82", grid_without(*removed))
    assert not verdict.solved
    assert why in verdict.why


def test_shapes_of_every_size_are_counted():
    assert len(SQUARE.find_all(find_game(82).start)) == 9 + 4 + 1
    big_triangle = TRIANGLES.figure(
        r"""
            +
           / \
          +---+
         / \ / \
        +---+---+
        """,
        top_left=0j,
    )
    assert len(EQUILATERAL_TRIANGLE.find_all(big_triangle)) == 4 + 1
    assert not SQUARE.find_all(big_triangle), "a rhombus is no square"


@given(turn=st.floats(0, 7), shift=st.complex_numbers(max_magnitude=50))
def test_a_square_is_a_square_anywhere_on_the_table(turn, shift):
    square = SQUARES.figure("+---+\n|   |\n+---+", top_left=0j)
    moved = [Segment(*(end * cmath.rect(1, turn) + shift for end in match)) for match in square]
    goal = CountShapes(SQUARE, 1)
    assert goal.judge(moved).solved
    start, end = moved[0]
    assert "1 match is left over" in str(goal.judge([*moved, Segment(end, 2 * end - start)]).why)
    across = (end - start) * 0.5j
    assert "across" in str(
        goal.judge([*moved, Segment(moved[0].middle - across, moved[0].middle + across)]).why
    )


@given(number=st.sampled_from(PUZZLES), random=st.randoms(use_true_random=False))
def test_order_and_a_slight_slip_do_not_matter(number, random):
    matches = [match[2:] + match[:2] if random.random() < 0.5 else match for match in an_answer(number)]
    random.shuffle(matches)
    assert stoher.judge(
        number, [[value + random.uniform(-0.005, 0.005) for value in match] for match in matches]
    ).solved


def test_the_right_shapes_by_the_wrong_number_of_moves_are_refused():
    shifted = [[x1 + 10, y1, x2 + 10, y2] for x1, y1, x2, y2 in an_answer(52)]
    assert stoher.judge(52, shifted).why == "Move exactly 2 matches, not 16."
    assert stoher.judge(52, listed(find_game(52).start), lang="cs").why == "Přesuň přesně 2 zápalky, ne 0."


def test_impossible_matches_are_refused():
    first, second, *rest = an_answer(52)
    assert "one unit long" in stoher.judge(52, [[9, 9, 9, 9], second, *rest]).why
    assert "along each other" in stoher.judge(52, [second, second, *rest]).why
    assert "16 matches, not 5000" in stoher.judge(52, [first] * 5000).why
    for bad in ([0, 0, 1], [0, 0, 1, "0"], [0, 0, 1, float("nan")], [0, 0, 1, 10**400], None):
        with pytest.raises(ValueError, match="four numbers"):
            stoher.judge(52, [bad, second, *rest])
    with pytest.raises(ValueError, match="not a matchstick puzzle"):
        stoher.judge("pig", [])


def test_a_spent_budget_is_judged_and_only_frees_up_by_putting_back():
    match = play(stoher.new(82), "remove 1; remove 2; remove 3; remove 4")
    assert news(match)[-1].startswith("Not yet. That makes")
    assert "one match too many" in refusal(match, "remove 5")
    assert table(play(match, "return 2"))["left_to_do"] == 1
    assert table(play(match, "reset"))["left_to_do"] == 4


def test_a_match_laid_where_one_lay_has_not_moved():
    match = play(stoher.new(52), "move 1 4,2 3,2")
    assert table(match)["left_to_do"] == 1
    assert table(play(match, "move 2 0,2 1,2"))["left_to_do"] == 1
    assert table(play(match, "move 1 1,2 2,2"))["left_to_do"] == 2
    assert refusal(match, "move 1 0,1 1,1") == "A match already lies there."
    assert refusal(match, "move 1 0,0 nan,1") == "A match cannot lie there."


@pytest.mark.skipif(
    not SPECIFICATIONS.exists(), reason="The puzzles' specification is not beside this checkout."
)
@pytest.mark.parametrize("number", PUZZLES)
def test_the_specified_figures_are_judged_as_specified(number):
    puzzle = json.loads((SPECIFICATIONS / f"{number:03}.json").read_text(encoding="utf-8"))
    assert all(stoher.judge(number, figure["matches"]).solved for figure in puzzle["solutions"])
    assert not any(
        stoher.judge(number, figure["matches"]).solved for figure in [puzzle["start"], *puzzle["near_misses"]]
    )
