"""The game as numbers, for programs that learn."""

from stoher.games.draughts.moves import HUFF
from stoher.games.draughts.rules import Draughts
from stoher.learning.encoding import DONE, Encoding, place_by_place
from stoher.learning.features import Numbers, Seats, planes


def _features(game: Draughts, seats: Seats) -> Numbers:
    yield from planes(game, seats, game.names.values(), ["man", "king"])
    yield from (seats[0] == game.white, game.quiet_turns)
    if game.variant.huffing:
        yield from (game.board.huffable >> square & 1 for square in game.names)


def _picks(game: Draughts) -> list[str]:
    return [*game.names.values(), DONE, *([HUFF] if game.variant.huffing else [])]


ENCODING = Encoding(_features, picks=_picks, picks_of=place_by_place)
