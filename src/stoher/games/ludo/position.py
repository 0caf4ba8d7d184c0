"""Ludo's boards, where the pieces stand, and the moves that a throw allows.

A piece's place is the number of steps that it has gone from its own start square. A throw is the face
of the die, or under `six_adds` the sum of some sixes and one other face.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from stoher.engine import Seat, Text

PIECES = 4  # The most that a player can have.
YARD = -1
ENTER = "enter"


@dataclass(frozen=True)
class Board:
    arms: int
    track: int  # Squares in the ring that all share.
    last_on_track: int
    first_home: int
    finish: int

    def on_track(self, place: int) -> bool:
        return 0 <= place <= self.last_on_track

    def start_square(self, corner: int) -> int:
        return corner * self.track // self.arms

    def square(self, corner: int, place: int) -> int | None:
        """Where on the ring a piece of this corner stands, if it is on the ring."""
        return (self.start_square(corner) + place) % self.track if self.on_track(place) else None

    def place(self, corner: int, square: int) -> int:
        """How many steps a square of the ring lies beyond this corner's start square."""
        return (square - self.start_square(corner)) % self.track

    def holds_many(self, place: int) -> bool:
        return place == self.first_home == self.finish


BOARDS = {
    "cross": Board(arms=4, track=52, last_on_track=50, first_home=56, finish=56),
    "czech": Board(arms=4, track=40, last_on_track=39, first_home=40, finish=43),
    "six": Board(arms=6, track=48, last_on_track=47, first_home=48, finish=51),
}


class HouseRules(NamedTuple):
    """The options that decide which moves there are."""

    must_enter: bool = False
    must_capture: bool = False
    safe_starts: bool = False
    six_adds: bool = False
    teams: bool = False


USUAL_RULES = HouseRules()


class Position(NamedTuple):
    board: Board
    corners: tuple[int, ...]  # By seat.
    places: tuple[tuple[int, ...], ...]  # By seat, then by piece.
    rules: HouseRules = USUAL_RULES


class Move(NamedTuple):
    seat: Seat
    piece: int
    origin: int
    target: int
    victim: tuple[Seat, int] | None

    @property
    def action(self) -> str:
        return ENTER if self.origin == YARD else f"move {self.piece + 1}"


def start(board: Board, players: int, pieces: int = PIECES, rules: HouseRules = USUAL_RULES) -> Position:
    """The players are spread round the board, so that of an even number each has another opposite."""
    corners = tuple(seat * board.arms // players for seat in range(players))
    return Position(board, corners, ((YARD,) * pieces,) * players, rules)


def side_of(position: Position, seat: Seat) -> tuple[Seat, ...]:
    """The seat, with its partner if it has one."""
    half = len(position.corners) // 2
    return (seat % half, seat % half + half) if position.rules.teams else (seat,)


def destination(place: int, throw: int) -> int:
    return throw - 6 if place == YARD else place + throw


def obstacle(position: Position, seat: Seat, place: int, throw: int) -> Text | None:
    """What stops the piece on this place from using this throw, whatever the other pieces could do."""
    board, target = position.board, destination(place, throw)
    if place == YARD and throw < 6:
        return Text("It takes a six to bring a piece out.")
    if target > board.finish:
        return Text("That piece would overshoot: the finish needs the exact count.")
    if target in position.places[seat] and not board.holds_many(target):
        return Text("One of your own pieces stands there.")
    if (position.rules.teams or position.rules.safe_starts) and (found := occupant(position, seat, target)):
        other, piece = found
        if other in side_of(position, seat):
            return Text("One of your partner’s pieces stands there.")
        if position.rules.safe_starts and position.places[other][piece] == 0:
            return Text("The piece that stands there is safe on its own start square.")
    return None


def moves(position: Position, seat: Seat, throw: int) -> list[Move]:
    found = list(_unhindered(position, seat, throw))
    if position.rules.must_capture:
        found = [move for move in found if move.victim] or found
    if position.rules.must_enter:
        found = [move for move in found if move.origin == YARD] or found
    return found


def _unhindered(position: Position, seat: Seat, throw: int) -> Iterator[Move]:
    places = position.places[seat]
    for piece, place in enumerate(places):
        is_next_out = place != YARD or piece == places.index(YARD)
        if is_next_out and not obstacle(position, seat, place, throw):
            target = destination(place, throw)
            yield Move(seat, piece, place, target, occupant(position, seat, target))


def occupant(position: Position, seat: Seat, place: int) -> tuple[Seat, int] | None:
    """The seat and piece that stand on the ring where this seat counts `place`."""
    board, corners, places, _ = position
    square = board.square(corners[seat], place)
    if square is not None:
        for other, corner in enumerate(corners):
            their_place = board.place(corner, square)
            if their_place in places[other] and board.on_track(their_place):
                return other, places[other].index(their_place)
    return None


def with_piece(position: Position, seat: Seat, piece: int, place: int) -> Position:
    places = [list(pieces) for pieces in position.places]
    places[seat][piece] = place
    return position._replace(places=tuple(map(tuple, places)))


def after(position: Position, move: Move) -> Position:
    moved = with_piece(position, move.seat, move.piece, move.target)
    return with_piece(moved, *move.victim, YARD) if move.victim else moved


def pieces_home(position: Position, seat: Seat) -> int:
    return sum(place >= position.board.first_home for place in position.places[seat])


def is_home(position: Position, seat: Seat) -> bool:
    return min(position.places[seat]) >= position.board.first_home


def needs_a_six(position: Position, seat: Seat) -> bool:
    on_track = any(position.board.on_track(place) for place in position.places[seat])
    return not on_track and not any(moves(position, seat, face) for face in range(1, 6))
