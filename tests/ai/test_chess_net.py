"""The net's kernel against the same sums in wide integers, worked out afresh."""

import zlib
from random import Random

import chess
import numpy as np
import pytest

from stoher.games.chess.player import net
from stoher.games.chess.player.position import compact

TABLE = np.load(net.FILE)


def seen_by(colour, board):
    view = board if colour == chess.WHITE else board.mirror()
    if chess.square_file(view.king(chess.WHITE)) < 4:
        view = view.transform(chess.flip_horizontal)
    first = 768 * (chess.square_rank(view.king(chess.WHITE)) > 1)
    rows = [
        first + 128 * (piece.piece_type - 1) + 64 * (piece.color == chess.BLACK) + square
        for square, piece in view.piece_map().items()
    ]
    return TABLE[rows].sum(axis=0, dtype=np.int64).clip(0, 127) ** 2


@pytest.mark.parametrize(
    "start", [chess.STARTING_FEN, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"]
)
def test_the_narrow_lanes_and_the_notes_lose_nothing(start):
    random, board, notes = Random(0), chess.Board(start), np.zeros(1, (np.record, net.NOTES))[0]
    while not board.is_game_over():
        seen = np.array([seen_by(board.turn, board), seen_by(not board.turn, board)])
        first = net.WEIGHING + 2 * ((len(board.piece_map()) - 1) // 4)
        total = (seen * TABLE[first : first + 2]).sum()
        assert net.value(compact(board), notes) == total * net.SCALE // 127**3, board.fen()
        board.push(random.choice(list(board.legal_moves)))


def test_the_checksum_belongs_to_this_net():
    assert f"{zlib.crc32(TABLE.tobytes()):08x}" == net.CHECKSUM
