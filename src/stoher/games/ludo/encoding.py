"""The game as numbers, for programs that learn."""

from stoher.games.ludo.rules import Ludo
from stoher.learning.encoding import Encoding
from stoher.learning.features import Numbers, Seats, counts


def _features(game: Ludo, seats: Seats) -> Numbers:
    for seat in seats:
        yield from (game.position.corners[seat], *game.position.places[seat])
    yield from counts([game.face or 0])
    if game.six_adds:
        yield game.sum
    if game.places:
        yield from (
            sum(place for place, side in enumerate(game.finishers, 1) if seat in side) for seat in seats
        )


ENCODING = Encoding(_features)
