"""How often a beginner beats `easy`: `python benchmarks/beginners.py [GAMES [GAME ...]]`.

A beginner takes what is offered, moves forwards, and never looks ahead. These share no code with `easy`.
"""

import sys
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeAlias

import chess
import matches

from stoher.engine import ROLL, Match
from stoher.games.backgammon.moves import BAR, OFF
from stoher.games.backgammon.rules import TAKE
from stoher.games.chinese_checkers.rules import progress
from stoher.games.draughts.moves import FORWARD
from stoher.games.morris.rules import MILLS
from stoher.registry import find_game

# How much the beginner likes an action. Of those that it likes best, it plays any.
Liking: TypeAlias = Callable[[Any, str], tuple[float, ...]]


def at_chess(game: Any, action: str) -> tuple[float, ...]:
    """It sees a mate that is there, takes the largest piece, and leaves its king at home."""
    board, move = game.board, chess.Move.from_uci(action)
    taken = board.piece_type_at(move.to_square) or 0
    rows = chess.square_rank(move.to_square) - chess.square_rank(move.from_square)
    is_forwards = (rows if board.turn else -rows) > 0 and move.from_square != board.king(board.turn)
    return board.gives_checkmate(move), taken, move.promotion or 0, is_forwards


def at_draughts(game: Any, action: str) -> tuple[float, ...]:
    """It takes the most, and moves a man, which can only go forwards, rather than a king.

    At giveaway it takes the fewest, and steps up to an enemy piece.
    """
    move = game.offered[action]
    if game.giveaway:
        ahead = FORWARD[game.board.white_to_move][move.path[-1]]
        return -len(move.taken), any(game.board.enemy >> ray[0] & 1 for ray in ahead if ray)
    return len(move.taken), not game.is_king(move.path[0])


def at_morris(game: Any, action: str) -> tuple[float, ...]:
    """It closes a mill, or else puts a second man in a line."""
    move, own = game.offered[action], game.board.own
    return bool(move.taken), any(mill & move.target and mill & own & ~move.origin for mill in MILLS)


def at_chinese_checkers(game: Any, action: str) -> tuple[float, ...]:
    """It sees single jumps, and goes furthest towards the tip of the opposite point."""
    move, corner = game.offered[action], game.corners[game.mover]
    if not move.path or move.jumps > 1:
        return (-9,)
    origin, end = move.path[0], move.path[-1]
    tip = max(game.target(game.mover), key=lambda hole: progress(hole, corner))
    return progress(end, corner) - progress(origin, corner), abs(origin[0] - tip[0]) - abs(
        end[0] - tip[0]
    ) > 0


def at_backgammon(game: Any, action: str) -> tuple[float, ...]:
    """It bears off and hits. It never doubles, and always accepts."""
    if action not in game.offered:
        return (action in (ROLL, TAKE),)
    after = game.offered[action]
    return after.own[OFF], after.enemy[BAR]


def at_ludo(game: Any, action: str) -> tuple[float, ...]:
    """It captures, brings a piece out, or else runs with the front piece."""
    return next(
        (
            (move.victim is not None, move.origin < 0, move.origin)
            for move in game.offered
            if move.action == action
        ),
        (),
    )


def at_peg_solitaire(game: Any, action: str) -> tuple[float, ...]:
    """Every jump takes a peg, so any will do."""
    return ()


LIKINGS: Mapping[str, Liking] = {
    "chess": at_chess,
    "draughts": at_draughts,
    "morris": at_morris,
    "chinese-checkers": at_chinese_checkers,
    "backgammon": at_backgammon,
    "ludo": at_ludo,
    "peg-solitaire": at_peg_solitaire,
}


def beginner(match: Match, random: Random) -> str:
    actions, liking = match.open_choice().actions, LIKINGS[match.rules.id]
    if len(actions) == 1:
        return actions[0]
    return max(actions, key=lambda action: (liking(match.game, action), random.random()))


def main(games: int, wanted: list[str]) -> None:
    print("| Game | Preset | The beginner wins | `easy` wins alone |\n|---|---|---|---|")
    for rules in map(find_game, wanted or LIKINGS):
        for name, preset in rules.all_presets().items():
            ends = matches.play(rules, beginner, matches.computer("easy"), range(games), preset.options)
            winners = [(seat, list(match.outcome.winners)) for match, seat in ends if match.outcome]
            won = matches.share([seat in seats for seat, seats in winners])
            lost = sum(seats == [1 - seat] for seat, seats in winners) / games
            print(f"| {rules.name} | `{name}` | {won} | {lost:.0%} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400, sys.argv[2:])
