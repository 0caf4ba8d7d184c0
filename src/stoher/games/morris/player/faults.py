"""What a morris move allows or misses. All that is said happens in the search's lines."""

from collections.abc import Sequence
from typing import NamedTuple

from stoher.ai.coach import lines
from stoher.ai.coach.lines import OPPONENT, Line
from stoher.engine import Counted, Text
from stoher.games.morris.player.position import compact_move
from stoher.games.morris.rules import NAMES, NEIGHBOURS, Move, Position, after, moves, passed


class _Ply(NamedTuple):
    before: Position
    move: Move
    after: Position


def mill_points(position: Position, flying: bool) -> set[int]:
    """Where the side to move could close a mill."""
    return {move.target for move in moves(position, flying) if move.taken}


def fault(position: Position, flying: bool, played: Line, better: Line) -> Text:
    actual, possible = _plies(position, flying, played.moves), _plies(position, flying, better.moves)
    if actual[0].move[:2] == possible[0].move[:2]:
        return Text(
            "It takes the man on {taken}, and misses {move}, which takes the more important one on {point}.",
            taken=NAMES[actual[0].move.taken],
            move=possible[0].move.action,
            point=NAMES[possible[0].move.taken],
        )
    if win := lines.decisive_win(played, better):
        plies = _plies(position, flying, win.moves)
        return lines.told(win.side, _written(plies), _winnings(plies[win.side :], win.amount, flying))
    reply, best = actual[1].move.action, _written(possible)
    if deed := _mill(actual[1], flying):
        return lines.told(OPPONENT, _written(actual[:2]), deed)
    if deed := _mill(possible[0], flying):
        return lines.outdone(reply, best[0], deed)
    if NEIGHBOURS[actual[1].move.target].bit_count() == 4:
        return lines.told(OPPONENT, _written(actual[:2]), Text("takes a point where four lines meet"))
    if possible[1:] and not actual[1].after.own_in_hand:
        left, free = (len({move[:2] for move in moves(each[1].after, flying)}) for each in (actual, possible))
        if left < free:
            return lines.cramped(reply, best[0], left, free)
    return lines.unexplained(reply, best)


def _plies(position: Position, flying: bool, line: Sequence[int]) -> list[_Ply]:
    plies = []
    for wanted in line:
        move = next(move for move in moves(position, flying) if compact_move(move) == wanted)
        plies.append(_Ply(position, move, position := after(position, move)))
    return plies


def _written(plies: Sequence[_Ply]) -> list[str]:
    return [ply.move.action for ply in plies]


def _winnings(plies: Sequence[_Ply], amount: int, flying: bool) -> Text:
    means = _mill(plies[0], flying)
    if means and len(plies) == 1:
        return means
    gain = Counted("wins {n} man", "wins {n} men", amount)
    return Text("{means}, and {gain}", means=means, gain=gain) if means else gain


def _mill(ply: _Ply, flying: bool) -> Text | None:
    """The mill that a move closes, threatens or blocks."""
    if ply.move.taken:
        return Text("closes a mill and takes the man on {point}", point=NAMES[ply.move.taken])
    threats = mill_points(passed(ply.after), flying)
    points = [NAMES[point] for point in sorted(threats)]
    if threats - mill_points(ply.before, flying):
        if len(threats) > 1:
            return Text("threatens mills on {points} at once", points=points)
        return Text("threatens a mill on {point}", point=points)
    return Text("blocks a mill") if ply.move.target in mill_points(passed(ply.before), flying) else None
