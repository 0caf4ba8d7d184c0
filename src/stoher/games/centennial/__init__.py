"""Centennial."""

from stoher.games.centennial.rules import Centennial
from stoher.registry import Description

GAME = Description(
    __name__,
    Centennial,
    age=8,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
    printed_sheet=Centennial.printed_sheet,
)
