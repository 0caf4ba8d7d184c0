"""The moves of English and Czech draughts.

Both are played on one board, with White at the bottom. A square is 8 × row + column, counted from a1,
and a set of squares is an integer with one bit for each.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from stoher.engine import Refusal, Text, quoted

MEN = 12
HUFF = "huff"
DARK = [square for square in range(64) if (square // 8 + square) % 2 == 0]
ALGEBRAIC = {square: "abcdefgh"[square % 8] + str(square // 8 + 1) for square in DARK}
NUMBERED = {
    square: str(number)
    for number, square in enumerate(sorted(DARK, key=lambda square: (-(square // 8), square)), start=1)
}
SQUARES = {name: square for names in (ALGEBRAIC, NUMBERED) for square, name in names.items()}


def _ray(square: int, up: int, right: int) -> list[int]:
    row, column = divmod(square, 8)
    return [
        square + step * (8 * up + right)
        for step in range(1, 8)
        if 0 <= row + step * up < 8 and 0 <= column + step * right < 8
    ]


# By whether White is moving: each square's two forward diagonals.
FORWARD = {
    white: {square: [_ray(square, 1 if white else -1, right) for right in (-1, 1)] for square in DARK}
    for white in (True, False)
}
DIAGONALS = {square: FORWARD[True][square] + FORWARD[False][square] for square in DARK}


class Position(NamedTuple):
    """Seen from the side that is to move."""

    own: int
    enemy: int
    kings: int
    white_to_move: bool
    huffable: int = 0  # The enemy pieces that have just overlooked a capture.


class Move(NamedTuple):
    """A huff is a move too. Its path is the one square that it clears."""

    path: tuple[int, ...]
    taken: tuple[int, ...]  # In the order in which they are jumped.
    overlooked: int = 0  # The pieces that can be huffed for this move, where they stand before it.

    @property
    def is_huff(self) -> bool:
        return self.path == self.taken

    def written(self, names: Mapping[int, str]) -> str:
        squares = [names[square] for square in self.path]
        return f"{HUFF} {squares[0]}" if self.is_huff else ("x" if self.taken else "-").join(squares)


class Variant(NamedTuple):
    """At most one of `huffing` and `giveaway` holds. Only the second goes with `forced_capture`."""

    czech: bool
    forced_capture: bool = True
    huffing: bool = False
    giveaway: bool = False


def each(squares: int) -> Iterator[int]:
    """The squares of a set."""
    while squares:
        square = squares.bit_length() - 1
        yield square
        squares ^= 1 << square


def start(variant: Variant) -> Position:
    white, black = (sum(1 << square for square in squares) for squares in (DARK[:MEN], DARK[-MEN:]))
    return Position(white, black, 0, True) if variant.czech else Position(black, white, 0, False)


def without_men(position: Position, white: bool, count: int) -> Position:
    """The foremost men of this colour go first. Kings stay, and so does a side's last piece."""
    side = position.own if white == position.white_to_move else position.enemy
    men = sorted(each(side & ~position.kings), reverse=white)
    kept = ~sum(1 << square for square in men[: min(count, side.bit_count() - 1)])
    return position._replace(own=position.own & kept, enemy=position.enemy & kept)


def crowning_row(white: bool) -> int:
    return 7 if white else 0


def moves(position: Position, variant: Variant) -> list[Move]:
    found = captures(position, variant)
    if variant.huffing:
        huffs = [Move((square,), (square,)) for square in each(position.huffable)]
        return _with_oversights(position, variant, found) + huffs
    if not (found and variant.forced_capture):
        return found + steps(position, variant)
    by_kings = [move for move in found if position.kings >> move.path[0] & 1]
    return by_kings if variant.czech and by_kings else found


def _with_oversights(position: Position, variant: Variant, found: list[Move]) -> list[Move]:
    """A step overlooks every capture. By the Czech rules, a man's capture overlooks a king's."""
    able = sum({1 << move.path[0] for move in found})
    kings = able & position.kings if variant.czech else 0
    return [
        *(move if kings >> move.path[0] & 1 else move._replace(overlooked=kings) for move in found),
        *(move._replace(overlooked=able) for move in steps(position, variant)),
    ]


def steps(position: Position, variant: Variant) -> list[Move]:
    occupied = position.own | position.enemy
    found = []
    for square in each(position.own):
        rays, reach = _directions(position, square, variant)
        for ray in rays[square]:
            for target in ray[:reach]:
                if occupied >> target & 1:
                    break
                found.append(Move((square, target), ()))
    return found


def captures(position: Position, variant: Variant) -> list[Move]:
    found = []
    for square in each(position.own):
        rays, reach = _directions(position, square, variant)
        occupied = (position.own | position.enemy) ^ 1 << square
        found += _jumps(Move((square,), ()), rays, reach, position.enemy, occupied)
    return found


def _directions(position: Position, square: int, variant: Variant) -> tuple[dict[int, list[list[int]]], int]:
    """The diagonals that the piece on this square may use, and how far along them it reaches."""
    if position.kings >> square & 1:
        return DIAGONALS, 7 if variant.czech else 1
    return FORWARD[position.white_to_move], 1


def _jumps(
    so_far: Move, rays: dict[int, list[list[int]]], reach: int, capturable: int, occupied: int
) -> list[Move]:
    """Every way to finish a capture.

    A piece that has been jumped cannot be jumped again, but blocks its square until the move is over.
    """
    found = []
    for ray in rays[so_far.path[-1]]:
        for index, square in enumerate(ray[:reach]):
            if capturable >> square & 1:
                landings = []
                for landing in ray[index + 1 : index + 1 + reach]:
                    if occupied >> landing & 1:
                        break
                    landings.append(Move((*so_far.path, landing), (*so_far.taken, square)))
                # A flying king must land where it can jump on, if there is such a square.
                longer = [
                    move
                    for landed in landings
                    for move in _jumps(landed, rays, reach, capturable ^ 1 << square, occupied)
                ]
                found += longer or landings
            if occupied >> square & 1:
                break
    return found


def lies_behind(origin: int, jumped: int, square: int) -> bool:
    """Whether `square` is beyond `jumped` on a diagonal from `origin`."""
    return any(square in ray[ray.index(jumped) + 1 :] for ray in DIAGONALS[origin] if jumped in ray)


def after(position: Position, move: Move) -> Position:
    own, enemy, kings, white, _ = position
    origin, target = 1 << move.path[0], 1 << move.path[-1]
    taken = sum(1 << square for square in move.taken)
    if move.is_huff:
        return Position(own, enemy ^ taken, kings & ~taken, white)
    is_king = kings & origin or move.path[-1] // 8 == crowning_row(white)
    kings = kings & ~taken & ~origin | (target if is_king else 0)
    huffable = move.overlooked ^ origin | target if move.overlooked & origin else move.overlooked
    return Position(enemy ^ taken, own ^ origin | target, kings, not white, huffable)


def write_position(position: Position, names: Mapping[int, str]) -> str:
    def listed(side: int) -> str:
        return ",".join(
            "K" * (position.kings >> at & 1) + name for at, name in names.items() if side >> at & 1
        )

    own, enemy = listed(position.own), listed(position.enemy)
    return f"W:W{own}:B{enemy}" if position.white_to_move else f"B:W{enemy}:B{own}"


def read_position(fen: str) -> Position:
    """A PDN FEN, such as B:W21-32:B1-11,K14. Squares may be numbers or a1 to h8."""
    found = re.fullmatch(
        r"([WB]):([WB])([^:]*):(?!\2)([WB])([^:.]*)(?::[HF]\d+)*\.?", "".join(fen.upper().split())
    )
    if not found:
        raise Refusal(Text("{value} is not a draughts FEN, such as B:W21,22:B1,K5.", value=quoted(fen)))
    sides, kings = {"W": 0, "B": 0}, 0
    for colour, listed in (found.group(2, 3), found.group(4, 5)):
        for square, is_king in _pieces(listed):
            if (sides["W"] | sides["B"]) >> square & 1:
                raise _impossible(Text("Two pieces stand on one square."))
            if not is_king and square // 8 == crowning_row(colour == "W"):
                raise _impossible(Text("A man stands on the row where it would have been crowned."))
            sides[colour] |= 1 << square
            kings |= is_king << square
    if max(side.bit_count() for side in sides.values()) > MEN:
        raise _impossible(Text("A side has more than twelve pieces."))
    if not any(sides.values()):
        raise _impossible(Text("The board is empty."))
    own = sides.pop(found[1])
    return Position(own, sum(sides.values()), kings, found[1] == "W")


def _pieces(listed: str) -> Iterator[tuple[int, bool]]:
    for item in filter(None, listed.split(",")):
        name = item.removeprefix("K").lower()
        span = re.fullmatch(r"(\d{1,2})-(\d{1,2})", name)
        names = [str(number) for number in range(int(span[1]), int(span[2]) + 1)] if span else [name]
        if not names or not set(names) <= SQUARES.keys():
            raise Refusal(Text("{value} is not a dark square of the board.", value=quoted(name)))
        yield from ((SQUARES[name], item.startswith("K")) for name in names)


def _impossible(reason: Text) -> Refusal:
    return Refusal(Text("That position cannot occur. {reason}", reason=reason))
