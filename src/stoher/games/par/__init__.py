"""Par."""

from stoher.games.par.rules import Par
from stoher.registry import Description

GAME = Description(
    __name__,
    Par,
    age=10,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["stakes"],
    face="face.js",
    picture="picture.svg",
)
