"""Ludo: weigh each move by the progress that it makes and the danger that it leaves."""

from random import Random

from stoher.bots.advice import Advice, Level
from stoher.engine import Choice, Seat, Text
from stoher.games.board.ludo import YARD, Ludo, Move, Position, after

# In squares: a piece that is out has saved the wait for a six, and one off the ring is safe for good.
OUT_BONUS = 18
SAFE_BONUS = 10
CAUTION = {"hard": 0.0, "best": 1.0}


def advise(game: Ludo, choice: Choice, level: Level, random: Random) -> Advice:
    position, moves = game.position, game.offered
    if level == "easy":
        move = max(
            moves, key=lambda move: (move.origin == YARD, random.random() + (move.victim is not None) / 2)
        )
    elif level == "medium":
        move = max(moves, key=lambda move: (move.victim is not None, move.origin == YARD, random.random()))
    else:
        move = max(
            moves,
            key=lambda move: (
                _value(after(position, move), move.seat, CAUTION[level]),
                _urgency(position, move),
            ),
        )
    return Advice(move.action, _why(position, move))


def _urgency(position: Position, move: Move) -> int:
    """Among equals the leading piece runs, unless it is safe already."""
    return move.origin if position.board.on_track(move.origin) else YARD


def _value(position: Position, seat: Seat, caution: float) -> float:
    own = sum(
        _worth(position, place) * (1 - caution * _danger(position, seat, place))
        for place in position.places[seat]
    )
    rivals = [places for other, places in enumerate(position.places) if other != seat]
    return own - sum(_worth(position, place) for places in rivals for place in places) / len(rivals)


def _worth(position: Position, place: int) -> float:
    board = position.board
    if place == YARD:
        return 0
    if board.on_track(place):
        return OUT_BONUS + place
    # A step off the ring is worth little: the throw is better spent on a piece that can still be caught.
    return (
        OUT_BONUS
        + board.last_on_track
        + SAFE_BONUS
        + (place - board.last_on_track) / 4
        + (place >= board.first_home) * 3
    )


def _danger(position: Position, seat: Seat, place: int) -> float:
    """Roughly, the chance that a piece here is captured before it moves again."""
    board = position.board
    square = board.square(position.corners[seat], place)
    if square is None:
        return 0
    safety = 1.0
    for other, corner in enumerate(position.corners):
        goal = board.place(corner, square)
        if other == seat or not board.on_track(goal):
            continue
        theirs = position.places[other]
        distances = {goal - place for place in theirs if 0 <= place < goal}
        if YARD in theirs:
            distances.add(goal + 6)  # A six to come out, and then the rest.
        safety *= 1 - sum(1 / 6 if distance <= 6 else 1 / 36 for distance in distances if distance <= 12)
    return 1 - max(safety, 0)


def _why(position: Position, move: Move) -> Text:
    board = position.board
    danger_now = _danger(position, move.seat, move.origin)
    danger_then = _danger(after(position, move), move.seat, move.target)
    if move.victim:
        return Text("It captures a piece, which must start all over again.")
    if move.origin == YARD:
        return Text("Sixes are rare, and another piece in play gives you more choice.")
    if move.origin < board.first_home <= move.target:
        return Text("It brings a piece home.")
    if board.on_track(move.origin) and not board.on_track(move.target):
        return Text("It takes a piece off the ring, where nobody can capture it.")
    if danger_now > 0.1 and danger_then < danger_now:
        return Text("That piece is within an opponent’s reach, and this makes it safer.")
    if danger_then < 0.1:
        return Text("It makes progress, and lands where no single throw can capture it.")
    return Text("It makes progress, at a risk worth taking.")
