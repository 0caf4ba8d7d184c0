import pytest

from tests.playing import play, refusal, scripted, table, why

BAT = "stake 5;" + "roll;" * 5
MAKES_25 = "12531 5123 115 54 5 "
MAKES_24 = "66666 1216 411 34 4 "
STAND = "roll; stand;"
# One-die and two-dice throws that leave runners on these bases, with nobody out.
ONE_DIE = {"": "", "1": "1", "2": "2", "3": "3", "12": "1 1", "13": "2 1", "23": "1 2", "123": "1 1 1"}
TWO_DICE = {bases: dice.translate({49: "13", 50: "56", 51: "12"}) for bases, dice in ONE_DIE.items()}


def thrown(game, dice, **options):
    return scripted(game, dice, "roll;" * len(dice.split()), **options)


def field(match):
    return "".join(map(str, table(match)["bases"])), table(match)["outs"], match.scores[0]


@pytest.mark.parametrize(("dice", "scores"), [(MAKES_25, [105, 95]), (MAKES_24, [95, 105])])
def test_the_highest_die_of_five_throws_must_make_25(dice, scores):
    match = scripted("baseball", dice, BAT)
    assert (match.scores, match.to_move) == (scores, 1)


def test_the_most_counters_win_after_nine_innings():
    match = scripted("baseball", (MAKES_25 + MAKES_24) * 9, BAT * 18, chips=200)
    assert (match.scores, match.winners) == ([290, 110], [0])


def test_level_counters_mean_whole_extra_innings():
    match = scripted("baseball", MAKES_24 * 21 + MAKES_25, BAT * 21)
    assert not match.over
    assert play(match, BAT).winners == [1]


def test_the_batter_stakes_what_both_can_pay_and_running_out_ends_the_match():
    assert scripted("baseball", "", limit=2).actions() == ["stake 1", "stake 2"]
    assert scripted("baseball", MAKES_24, BAT, chips=6).actions() == ["stake 1"]
    assert scripted("baseball", MAKES_25, BAT, chips=5).winners == [0]


def test_only_high_dice_is_for_more_than_two():
    with pytest.raises(ValueError, match="high_dice"):
        scripted("baseball", "", players=3)


def test_in_high_dice_at_least_one_die_is_set_aside_and_the_highest_total_takes_the_pot():
    match = scripted("baseball", "66123 554 55555 11111", "roll", players=3, mode="high_dice")
    refusal(match, "keep")
    refusal(play(match, "keep 6 6"), "keep 6")
    assert play(match, "stand;" + STAND * 2).scores == [105, 90, 90]  # The next antes are in.


def test_a_split_pot_gives_the_odd_counter_in_playing_order():
    match = scripted("baseball", "66666 66666 11111", STAND * 3, players=3, first=2, mode="high_dice", ante=3)
    assert [purse + 3 for purse in match.scores] == [101, 97, 102]  # The next antes are in.


def test_high_dice_has_no_extra_innings():
    assert scripted("baseball", "12345" * 18, STAND * 18, mode="high_dice").winners == [0, 1]


def test_in_high_dice_a_lost_last_ante_ends_the_match():
    match = scripted("baseball", "11111 22222", STAND * 2, mode="high_dice", chips=3)
    assert (match.scores, match.winners) == ([0, 6], [1])


@pytest.mark.parametrize(
    ("bases", "face", "after"),
    [
        *((bases, "", (bases, 0, 0)) for bases in ONE_DIE),
        ("123", "1", ("123", 0, 1)),
        ("3", "1", ("1", 0, 1)),
        ("123", "2", ("23", 0, 2)),
        ("123", "3", ("3", 0, 3)),
        ("", "4", ("", 0, 1)),
        ("123", "4", ("", 0, 4)),
        ("13", "6", ("13", 1, 0)),
        ("", "5", ("", 1, 0)),
        ("1", "5", ("", 2, 0)),
        ("2", "5", ("", 2, 0)),
        ("3", "5", ("", 2, 0)),
        ("123", "5", ("23", 2, 0)),
        ("12", "5", ("1", 2, 0)),
        ("13", "5", ("3", 2, 0)),
        ("23", "5", ("23", 1, 0)),
    ],
)
def test_one_die_moves_the_runners(bases, face, after):
    assert field(thrown("baseball-one-die", f"{ONE_DIE[bases]} {face}")) == after


@pytest.mark.parametrize(
    ("bases", "dice", "after"),
    [
        ("1", "11", ("", 0, 2)),
        ("", "66", ("", 0, 1)),
        ("2", "22", ("13", 0, 0)),
        ("3", "55", ("1", 0, 1)),
        ("", "46", ("1", 0, 0)),
        ("12", "65", ("23", 0, 1)),
        ("1", "21", ("3", 0, 1)),
        *(("13", dice, ("13", 1, 0)) for dice in ("15", "33", "45", "36", "26", "35")),
        ("", "44", ("1", 0, 0)),
        ("1", "44", ("12", 0, 0)),
        ("2", "44", ("12", 0, 0)),
        ("3", "44", ("13", 0, 0)),
        ("13", "44", ("123", 0, 0)),
        ("23", "44", ("123", 0, 0)),
        ("123", "44", ("123", 0, 1)),
        ("13", "23", ("2", 1, 1)),
        ("", "14", ("", 1, 0)),
        ("", "34", ("", 1, 0)),
        ("123", "16", ("12", 2, 0)),
        ("12", "25", ("1", 2, 0)),
    ],
)
def test_two_dice_move_the_runners(bases, dice, after):
    assert field(thrown("baseball-two-dice", f"{TWO_DICE[bases]} {dice}")) == after


@pytest.mark.parametrize(
    ("game", "dice"),
    [
        ("baseball-one-die", "3 6 6 6"),
        ("baseball-one-die", "1 6 5"),
        ("baseball-one-die", "1 6 6 5"),
        ("baseball-two-dice", "12 33 33 23"),
        ("baseball-two-dice", "12 33 34"),
    ],
)
def test_the_third_out_scores_nothing_and_clears_the_field(game, dice):
    match = thrown(game, dice)
    assert (field(match), match.to_move) == (("", 0, 0), 1)


def test_with_three_dice_each_one_is_a_run_until_a_throw_has_none():
    match = thrown("baseball-three-dice", "123 111 611 234")
    assert (match.scores, match.to_move) == ([6, 0], 1)


@pytest.mark.parametrize("blank_innings", [8, 9, 10])
@pytest.mark.parametrize(
    ("game", "run", "out"),
    [
        ("baseball-one-die", "4 ", "6 6 6 "),
        ("baseball-two-dice", "66 ", "33 33 33 "),
        ("baseball-three-dice", "123 ", "234 "),
    ],
)
def test_the_ninth_and_any_extra_inning_are_played_out(game, run, out, blank_innings):
    match = thrown(game, out * (2 * blank_innings + 1) + run * 2 + out)
    assert (match.scores, match.winners) == ([0, 2], [1])
    assert why(match) == "The highest total: 2 runs."


def test_only_tied_leaders_play_extra_innings():
    match = thrown("baseball-three-dice", "234 123 234 123 234 " + "234 " * 24, players=3)
    assert (match.scores, match.to_move) == ([0, 1, 1], 1)
    assert thrown(
        "baseball-three-dice", "234 123 234 123 234 " + "234 " * 25 + "123 234", players=3
    ).winners == [2]


@pytest.mark.parametrize(
    ("game", "dice", "ways"),
    [
        ("baseball-one-die", "1 2", [[1, 3], [0, 2]]),
        ("baseball-one-die", "3 2", [[3, 4], [0, 2]]),
        ("baseball-one-die", "1 1 5", []),
        ("baseball-two-dice", "12 44 44", [[1, 2], [0, 1]]),
        ("baseball-two-dice", "22 23", [[1, 2]]),
        ("baseball-two-dice", "22 33 33 23", []),
    ],
)
def test_a_throw_tells_the_table_who_runs_where(game, dice, ways):
    match = scripted(game, dice, "roll;" * len(dice.split()))
    assert match.view()["events"][0]["ways"] == ways


def test_the_legend_says_how_far_each_throw_takes_the_batter():
    legend = table(scripted("baseball-two-dice", ""))["legend"]
    assert {play["throws"]: play["reaches"] for play in legend} == {
        "2, 12": 4,
        "3": 3,
        "11": 2,
        "4, 10": 1,
        "4+4": 1,
        "5": 0,
        "6, 8, 9": 0,
        "7": 0,
    }
