"""Snakes and ladders."""

from stoher.games.snakes_and_ladders.rules import SnakesAndLadders
from stoher.registry import Description, PrintedBoard

GAME = Description(
    __name__,
    SnakesAndLadders,
    age=4,
    odds=".odds:odds",
    drawing=".drawing:draw",
    face="face.js",
    styles="face.css",
    sprite="sprite.svg",
    picture="picture.svg",
    printed_boards=[PrintedBoard()],
    is_good_to_begin_with=True,
)
