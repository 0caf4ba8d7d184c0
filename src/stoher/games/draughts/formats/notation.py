"""Moves as PDN writes them. A written move may leave out squares, and so fit several legal ones."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from stoher.games.draughts import moves as draughts_rules
from stoher.games.draughts.moves import SQUARES, Move, Position, Variant

_SHORT = re.compile(r"([a-h]?)[-x:]?([a-h][1-8](?:[x:][a-h][1-8])*+)")


class WrittenMove(NamedTuple):
    """The squares that the move may begin on, and the squares that it names after that."""

    origins: frozenset[int] = frozenset()
    onward: tuple[int, ...] = ()


def _squares(move: str) -> tuple[int, ...]:
    names = [name.lstrip("0") for name in re.split(r"[-x:]|(?<=\d)(?=[a-h])", move.lower())]
    return tuple(SQUARES[name] for name in names) if set(names) <= SQUARES.keys() else ()


def read_move(move: str) -> WrittenMove:
    """Short notation gives only the column that a move begins on, as in cd4, or not even that."""
    if len(squares := _squares(move)) > 1:
        return WrittenMove(frozenset(squares[:1]), squares[1:])
    if not (short := _SHORT.fullmatch(move.lower())):
        return WrittenMove()
    return WrittenMove(
        frozenset(SQUARES[name] for name in SQUARES if name.startswith(short[1])), _squares(short[2])
    )


def matching(path: WrittenMove, moves: Sequence[Move]) -> list[Move]:
    """The moves that fit. Squares on the way may be left out. Routes that take the same men count once."""

    def fits(move: Move) -> bool:
        on_the_way = iter(move.path[1:-1])
        return move.path[-1:] == path.onward[-1:] and all(square in on_the_way for square in path.onward[:-1])

    moves = [move for move in moves if move.path[0] in path.origins and not move.is_huff]
    if exact := [move for move in moves if move.path[1:] == path.onward]:
        return exact
    return list(
        {(move.path[0], frozenset(move.taken)): move for move in reversed(moves) if fits(move)}.values()
    )[::-1]


def best_continued(
    routes: list[Move], position: Position, variant: Variant, following: Sequence[WrittenMove]
) -> list[Move]:
    """Of several routes, those after which the most of the game's following moves are legal."""
    reached = {route: {draughts_rules.after(position, route)} for route in routes}
    for path in following:
        onward = {
            route: {
                draughts_rules.after(each, move)
                for each in positions
                for move in matching(path, draughts_rules.moves(each, variant))
            }
            for route, positions in reached.items()
        }
        if len(reached) == 1 or not any(onward.values()):
            break
        reached = {route: positions for route, positions in onward.items() if positions}
    return list(reached)


def shortest_path(move: Move, moves: Sequence[Move]) -> tuple[int, ...]:
    """A move's first and last squares, or every square if that would leave doubt about what it takes."""
    rivals = [each for each in moves if (each.path[0], each.path[-1]) == (move.path[0], move.path[-1])]
    if len({each.taken for each in rivals}) == 1:
        return move.path[0], move.path[-1]
    return next(each.path for each in rivals if each.taken == move.taken)


def spell(move: str) -> str | None:
    """A move of a variation in standard form, or `None`. Variations are not played, so it may be illegal."""
    squares = re.split("[-x:]", move.lower())
    separator = "-" if "-" in move else "x"
    return separator.join(square.lstrip("0") for square in squares) if len(_squares(move)) > 1 else None
