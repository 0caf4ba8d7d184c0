"""The game as numbers, for programs that learn."""

from stoher.games.dice_100.rules import Dice100
from stoher.learning.encoding import Encoding
from stoher.learning.features import Numbers, Seats


def _features(game: Dice100, seats: Seats) -> Numbers:
    yield game.at_stake
    if game.is_ten_thousand:
        yield len(game.after(seats[0]))


ENCODING = Encoding(_features)
