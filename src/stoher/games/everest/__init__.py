"""Everest."""

from stoher.games.everest.rules import Everest
from stoher.registry import Description

GAME = Description(
    __name__,
    Everest,
    age=8,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    face="face.js",
    picture="picture.svg",
    printed_sheet=Everest.printed_sheet,
)
