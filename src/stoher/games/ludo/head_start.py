"""Ludo's head start: pieces that begin on their way, or at home."""

from itertools import count

from stoher.engine import Counted, Seat, Text
from stoher.games.ludo.position import Position, occupant, with_piece


def with_head_start(position: Position, seat: Seat, steps: int) -> Position:
    """With four pieces a step is half of one piece's way home, and with fewer it is less in proportion.

    The last pieces take it, which leaves the first for `first_out`.
    """
    board, pieces = position.board, len(position.places[seat])
    distance, piece = steps * pieces * board.first_home // 8, pieces - 1
    if distance >= board.first_home:
        position = with_piece(position, seat, piece, board.finish)
        distance, piece = distance - board.first_home, piece - 1
    if not distance:
        return position
    starts = {board.start_square(corner) for corner in position.corners}
    # On a rival's start square, it would be captured by that player's first six.
    place = next(
        place
        for place in count(distance)
        if board.square(position.corners[seat], place) not in starts and not occupant(position, seat, place)
    )
    return with_piece(position, seat, piece, place)


def in_words(opening: Position, seat: Seat) -> Text:
    board, places = opening.board, opening.places[seat]
    distance = max((place for place in places if board.on_track(place)), default=0)
    if board.finish not in places:
        return Counted("a piece {n} square on its way", "a piece {n} squares on its way", distance)
    if not distance:
        return Text("a piece at home")
    return Counted(
        "a piece at home, and another {n} square on its way",
        "a piece at home, and another {n} squares on its way",
        distance,
    )
