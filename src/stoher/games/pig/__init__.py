"""Pig."""

from stoher.games.pig.rules import Pig
from stoher.registry import Description

GAME = Description(
    __name__,
    Pig,
    age=5,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    face="face.js",
    sprite="sprite.svg",
    picture="picture.svg",
    is_good_to_begin_with=True,
)
