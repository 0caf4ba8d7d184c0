"""Hooligan."""

from stoher.games.hooligan.rules import Hooligan
from stoher.registry import Description

GAME = Description(
    __name__,
    Hooligan,
    age=8,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    shared_tips=["dice_game"],
    face="face.js",
    picture="picture.svg",
    printed_sheet=Hooligan.printed_sheet,
)
