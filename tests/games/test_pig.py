from tests.playing import news, play, refusal, scripted, table


def test_the_lowest_opening_throw_starts():
    assert scripted("pig", "5 2 4", "roll; roll; roll", players=3, first=None).to_move == 1


def test_holding_banks_the_sum_and_needs_a_throw_first():
    match = scripted("pig", "463")
    assert match.actions() == ["roll"]
    assert "throw first" in refusal(match, "hold")
    assert play(match, "roll; roll; roll").scores == [0, 0]
    assert (play(match, "hold").scores, match.to_move) == ([13, 0], 1)


def test_a_one_loses_the_turn_but_not_the_bank():
    match = scripted("pig", "5 1 661", "roll; hold; roll; roll; roll; roll")
    assert (match.scores, match.to_move) == ([5, 0], 1)
    assert news(match) == ["Player 1 throws a 1 and loses 12 points."]


def test_the_target_must_be_banked():
    match = scripted("pig", "55", "roll; roll", target=10)
    assert not match.over
    assert play(match, "hold").winners == [0]


def test_equal_turns_finish_the_round_from_the_starter():
    match = scripted("pig", "5 1 6", "roll; hold; roll", players=3, first=1, target=5, equal_turns=True)
    assert match.to_move == 0
    assert (play(match, "roll; hold").winners, match.scores) == ([0], [6, 5, 0])


def test_equal_turns_give_no_more_once_the_last_player_reaches_the_target():
    assert scripted("pig", "1 5", "roll; roll; hold", target=5, equal_turns=True).winners == [1]


def test_tied_leaders_share_the_win():
    assert scripted("pig", "5 5", "roll; hold; roll; hold", target=5, equal_turns=True).winners == [0, 1]


def test_in_a_series_everybody_starts_once_and_games_won_count():
    match = scripted("pig", "6  2 6  6", "roll; hold", players=3, target=5, series=True)
    assert (match.scores, match.to_move, table(match)["banked"]) == ([1, 0, 0], 1, [0, 0, 0])
    assert play(match, "roll; hold; roll; hold").to_move == 2
    assert (play(match, "roll; hold").scores, match.winners) == ([1, 0, 2], [2])
