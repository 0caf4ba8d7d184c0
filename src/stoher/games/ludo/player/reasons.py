"""What a player can see of why one move is better than another."""

from collections.abc import Iterator

from stoher.engine import Counted, Seat, Text
from stoher.games.ludo.position import YARD, Move, Position, after, moves


def merit(position: Position, move: Move, rival: Move) -> Text:
    board = position.board
    if move.victim:
        seat, piece = move.victim
        return Counted(
            "It captures a piece, which loses {n} square.",
            "It captures a piece, which loses {n} squares.",
            position.places[seat][piece] - YARD,
        )
    if move.origin == YARD:
        return Text("Sixes are rare, and another piece in play gives you more choice.")
    if move.origin < board.first_home <= move.target:
        return Text("It brings a piece home.")
    if board.on_track(move.origin) and not board.on_track(move.target):
        return Text("It takes a piece off the ring, where nobody can capture it.")
    if not board.on_track(move.origin):
        return Text("It moves a piece that is safe already, so your others can stay where they are.")
    result = after(position, move)
    now, then = hunters(position, move.seat, move.origin), hunters(result, move.seat, move.target)
    if then < now:
        return Counted(
            "That piece is one throw from {n} enemy piece, and this makes it safer.",
            "That piece is one throw from {n} enemy pieces, and this makes it safer.",
            now,
        )
    if not then and hunters(after(position, rival), rival.seat, rival.target):
        return Text("It lands where no single throw can capture it, unlike the next best move.")
    if distance := _distance_to_prey(result, move):
        return Text("It closes in on an enemy piece: a {face} would capture it.", face=distance)
    if then:
        return Text("It makes progress, at a risk worth taking.")
    return Text("It makes progress, and lands where no single throw can capture it.")


def drawback(position: Position, move: Move, better: Move) -> Text:
    board, seat = position.board, move.seat
    if better.victim and not move.victim:
        return Text("It misses a capture.")
    exposed = hunters(after(position, move), seat, move.target)
    if exposed > hunters(position, seat, move.origin):
        return Counted(
            "It lands one throw from {n} enemy piece.", "It lands one throw from {n} enemy pieces.", exposed
        )
    left = hunters(after(position, move), seat, better.origin)
    if left > hunters(after(position, better), seat, better.target):
        return Counted(
            "It leaves a piece one throw from {n} enemy piece.",
            "It leaves a piece one throw from {n} enemy pieces.",
            left,
        )
    if better.origin == YARD:
        return Text("It misses the chance to bring another piece into play.")
    if board.on_track(better.origin) and not board.on_track(better.target):
        return Text("It misses the chance to take a piece off the ring.")
    if move.origin != YARD and not board.on_track(move.origin):
        return Text("It spends the throw on a piece that is safe already.")
    return Text("It spends the throw on a piece that needs it less.")


def hunters(position: Position, seat: Seat, place: int) -> int:
    """How many enemy pieces could capture this one with one throw. Those in a yard count as one."""
    prey = seat, position.places[seat].index(place)
    captures = (move for other in range(len(position.places)) for move in _captures(position, other))
    return sum(move.victim == prey for move in captures)


def _distance_to_prey(position: Position, move: Move) -> int | None:
    captures = (each for each in _captures(position, move.seat) if each.piece == move.piece)
    return next((each.target - each.origin for each in captures), None)


def _captures(position: Position, seat: Seat) -> Iterator[Move]:
    """By a single throw. Under `six_adds`, a six is never the whole of one."""
    for face in range(1, 6 if position.rules.six_adds else 7):
        yield from (move for move in moves(position, seat, face) if move.victim)
