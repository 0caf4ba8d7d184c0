from tests.playing import play, scripted


def test_a_throw_scores_its_sum_unless_twos_or_fives_drop_out():
    match = scripted("drop-dead", "13466 25666 134 552", "roll; roll")
    assert (match.scores, match.to_move) == ([20, 0], 0)
    assert (play(match, "roll; roll").scores, match.to_move) == ([28, 0], 1)


def test_the_highest_totals_win():
    assert scripted("drop-dead", "22222 22221 1 5", "roll;" * 4).winners == [1]
    assert scripted("drop-dead", "22222 55555", "roll; roll").winners == [0, 1]


def test_alternate_throws_skip_a_player_without_dice():
    match = scripted("drop-dead", "22221 55555 6 3 2", "roll", alternate=True)
    assert match.to_move == 1
    assert (play(match, "roll;" * 4).scores, match.winners) == ([9, 0], [0])
