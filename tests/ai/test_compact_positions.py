"""The kernels' moves against the plain rules, move for move in seeded random games."""

from random import Random

import chess
import numpy as np
import pytest

from stoher.ai.search.memory import MOST_MOVES
from stoher.engine import Match
from stoher.games.chess.player import position as compact_chess
from stoher.games.chess.player.engine import ENGINE as CHESS
from stoher.games.chinese_checkers import rules as chinese_checkers
from stoher.games.chinese_checkers.player import position as marbles
from stoher.games.draughts import moves as draughts_rules
from stoher.games.draughts.player import position as compact_draughts
from stoher.games.draughts.player.engine import ENGINE as DRAUGHTS
from stoher.games.draughts.rules import Draughts
from stoher.games.morris.player import position as compact_morris
from stoher.games.morris.player.engine import ENGINE as MORRIS
from stoher.games.morris.rules import Morris

pytestmark = pytest.mark.slow

# Castling, en passant out of a pin and out of check, promotions, and the most moves that a position can have.
CHESS_STARTS = [
    chess.STARTING_FEN,
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "r3k2r/1P4P1/8/2b2q2/2Q2B2/8/1p4p1/R3K2R b KQkq - 0 1",
    "8/8/8/K2pP2r/8/8/8/7k w - d6 0 1",
    "8/8/8/2k5/3Pp3/8/8/4K3 b - d3 0 1",
    "4k3/p1p1p1p1/8/1P1P1P1P/p1p1p1p1/8/1P1P1P1P/4K3 w - - 0 1",
    "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
]
DRAUGHTS_STARTS = [None, "B:W10,11,18,19:BK7", "B:W26,27:B22", "W:WK29,K32,K4,21:B6,7,8,14,15,16,22,23,24,K1"]


def gains(engine, position):
    moves = np.empty(MOST_MOVES, np.int64)
    return set(moves[: engine.rules.list_moves(position, moves, True)].tolist())


def random_games(rules, options, games):
    """Yields each match with a random action, which the caller is to play."""
    for seed in range(games):
        random, match = Random(seed), Match(rules, 2, options)
        while match.choice:
            action = random.choice(match.choice.actions)
            yield match, action


@pytest.mark.parametrize("start", CHESS_STARTS)
def test_chess(start):
    for seed in range(12):
        random, board = Random(seed), chess.Board(start)
        while not board.is_game_over() and len(board.move_stack) < (100 if seed < 3 else 12):
            position = compact_chess.compact(board)
            moves = {compact_chess.plain_move(move, board.turn): move for move in CHESS.moves(position)}
            assert moves.keys() == set(board.legal_moves), board.fen()
            assert compact_chess.is_check(position) == board.is_check()
            assert gains(CHESS, position) == {
                code
                for move, code in moves.items()
                if (move.promotion == chess.QUEEN if move.promotion else board.is_capture(move))
            }
            special = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
            move = random.choice([*moves, *special * 10])
            board.push(move)
            assert compact_chess.after(position, moves[move]) == compact_chess.compact(board), board.fen()


@pytest.mark.parametrize(
    "capturing", [{}, {"forced_capture": False}, {"huffing": True}, {"giveaway": True}], ids=str
)
@pytest.mark.parametrize("rules", ["english", "czech"])
@pytest.mark.parametrize("start", DRAUGHTS_STARTS)
def test_draughts(start, rules, capturing):
    def compact(game):
        return compact_draughts.compact(game.board, game.variant, game.quiet_turns)

    options = {"position": start, "rules": rules, **capturing}
    for match, action in random_games(Draughts, options, 6):
        game, position = match.game, compact(match.game)
        white = game.board.white_to_move
        moves = {action: compact_draughts.compact_move(move, white) for action, move in game.offered.items()}
        assert sorted(DRAUGHTS.moves(position)) == sorted(set(moves.values())), game.board
        assert gains(DRAUGHTS, position) == {move for action, move in moves.items() if "-" not in action}
        can_capture = bool(draughts_rules.captures(game.board, game.variant))
        assert compact_draughts.is_pressed(position) == (game.variant.forced_capture and can_capture)
        match.play(action)
        following = compact_draughts.after(position, moves[action])
        if action.startswith("huff"):
            assert DRAUGHTS.moves(following) == [compact_draughts.PASS] * bool(game.board.enemy)
            following = compact_draughts.after(following, compact_draughts.PASS)
        assert following == compact(game)
        assert bool(DRAUGHTS.moves(compact(game))) == bool(draughts_rules.moves(game.board, game.variant))


@pytest.mark.parametrize("flying", [False, True])
def test_morris(flying):
    def compact(game):
        return compact_morris.compact(game.board, game.mover, flying, game.quiet_turns)

    for match, action in random_games(Morris, {"flying": flying}, 15):
        game, position = match.game, compact(match.game)
        moves = {action: compact_morris.compact_move(move) for action, move in game.offered.items()}
        assert sorted(MORRIS.moves(position)) == sorted(moves.values()), game.board
        assert gains(MORRIS, position) == {move for action, move in moves.items() if "x" in action}
        match.play(action)
        assert compact_morris.after(position, moves[action]) == compact(game)
        assert compact_morris.is_beaten(compact(game)) == bool(match.outcome and match.outcome.winners)


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_chinese_checkers(players):
    """The marbles are scattered, so that there are long jumps, swaps and marbles in the goal."""
    random, corners = Random(players), chinese_checkers.CORNERS[players]
    for seat in list(range(players)) * (24 // players):
        holes = random.sample(sorted(chinese_checkers.NAMES), 10 * players)
        position = {hole: index % players for index, hole in enumerate(holes)}
        corner, places = corners[seat], marbles.PLACES[corners[seat]]
        boards = marbles.compact(position, seat, corner)[None]
        plans = marbles.plans_from(boards)
        ours = {
            (plan[marbles.ORIGIN], plan[marbles.END]): (board.tolist(), plan[marbles.COST])
            for plan, board in zip(plans, marbles.carried_out(boards, plans), strict=True)
        }
        plain = {}
        for move in chinese_checkers.moves(position, seat, chinese_checkers.TARGETS[corner]):
            board = marbles.compact(chinese_checkers.after(position, move), seat, corner)
            plain[places[move.path[0]], places[move.path[-1]]] = board.tolist(), marbles.cost(board)
        assert (ours, len(plans)) == (plain, len(plain))
