"""The race."""

from stoher.games.race.rules import Race
from stoher.registry import Description, PrintedBoard

GAME = Description(
    __name__,
    Race,
    age=4,
    odds=".odds:odds",
    drawing=".drawing:draw",
    face="face.js",
    styles="face.css",
    sprite="sprite.svg",
    picture="picture.svg",
    printed_boards=[PrintedBoard()],
)
