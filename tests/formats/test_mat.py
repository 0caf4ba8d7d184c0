import re

import pytest

from tests.formats.reading import MATCH, at_random, fault, log, names, only, opened
from tests.playing import scripted, table, why

MONEY = """\
 0 point match

 Game 1
 Eva : 0                        Petr : 0
  1) 31: 8/5 6/5                  Doubles => 2
  2)  Beavers => 4               42:
      Wins 8 points

 Game 2
 Eva : 8                        Petr : 0
  1)                             31: 8/5 6/5
  2) 61:
"""


def test_a_match_with_resignations_the_crawford_game_and_a_refused_double():
    match = only(MATCH)
    assert (names(match), match.scores, match.over) == (["Eva Nová", "Petr"], [4, 2], False)
    assert log(match)[:10] == [
        *("roll", "roll", "8/5 6/5", "roll", "24/18(2) 13/7(2)"),
        *("double", "take", "roll", "24/14", "concede 4"),
    ]
    assert only(match.save("mat")).save() == match.save()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("25/21", "Bar/21"),
        ("66:\n", "66: Cannot Move\n"),
        ("24/18 24/18 13/7 13/7", "24/18(2) 13/7(2)     "),
        ("                                  Wins 1 point", "  4)  Losses 1 point              Wins 1 point"),
        ("                                  Wins 1 point", "Wins 1 point"),
        ("\n", "\n\n; a comment\n"),
        (" " * 8, "\t"),
        (" 5 point", '[Event "Final"]\n 5 point'),
        (" 5 point", '; [Player 1 "Petr"]\n; [Player 2 "Eva Nová"]\nOur final\n 5 point'),
    ],
)
def test_the_same_match_as_other_programs_write_it(old, new):
    assert old in MATCH
    match = only(MATCH.replace(old, new))
    assert (names(match), log(match)) == (["Eva Nová", "Petr"], log(only(MATCH)))


def test_a_match_whose_columns_were_lost_in_pasting():
    assert only(re.sub(r"(?m)^ +", "", re.sub(" +", " ", MATCH))).save() == only(MATCH).save()


def test_each_game_for_money_is_a_match_of_its_own():
    (first, second), remarks = opened(MONEY)
    assert (first.winners, first.scores, table(first)["cube"]["value"], remarks) == ([0], [8, 0], 4, [])
    assert why(first) == "Petr gives up this game. That is worth 8 points."
    assert only(first.save("mat")).save() == first.save()
    assert (second.to_move, table(second)["dice"]) == (0, [6, 1])


def test_a_gammon_counts_once_where_the_file_follows_the_jacoby_rule():
    gammon = at_random("backgammon", 1, 200, cube=False).save("mat")
    assert "Wins 2 points" in gammon
    match = only(gammon.replace("Wins 2 points", "Wins 1 point"))
    assert (match.over, max(match.scores)) == (True, 1)


def test_two_matches_in_one_file():
    assert [match.scores for match in opened(MATCH + MATCH)[0]] == [[4, 2], [4, 2]]


def test_a_whole_match_may_be_given_up():
    match = scripted("backgammon", "33", "roll; 8/5(2) 6/3(2)", match_to=7, cube=False)
    match.resign(1)
    assert only(match.save("mat")).save() == match.save()


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("8/5 6/5", "8/5 6/4", "In game 1 of the match: Move 1, '31: 8/5 6/4', cannot be played."),
        ("8/5 6/5", "8/5 6/x", "Move 1, '31: 8/5 6/x', cannot be played."),
        ("  2) 11: 8/7* 8/7 6/5 6/5        66:\n", "", "Move 2 is due, but the next is numbered 3."),
        ("  3) 22", "  2) 22", "Move 3 is due, but the next is numbered 2."),
        ("24/18 13/11", "Illegal play (0;1)", "An illegal play was allowed to stand"),
        ("66:\n", "\n", "in the other player’s column, so a turn seems to be missing."),
        ("  3) 22", "; Set Pos=-b----E-C---eE---c-e----B-/0\n  3) 22", "sets up another position here"),
        (
            "62: 24/18 13/11",
            "62:",
            "In game 2 of the match: Move 1, '62:', cannot be played. The throw can be",
        ),
        ("66:\n", "66: 25/19\n", "No man can move with that throw."),
        ("65: 24/18 18/13 ", "55: 13/3 13/3    ", "A game cannot open with doubles."),
        ("62: 24/18 13/11", " Doubles => 2", "This game is played without the cube."),
        ("Eva Nová : 4", "Eva Nová : 3", "The score is given as 3:0, but the games before it make 4:0."),
        ("Drops                       Wins 1", "Drops                       Wins 2", "it is worth 1 point"),
        ("  3)  Takes", "  3)  Ponders", "The line '3) Ponders 64: 24/14' cannot be read."),
        (" 5 point", '; [Variation "Nackgammon"]\n 5 point', "a variant that we do not play: Nackgammon"),
    ],
)
def test_refusals(old, new, told):
    assert old in MATCH
    assert told in fault(MATCH.replace(old, new, 1))
