"""What a draughts move allows or misses. All that is said happens in the search's lines."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from stoher.ai.coach import lines
from stoher.ai.coach.lines import OPPONENT, PLAYER, Line, Side
from stoher.engine import Counted, Text
from stoher.games.draughts.moves import ALGEBRAIC, NUMBERED, Move, Position, Variant, after, moves, steps
from stoher.games.draughts.player.engine import ENGINE
from stoher.games.draughts.player.position import PASS, compact, compact_move

_NO_MOVE = Move((0,), ())  # Of a player who has been huffed.


class _Ply(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def crowns(self) -> bool:
        return bool(~self.before.kings >> self.move.path[0] & self.after.kings >> self.move.path[-1] & 1)


_Deed: TypeAlias = tuple[Side, list[_Ply], Text]  # Who does it, the play up to there, and what it is.


def told(move: Move, names: Mapping[int, str]) -> Text | str:
    return Text("a huff on {square}", square=names[move.path[0]]) if move.is_huff else move.written(names)


def about_huffing(played: Move, better: Move, reply: Move | None, names: Mapping[int, str]) -> Text | None:
    if better.is_huff:
        return Text("It misses the chance to huff the piece on {square}.", square=names[better.path[0]])
    if played.is_huff:
        return Text(
            "It is better to leave that piece where it is, and play {move}.", move=told(better, names)
        )
    if reply and reply.is_huff:
        return Text(
            "It overlooks a capture, so the piece on {square} can be huffed.", square=names[reply.path[0]]
        )
    return None


def fault(board: Position, variant: Variant, played: Line, better: Line) -> Text:
    names = ALGEBRAIC if variant.czech else NUMBERED

    def written(plies: Sequence[_Ply]) -> list[Text | str]:
        return [told(move, names) for _, move, _ in plies if move is not _NO_MOVE]

    actual, possible = _plies(board, variant, played.moves), _plies(board, variant, better.moves)
    reply, best = written(actual)[1], written(possible)
    if variant.giveaway:
        if found := _feeding(actual, possible):
            side, plies, deed = found
            return lines.told(side, written(plies), deed)
    elif win := lines.decisive_win(played, better):
        plies = _plies(board, variant, win.moves)
        return lines.told(win.side, written(plies), _winnings(plies, win.side, names))
    elif found := _crowning(actual, possible, names):
        side, plies, deed = found
        return lines.told(side, written(plies), deed)
    elif deed_of_the_reply := _pressure(actual[1:], variant):
        return lines.told(OPPONENT, written(actual[:2]), deed_of_the_reply)
    elif deed_missed := _pressure(possible, variant):
        return lines.outdone(reply, best[0], deed_missed)
    left, free = (_free_moves(plies, variant) for plies in (actual, possible))
    return lines.cramped(reply, best[0], left, free) if left < free else lines.unexplained(reply, best)


def _free_moves(plies: Sequence[_Ply], variant: Variant) -> int:
    """The player's, after the reply."""
    return len(steps(plies[1].after, variant)) if plies[1:] and not plies[1].move.is_huff else 0


def _crowning(actual: list[_Ply], possible: list[_Ply], names: Mapping[int, str]) -> _Deed | None:
    for side, plies, others in (OPPONENT, actual, possible), (PLAYER, possible, actual):
        crowning = next((ply for ply in range(side, len(plies), 2) if plies[ply].crowns), lines.FURTHEST)
        if crowning < lines.FURTHEST and not any(ply.crowns for ply in others[side::2]):
            deed = Text("crowns a man on {square}", square=names[plies[crowning].move.path[-1]])
            return side, plies[: crowning + 1], deed
    return None


def _feeding(actual: list[_Ply], possible: list[_Ply]) -> _Deed | None:
    """In giveaway: the captures that the reply forces on the player, or the better move on the opponent."""
    for side, plies, others in (OPPONENT, actual, possible), (PLAYER, possible, actual):
        run, fed, taken_back = _run_of_captures(plies, side)
        _, fed_anyway, taken_anyway = _run_of_captures(others, side)
        if fed - taken_back > max(0, fed_anyway - taken_anyway):
            deed = (
                Counted("makes you take {n} piece", "makes you take {n} pieces", fed)
                if side == OPPONENT
                else Counted("gets rid of {n} piece", "gets rid of {n} pieces", fed)
            )
            return side, run, deed
    return None


def _run_of_captures(plies: list[_Ply], side: Side) -> tuple[list[_Ply], int, int]:
    """The play for as long as this side's rival must capture; what the rival takes, and what it loses."""
    answers = list(takewhile(lambda ply: ply.move.taken, plies[side + 1 :: 2]))
    run = plies[: side + 2 * len(answers)]
    fed, taken_back = (sum(len(ply.move.taken) for ply in each) for each in (answers, run[side::2]))
    return run, fed, taken_back


def _plies(board: Position, variant: Variant, line: Sequence[int]) -> list[_Ply]:
    plies = []
    for wanted in line:
        if wanted == PASS:
            plies.append(_Ply(board, _NO_MOVE, board))
            continue
        move = next(
            move for move in moves(board, variant) if compact_move(move, board.white_to_move) == wanted
        )
        plies.append(_Ply(board, move, board := after(board, move)))
    return plies


def _winnings(plies: Sequence[_Ply], side: Side, names: dict[int, str]) -> Text:
    """Each piece is named by where it stands when the winner first moves, though it may move on."""
    came_from: dict[int, int] = {}
    lost = []
    for ply, (_, move, _) in enumerate(plies[side:]):
        if ply % 2:
            came_from[move.path[-1]] = came_from.pop(move.path[0], move.path[0])
        else:
            lost += [came_from.pop(square, square) for square in move.taken]
    squares = [names[square] for square in lost]
    if len(lost) > 1:
        gain = Text("wins the pieces on {squares}", squares=squares)
    elif plies[side].before.kings >> lost[0] & 1:
        gain = Text("wins the king on {square}", square=squares)
    else:
        gain = Text("wins the man on {square}", square=squares)
    given = sum(len(ply.move.taken) for ply in plies[1 - side :: 2])
    return Counted("{gain} for {n} piece", "{gain} for {n} pieces", given, gain=gain) if given else gain


def _pressure(plies: Sequence[_Ply], variant: Variant) -> Text | None:
    if any(ply.move.taken for ply in plies[1:2]) and any(ply.move.taken for ply in plies[:3:2]):
        return Text("leads to an exchange")
    if not plies[0].move.taken and ENGINE.threat(compact(plies[0].after, variant))[1].amount > 0:
        return Text("threatens to win a piece")
    return None
