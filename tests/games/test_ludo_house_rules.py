from itertools import product
from random import Random

import pytest

import stoher
from stoher.ai.coach.study import Study
from stoher.engine import BadOption, Dice, Flag, Match
from stoher.games.ludo.position import BOARDS, moves
from stoher.games.ludo.rules import Ludo
from tests.games.test_ludo import places, position
from tests.playing import news, play, refusal, scripted, table, why

FLAGS = [name for name, option in Ludo.options().items() if isinstance(option, Flag)]
SHORT = {"board": "czech", "pieces": 2}
NEARLY = [39, 43]


@pytest.mark.parametrize(
    ("players", "board", "corners"),
    [(4, "czech", [0, 1, 2, 3]), (5, "six", [0, 1, 2, 3, 4]), (6, "six", [0, 1, 2, 3, 4, 5])],
)
def test_the_czech_preset_has_a_board_for_everybody(players, board, corners):
    seen = table(stoher.new("ludo", players, preset="czech"))
    assert (seen["board"], seen["corners"]) == (board, corners)


def test_on_the_board_for_six_partners_sit_opposite_and_home_begins_after_47_steps():
    assert table(stoher.new("ludo", 4, board="six", teams=True))["corners"] == [0, 1, 3, 4]
    match = play(position([1], [47, 49, 50, 51], [], board="six"), "roll; move 1")
    assert match.winners == [0]


@pytest.mark.parametrize(
    ("players", "options", "option", "reason"),
    [
        (5, {}, "board", "for 5 at the table, set “Board”"),
        (6, {"teams": True}, "board", "for 6 at the table, set “Board”"),
        (2, {"teams": True}, "teams", "needs four or six players, not 2"),
        (3, {"teams": True}, "teams", "needs four or six players, not 3"),
        (5, {"teams": True, "board": "six"}, "teams", "needs four or six players, not 5"),
        (2, {"pieces": 1}, "pieces", "from 2 to 4"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(players, options, option, reason):
    with pytest.raises(BadOption, match=reason) as refused:
        Match(Ludo, players, options)
    assert refused.value.option == option


def test_a_familys_teams_give_way_to_a_number_that_cannot_make_them():
    for players in range(2, 7):
        match = Match(Ludo, players, {"teams": True, **Ludo.needed_for_players().get(players, {})})
        assert match.game.has_teams == (players in (4, 6))


def test_a_short_game_is_won_with_fewer_pieces_on_any_home_squares():
    match = play(position([2], [39, 40], [], **SHORT), "roll")
    assert "choices are" in refusal(match, "move 3")
    assert play(match, "move 1").winners == [0]


def test_first_out_begins_with_a_piece_on_each_start_square():
    assert places(stoher.new("ludo", 3, first_out=True)) == [[0], [0], [0]]


def test_must_enter_binds_only_if_a_piece_can_come_out():
    match = play(position([6], [10], [], must_enter=True), "roll")
    assert (match.actions(), refusal(match, "move 1")) == (
        ["enter"],
        "After a six, you must bring a piece out.",
    )
    assert play(position([6], [0, 10], [], must_enter=True), "roll").actions() == ["move 1", "move 2"]


def test_must_capture_goes_before_must_enter():
    both = {"board": "czech", "must_capture": True, "must_enter": True}
    match = play(position([6], [20, 22, 5], [6, 8], **both), "roll")
    assert (match.actions(), refusal(match, "enter")) == (
        ["move 1", "move 2"],
        "You can capture, so you must.",
    )
    assert play(position([6], [20], [6, 20], **both), "roll").actions() == ["enter"]


def test_six_adds_moves_one_piece_by_the_sum_and_ends_the_turn():
    match = play(position([6, 6, 3], [10], [], six_adds=True), "roll")
    assert (match.actions(), table(match)["sum"]) == (["roll"], 6)
    assert news(play(match, "roll; roll")) == ["Player 1 throws 3, which makes 15."]
    assert [move["target"] for move in table(match)["moves"]] == [25, 9]
    assert (places(play(match, "enter")), match.to_move, table(match)["sum"]) == ([[10, 9], []], 1, None)


def test_under_six_adds_a_piece_passes_its_start_square_and_too_big_a_sum_is_lost():
    match = play(position([6, 2], [], [20, 22], board="czech", six_adds=True), "roll; roll; enter")
    assert places(match) == [[2], [20]]
    match = play(position([6, 1], [37, 43], [], six_adds=True, **SHORT), "roll; roll")
    assert (news(match), match.to_move) == (["Player 1 throws 1, but no piece can move by 7."], 1)


def test_a_six_on_the_third_try_is_added_to():
    match = scripted("ludo", "1 2 6 4", "roll; roll; roll; roll; enter", three_tries=True, six_adds=True)
    assert (places(match), match.to_move) == ([[4], []], 1)


def test_a_start_square_is_safe_only_for_its_owner_and_only_while_taken():
    def moved(own, other, dice):
        return play(position(dice, own, other, board="czech", safe_starts=True), "roll")

    assert "safe on its own start" in refusal(moved([17, 2], [0], [3]), "move 1")
    assert places(play(moved([17], [], [3]), "move 1")) == [[20], []]
    assert places(play(moved([], [20], [6]), "enter")) == [[0], []]


def test_partners_do_not_capture_each_other():
    match = play(position([3], [18, 8], [1], [1], [], board="czech", teams=True), "roll")
    assert refusal(match, "move 1") == "One of your partner’s pieces stands there."
    assert places(play(match, "move 2")) == [[18, 11], [], [1], []]


def test_a_six_that_a_partner_blocks_ends_the_tries_and_earns_another_throw():
    match = play(position([6], [], [], [20], [], board="czech", teams=True, three_tries=True), "roll")
    assert (news(match), match.to_move) == (["Player 1 throws 6, but no piece can move."], 0)
    assert "try 1 of 3" in match.view()["prompt"]


def test_partners_win_together_and_the_first_of_them_throws_no_more():
    match = play(position([1, 1, 5, 1, 1, 1], NEARLY, [], NEARLY, [], teams=True, **SHORT), "roll; move 1")
    assert news(match)[-1] == "Player 1 has every piece home, and waits for Player 3."
    assert [play(match, "roll").to_move for _ in range(4)] == [2, 3, 1, 2]
    assert play(match, "roll; move 1").winners == [0, 2]
    assert match.view()["result"]["headline"] == "Player 1 and Player 3 win!"


def test_the_others_play_on_until_third_place_and_the_first_is_the_winner():
    nearly = [47, 51]
    match = position([1] * 4, nearly, [], nearly, nearly, [], board="six", pieces=2, places=True)
    assert news(play(match, "roll; move 1"))[-1] == "First place: Player 1! The others play on."
    assert play(match, "roll; roll; move 1; roll; move 1").winners == [0]
    assert why(match) == "Second place: Player 3. Third place: Player 4."


def test_the_last_of_three_need_not_come_home():
    match = play(position([1, 1], NEARLY, NEARLY, [], places=True, **SHORT), "roll; move 1; roll; move 1")
    assert (match.winners, table(match)["ranking"]) == ([0], [[0], [1], [2]])


def test_nobody_loses_first_place_by_a_resignation():
    match = play(position([1], NEARLY, [], [], places=True, **SHORT), "roll; move 1")._match
    with pytest.raises(stoher.IllegalAction, match="already finished"):
        match.resign(0)
    match.resign(1)
    assert match.outcome.winners == [0]


def test_if_one_who_resigned_comes_first_the_second_wins():
    match = position([1] * 3, NEARLY, [39, 41], NEARLY, [], places=True, **SHORT)._match
    match.resign(0)
    for action in ["roll", "move 1"] * 3:
        match.play(action)
    assert match.outcome.winners == [1]


def test_a_team_is_beaten_when_both_have_resigned_and_undo_brings_it_back():
    match = Match(Ludo, 4, {"teams": True})
    match.resign(0)
    assert not match.outcome
    match.resign(2)
    assert match.outcome.winners == [1, 3]
    match.undo()
    assert not match.outcome


def test_review_gives_partners_the_same_chance_to_the_end():
    match = played_at_random(4, {"teams": True, "head_start": [3] * 4, **SHORT}, seed=1)
    study = Study(match)
    study.advance()
    assert all(chances[:2] == pytest.approx(chances[2:]) for chances in study.findings.chart.values())
    assert sorted(study.findings.chart[len(match.log)]) == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("options", "steps", "own", "words"),
    [
        ({}, 1, [28], "a piece 28 squares on its way"),
        ({}, 2, [56], "a piece at home"),
        ({"board": "czech"}, 3, [21, 43], "a piece at home, and another 21 squares on its way"),
        ({"first_out": True, **SHORT}, 3, [0, 30], "a piece 30 squares on its way"),
    ],
)
def test_a_head_start_puts_pieces_on_their_way(options, steps, own, words):
    match = stoher.new("ludo", head_start=[0, steps], **options)
    assert (places(match)[1], str(match._match.game.head_start_in_words(1))) == (own, words)


@pytest.mark.parametrize("board", BOARDS)
def test_head_starts_never_share_a_square(board):
    random = Random(board)
    for _ in range(200):
        players = random.choice(Ludo.counts_with({"board": board}))
        steps = [random.randint(1, 3) for _ in range(players)]
        options = {"board": board, "pieces": random.randint(2, 4), "first_out": True, "head_start": steps}
        game = Match(Ludo, players, options).game
        assert_one_piece_to_a_square(game)
        assert all(max(own) > 0 and 0 in own for own in game.position.places)


def assert_one_piece_to_a_square(game):
    board, corners, placed, _ = game.position
    squares = [
        board.square(corner, place) for corner, own in zip(corners, placed, strict=True) for place in own
    ]
    taken = [square for square in squares if square is not None]
    assert len(taken) == len(set(taken))


def played_at_random(players, options, seed):
    match, random = Match(Ludo, players, options, dice=Dice.fair(seed)), Random(seed)
    while match.choice:
        assert len(match.log) < 50_000, (players, options)
        match.play(random.choice(match.choice.actions))
    return match


def combinations():
    for board, pieces, *flags in product(BOARDS, (2, 3, 4), *[(False, True)] * len(FLAGS)):
        yield {"board": board, "pieces": pieces, **dict(zip(FLAGS, flags, strict=True))}


@pytest.mark.survey("every", [1], sample=[383])
def test_combinations_of_options_end(every):
    for seed, options in list(enumerate(combinations()))[every - 1 :: every]:
        players = Random(seed).choice(Ludo.counts_with(options))
        match = played_at_random(players, options, seed)
        assert_one_piece_to_a_square(match.game)
        assert [match.game.scores()[seat] for seat in match.outcome.winners] == [options["pieces"]] * (
            1 + options["teams"]
        )


@pytest.mark.parametrize("board", BOARDS)
def test_however_crowded_the_ring_somebody_can_move(board):
    """Every start square is safely taken, and the other pieces stand in one queue."""
    players, random = BOARDS[board].arms, Random(board)
    game = Match(Ludo, players, {"board": board, **dict.fromkeys(FLAGS, True)}).game
    ring, corners = game.position.board, game.position.corners
    starts = [ring.start_square(corner) for corner in corners]
    for first in range(ring.track):
        queue = [
            square for step in range(ring.track) if (square := (first + step) % ring.track) not in starts
        ]
        squares = random.sample(queue[: 3 * players], 3 * players)
        own = tuple(
            (0, *(ring.place(corner, square) for square in squares[corner::players])) for corner in corners
        )
        crowded = game.position._replace(places=own)
        assert any(moves(crowded, seat, face) for seat in game.seats for face in range(1, 6))
