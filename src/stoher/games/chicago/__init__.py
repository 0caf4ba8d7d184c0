"""Chicago."""

from stoher.games.chicago.rules import Chicago
from stoher.registry import Description

GAME = Description(
    __name__,
    Chicago,
    age=6,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
    printed_sheet=Chicago.printed_sheet,
)
