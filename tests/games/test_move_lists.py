"""The numbered moves, the difference in material, and the names of chess openings."""

import chess
import pytest

import stoher
from stoher.drawing.move_list import numbered_moves
from stoher.games.chess import opening_names
from tests.playing import play, table

BLACK_TO_MOVE = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9"
HUFFING = {"huffing": True, "position": "B:W14,32:B10,1"}


@pytest.mark.parametrize(
    ("game", "options", "actions", "lines"),
    [
        ("chess", {}, "e4; e5; Nf3", ["1. e4 e5", "2. Jf3"]),
        ("chess", {"position": BLACK_TO_MOVE}, "Kd7; e4; Ke6", ["9... Kd7", "10. e4 Ke6"]),
        ("draughts", {}, "11-15; 22-18; 15x22", ["1. 11-15 22-18", "2. 15x22"]),
        ("draughts", {"rules": "czech"}, "c3-d4", ["1. c3-d4"]),
        ("draughts", {"position": "W:W32:B1"}, "32-28; 1-5", ["1. 32-28 1-5"]),
        ("draughts", HUFFING, "1-5; huff 10", ["1... 1-5", "2. (x10)"]),
        ("draughts", HUFFING, "1-5; huff 10; 32-28; 5-9", ["1... 1-5", "2. (x10) 32-28 5-9"]),
        ("morris", {}, "a1; b2; a4; b4; a7xb2", ["1. a1 b2", "2. a4 b4", "3. a7xb2"]),
    ],
)
def test_moves_are_numbered_in_the_games_own_notation(game, options, actions, lines):
    match = play(stoher.new(game, **options), actions)
    assert numbered_moves(match.view(lang="cs")["table"]) == lines


@pytest.mark.parametrize(
    ("game", "options", "actions", "lead"),
    [
        ("chess", {}, "e4; d5", [0, 0]),
        ("chess", {"first": 1}, "e4; d5; exd5", [0, 1]),
        ("chess", {"position": "3r4/4P3/2k5/8/8/8/8/4K3 w - - 0 1"}, "", [0, 4]),
        ("chess", {"position": "3r4/4P3/2k5/8/8/8/8/4K3 w - - 0 1"}, "exd8=Q", [9, 0]),
        ("draughts", {}, "11-15; 22-18; 15x22", [1, 0]),
        ("draughts", {"giveaway": True}, "11-15; 22-18; 15x22", [0, -1]),
        ("morris", {}, "a1", [0, 0]),
        ("morris", {}, "a1; b2; a4; b4; a7xb2", [1, 0]),
    ],
)
def test_whoever_leads_has_the_difference_in_material(game, options, actions, lead):
    assert table(play(stoher.new(game, **options), actions))["material_lead"] == lead


def test_every_named_line_is_legal_and_leads_to_a_position_of_its_own():
    lines, positions = list(opening_names.named_lines()), set()
    for name, line in lines:
        board = chess.Board()
        assert [board.san_and_push(board.parse_san(san)) for san in line.split()] == line.split()
        assert str(opening_names.name_of(board)) == str(name)
        positions.add((board.board_fen(), board.turn))
    assert len(positions) == len(lines) > 100


@pytest.mark.parametrize(
    ("moves", "english", "czech"),
    [
        ("", None, None),
        ("a3 a6", None, None),
        ("e4 c5", "Sicilian Defence", "Sicilská obrana"),
        ("Nf3 Nc6 e4 e5 Bb5", "Spanish Game", "Španělská hra"),
        ("d4 d5 c4 h6 h3 a6", "Queen’s Gambit", "Dámský gambit"),
        ("d4 e6 e4 d5 Nd2", "French Defence: Tarrasch Variation", "Francouzská obrana, Tarraschova varianta"),
    ],
)
def test_an_opening_is_found_by_position_and_keeps_its_name(moves, english, czech):
    match = play(stoher.new("chess"), moves.replace(" ", ";"))
    assert [match.view(lang=lang)["table"]["opening_name"] for lang in ("en", "cs")] == [english, czech]


def test_an_undo_takes_back_the_move_and_the_name():
    match = play(stoher.new("chess"), "e4; c5")
    match.undo()
    assert (table(match)["notation"], table(match)["opening_name"]) == (["e4"], "King’s Pawn Opening")
