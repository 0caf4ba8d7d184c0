"""Ludo, on the cross-shaped board and on the one that Czech families know.

A piece's place is the number of steps that it has gone from its own start square.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from stoher.engine import ROLL, Event, Flag, OneOf, Outcome, Script, Seat, Text, View, choose, roll
from stoher.engine.presets import AS_IN_CZECHIA, CZECH, Preset
from stoher.parts.amounts import steps
from stoher.parts.turns import RoundTheTable

PIECES = 4
YARD = -1
ENTER = "enter"


@dataclass(frozen=True)
class Board:
    track: int  # Squares in the ring that all share.
    last_on_track: int
    first_home: int
    finish: int

    def on_track(self, place: int) -> bool:
        return 0 <= place <= self.last_on_track

    def square(self, corner: int, place: int) -> int | None:
        """Where on the ring a piece of this corner stands, if it is on the ring."""
        return (corner * self.track // 4 + place) % self.track if self.on_track(place) else None

    def place(self, corner: int, square: int) -> int:
        """How many steps a square of the ring lies beyond this corner's start square."""
        return (square - corner * self.track // 4) % self.track

    def holds_many(self, place: int) -> bool:
        return place == self.first_home == self.finish


BOARDS = {
    "cross": Board(track=52, last_on_track=50, first_home=56, finish=56),
    "czech": Board(track=40, last_on_track=39, first_home=40, finish=43),
}


class Position(NamedTuple):
    board: Board
    corners: tuple[int, ...]  # By seat.
    places: tuple[tuple[int, ...], ...]  # By seat, then by piece.


class Move(NamedTuple):
    seat: Seat
    piece: int
    origin: int
    target: int
    victim: tuple[Seat, int] | None

    @property
    def action(self) -> str:
        return ENTER if self.origin == YARD else f"move {self.piece + 1}"


def start(board: Board, players: int) -> Position:
    corners = (0, 2) if players == 2 else tuple(range(players))
    return Position(board, corners, ((YARD,) * PIECES,) * players)


def destination(place: int, face: int) -> int:
    return 0 if place == YARD else place + face


def obstacle(position: Position, seat: Seat, place: int, face: int) -> Text | None:
    """What stops the piece on this place from using this throw."""
    board, target = position.board, destination(place, face)
    if place == YARD and face != 6:
        return Text("It takes a six to bring a piece out.")
    if target > board.finish:
        return Text("That piece would overshoot: the finish needs the exact count.")
    if target in position.places[seat] and not board.holds_many(target):
        return Text("One of your own pieces stands there.")
    return None


def moves(position: Position, seat: Seat, face: int) -> list[Move]:
    places = position.places[seat]
    found = []
    for piece, place in enumerate(places):
        is_next_out = place != YARD or piece == places.index(YARD)
        if is_next_out and not obstacle(position, seat, place, face):
            target = destination(place, face)
            found.append(Move(seat, piece, place, target, occupant(position, seat, target)))
    return found


def occupant(position: Position, seat: Seat, place: int) -> tuple[Seat, int] | None:
    """The seat and piece that stand on the ring where this seat counts `place`."""
    board, corners, places = position
    square = board.square(corners[seat], place)
    if square is not None:
        for other, corner in enumerate(corners):
            their_place = board.place(corner, square)
            if board.on_track(their_place) and their_place in places[other]:
                return other, places[other].index(their_place)
    return None


def after(position: Position, move: Move) -> Position:
    places = [list(pieces) for pieces in position.places]
    places[move.seat][move.piece] = move.target
    if move.victim:
        seat, piece = move.victim
        places[seat][piece] = YARD
    return position._replace(places=tuple(map(tuple, places)))


def pieces_home(position: Position, seat: Seat) -> int:
    return sum(place >= position.board.first_home for place in position.places[seat])


def needs_a_six(position: Position, seat: Seat) -> bool:
    on_track = any(position.board.on_track(place) for place in position.places[seat])
    return not on_track and not any(moves(position, seat, face) for face in range(1, 6))


class Ludo(RoundTheTable):
    number = 3
    id = "ludo"
    kind = "board"
    name = Text("Ludo")
    aim = Text("Bring your four pieces round the board and home, and send the others back on the way.")
    other_names = ("Mensch ärgere dich nicht", "Pachisi", "Parcheesi", "člobrdo")
    player_counts = range(2, 5)
    minutes = 30
    decided_by = "luck"
    standing_label = Text("Squares travelled")

    board = OneOf(Text("Board"), {"cross": Text("cross, 52 squares"), "czech": Text("Czech, 40 squares")})
    three_tries = Flag(False, Text("Three tries for a six when no piece can move"))

    presets = (Preset(CZECH, AS_IN_CZECHIA, {"board": "czech", "three_tries": True}),)

    def set_up(self) -> None:
        self.position = start(BOARDS[self.board], self.players)
        self.thrower: Seat = 0
        self.face: int | None = None
        self.offered: Sequence[Move] = ()
        self.last_move: Move | None = None

    def play(self) -> Script[Outcome]:
        starter = yield from self.find_starter()
        for seat in cycle(self.clockwise_from(starter)):
            yield from self.turn(seat)
            if self.has_won(seat):
                break
        return Outcome([seat], Text("All four pieces are home."))

    def has_won(self, seat: Seat) -> bool:
        return pieces_home(self.position, seat) == PIECES

    def turn(self, seat: Seat) -> Script[None]:
        face = yield from self.throw_and_move(seat, Text("Throw the die."))
        while face == 6 and not self.has_won(seat):
            face = yield from self.throw_and_move(seat, Text("A six earns another throw."))

    def throw_and_move(self, seat: Seat, prompt: Text) -> Script[int]:
        stuck = needs_a_six(self.position, seat)
        tries = 3 if stuck and self.three_tries else 1
        for attempt in range(1, tries + 1):
            if tries > 1:
                prompt = Text("Throw a six to bring a piece out: try {attempt} of 3.", attempt=attempt)
            elif stuck:
                prompt = Text("Throw a six to bring a piece out.")
            (face,) = faces = yield from roll(seat, 1, prompt)
            self.thrower, self.face = seat, face
            if offered := moves(self.position, seat, face):
                yield Event("throw", "{player} throws {faces}.", player=seat, faces=faces)
                yield from self.move(seat, offered)
                break
            if stuck:
                yield Event("stuck", "{player} throws {faces}, but needs a six.", player=seat, faces=faces)
            else:
                yield Event(
                    "stuck", "{player} throws {faces}, but no piece can move.", player=seat, faces=faces
                )
        return face

    def move(self, seat: Seat, offered: Sequence[Move]) -> Script[None]:
        self.offered = offered
        by_action = {move.action: move for move in offered}
        prompt = Text("Choose a piece to move.") if len(offered) > 1 else Text("Only one move is possible.")
        move = by_action[(yield from choose(seat, list(by_action), prompt))]
        self.position, self.last_move, self.offered = after(self.position, move), move, ()
        told = {"player": seat, "piece": move.piece, "origin": move.origin, "target": move.target}
        if move.origin == YARD:
            yield Event("move", "{player} brings a piece out.", **told)
        elif move.origin < self.position.board.first_home <= move.target:
            yield Event("home", "{player} brings a piece home!", **told)
        else:
            yield Event(
                "move", "{player} moves {distance}.", distance=steps(move.target - move.origin), **told
            )
        if move.victim:
            victim, piece = move.victim
            yield Event(
                "capture",
                "{player} sends {other}’s piece back!",
                player=seat,
                other=victim,
                piece=piece,
            )

    def scores(self) -> list[int]:
        return [pieces_home(self.position, seat) for seat in self.seats]

    def standing(self) -> list[int]:
        return [sum(place - YARD for place in places) for places in self.position.places]

    def every_action(self) -> list[str]:
        return [ROLL, ENTER, *(f"move {piece + 1}" for piece in range(PIECES))]

    def belongings(self, seat: Seat) -> Iterator[Text]:
        for piece, place in enumerate(self.position.places[seat], start=1):
            where = Text("waiting") if place == YARD else Text("on square {number}", number=place + 1)
            yield Text("{first} {second}", first=piece, second=where)

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "board": self.board,
            "corners": self.position.corners,
            "places": self.position.places,
            "thrower": self.thrower,
            "face": self.face,
            "moves": [
                move._asdict() | {"action": move.action, "label": self.describe(move.action)}
                for move in self.offered
            ],
            "last_move": self.last_move and self.last_move._asdict(),
        }

    def describe(self, action: str) -> Text:
        for move in self.offered:
            if move.action == action == ENTER:
                return Text("Bring a piece out")
            if move.action == action:
                return self.described(move)
        return super().describe(action)

    def described(self, move: Move) -> Text:
        """The squares bear no numbers, so a piece is told by its place in the race."""
        places, home = self.position.places[move.seat], self.position.board.first_home
        if move.origin >= home:
            return Text("Move a piece further into home")
        racing = sorted((place for place in places if YARD < place < home), reverse=True)
        if len(racing) == 1:
            return Text("Move the piece that is out")
        if move.origin == racing[-1]:
            return Text("Move the rear piece")
        return [
            Text("Move the front piece"),
            Text("Move the second piece from the front"),
            Text("Move the third piece from the front"),
        ][racing.index(move.origin)]

    def spell(self, typed: str) -> str:
        action = super().spell(typed)
        return ENTER if self.place_named(action) == YARD else action

    def objection(self, action: str) -> Text | None:
        place = self.place_named(action)
        if place is None:
            return None
        if not self.offered or self.face is None:
            return Text("Throw the die first.")
        if place not in self.position.places[self.thrower]:
            return Text("None of your pieces is waiting to come out.")
        if place == self.position.board.finish:
            return Text("That piece is already home.")
        return obstacle(self.position, self.thrower, place, self.face)

    def place_named(self, action: str) -> int | None:
        places = {
            f"move {piece}": place for piece, place in enumerate(self.position.places[self.thrower], start=1)
        }
        return YARD if action == ENTER else places.get(action)
