import pytest

import stoher
from tests.playing import news, play, refusal, table, why


def chess(actions="", position=None, **options):
    return play(stoher.new("chess", position=position, **options), actions)


def test_seat_0_is_white_unless_a_starter_is_named():
    black_to_move = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"
    assert (chess().to_move, len(chess().actions()), chess(position=black_to_move).to_move) == (0, 20, 1)
    assert (chess(first=1).to_move, table(chess(first=1))["white"]) == (1, 1)
    assert table(chess(position=black_to_move, first=0))["white"] == 1


@pytest.mark.parametrize("typed", ["g1f3", "G1-F3", "Nf3", "Jf3", " Ng1-f3!? ", "nf3", "JF3"])
def test_uci_and_san_in_either_language_are_one_move(typed):
    assert '"action": "g1f3"' in chess(typed).save()


def test_the_move_list_comes_with_the_readers_letters():
    match = chess("e4; e5; Sc4; Jc6; Dh5; Nf6; Qxf7#")
    table = match.view(lang="cs")["table"]
    assert table["notation"] == ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]
    assert [table["letters"][letter] for letter in "KQRBN"] == list("KDVSJ")
    assert (match.winners, news(match)[-1], match.scores) == ([0], "Checkmate!", [39, 38])


@pytest.mark.parametrize("typed", ["e7e8n", "e8=N", "e8J", "e7e8j"])
def test_a_pawn_becomes_the_chosen_piece(typed):
    match = chess(position="8/4P3/8/8/8/k7/p7/7K w - - 0 1")
    assert "what the pawn becomes" in refusal(match, "e7e8")
    assert table(play(match, typed))["pieces"]["e8"]["kind"] == "N"


def test_en_passant_takes_the_pawn_that_passed_and_only_at_once():
    match = chess("e4; a6; e5; d5")
    assert "d5" not in table(play(match.copy(), "exd6"))["pieces"]
    assert "e5d6" not in play(match, "a3; a5").actions()


@pytest.mark.parametrize(
    ("position", "typed", "reason"),
    [
        (None, "e2e5", "A pawn goes straight on"),
        (None, "e7e5", "one of your own pieces"),
        (None, "a1a2", "your own pieces stands there"),
        ("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "leaves your king in check"),
        ("4k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "b8", "what the pawn becomes"),
        (None, "Qh5", "None of your pieces can"),
        (None, "--", "Write a move as"),
        (None, "O-O", "must be empty"),
        ("4k3/8/8/8/4P3/8/8/4K3 w - - 0 1", "e4e3", "A pawn goes straight on"),
        ("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "e2c3", "That leaves your king in check."),
        ("5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "0-0", "through it"),
        ("6k1/8/8/8/8/8/8/4K2R w - - 0 1", "e1g1", "has moved"),
        ("6k1/8/8/8/8/8/8/1N2KN2 w - - 0 1", "Nd2", "More than one piece"),
    ],
)
def test_a_refusal_gives_the_reason(position, typed, reason):
    assert reason in refusal(chess(position=position), typed)


def test_the_third_repetition_draws_at_once():
    match = chess("Nf3; Nf6; Ng1; Ng8; Nf3; Nf6; Ng1")
    assert not match.over
    assert (play(match, "Ng8").over, match.winners) == (True, [])


@pytest.mark.parametrize(("rook", "drawn"), [("3R3K", True), ("R6K", False)])
def test_an_en_passant_right_counts_for_repetition_only_if_the_capture_is_legal(rook, drawn):
    # With the rook on the d-file Black's pawn is pinned, so the position after e4 is like the later ones.
    match = chess("e4", f"3k4/8/8/8/3p4/8/4P3/{rook} w - - 0 1")
    assert play(match, "Kd7; Kh2; Kd8; Kh1; Kd7; Kh2; Kd8; Kh1").over == drawn


def test_the_fiftieth_move_draws_unless_it_mates():
    position = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 99 80"
    assert "Fifty moves" in why(chess("Ra2", position))
    assert chess("Ra8#", position).winners == [0]


def test_an_ending_keeps_its_own_name_when_saved():
    agreed, resigned = (chess("Nf3; Nf6; Ng1; Ng8; Nf3; Nf6; Ng1") for _ in range(2))
    agreed.agree_draw()
    resigned.resign(1)
    mated = chess("f3; e5; g4; Qh4")
    with pytest.raises(stoher.IllegalAction, match="over"):
        mated.resign(0)
    reasons = [why(stoher.load(match.save())) for match in (agreed, resigned, mated)]
    assert reasons[:2] == ["The players agree to a draw.", "Player 2 resigns."]
    assert reasons[2].startswith("Checkmate")


@pytest.mark.parametrize(
    ("position", "winners", "reason"),
    [
        ("R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", [0], "Checkmate"),
        ("7k/5Q2/8/8/8/8/8/6K1 b - - 0 1", [], "Stalemate"),
        ("7k/8/8/8/8/8/8/5BK1 w - - 0 1", [], "enough pieces"),
    ],
)
def test_a_decided_position_is_a_finished_match(position, winners, reason):
    match = chess(position=position)
    assert (match.over, match.winners, match.actions()) == (True, winners, [])
    assert reason in why(match)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("hello", "not a FEN"),
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "needs a king"),
        ("kk6/8/8/8/8/8/8/K7 w - - 0 1", "only one king"),
        ("k7/8/8/8/8/P7/PPPPPPPP/K7 w - - 0 1", "more pieces"),
        ("k6P/8/8/8/8/8/8/K7 w - - 0 1", "first or last row"),
        ("k7/8/8/8/8/8/8/K7 w K - 0 1", "castling"),
        ("k7/8/8/8/8/8/8/K7 w - e6 0 1", "en passant"),
        ("k7/8/8/8/8/8/R7/K7 w - - 0 1", "just moved is in check"),
        (5, "one line of FEN"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(position, reason):
    with pytest.raises(ValueError, match=reason):
        chess(position=position)


@pytest.mark.parametrize("typed", ["O-O", "o-o", "0-0", "e1g1"])
def test_castling_however_it_is_written(typed):
    assert table(chess(typed, "4k3/8/8/8/8/8/8/4K2R w K - 0 1"))["pieces"]["f1"]["kind"] == "R"
