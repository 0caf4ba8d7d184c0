"""The game of the goose."""

from stoher.games.goose.rules import Goose
from stoher.registry import Description, PrintedBoard

GAME = Description(
    __name__,
    Goose,
    age=4,
    odds=".odds:odds",
    drawing=".drawing:draw",
    face="face.js",
    styles="face.css",
    sprite="sprite.svg",
    picture="picture.svg",
    printed_boards=[PrintedBoard()],
)
