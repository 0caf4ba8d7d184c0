"""Cubilete."""

from stoher.games.cubilete.rules import Cubilete
from stoher.registry import Description

GAME = Description(
    __name__,
    Cubilete,
    age=9,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["dice_game"],
    face="face.js",
    sprite="sprite.svg",
    picture="picture.svg",
)
