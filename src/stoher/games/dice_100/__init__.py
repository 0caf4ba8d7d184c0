"""Dice 100."""

from stoher.games.dice_100.rules import Dice100
from stoher.registry import Description

GAME = Description(
    __name__,
    Dice100,
    age=8,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    face="face.js",
    picture="picture.svg",
)
