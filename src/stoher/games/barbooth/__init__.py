"""Barbooth."""

from stoher.games.barbooth.rules import Barbooth
from stoher.registry import Description

GAME = Description(
    __name__,
    Barbooth,
    age=12,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    shared_tips=["stakes"],
    face="face.js",
    picture="picture.svg",
)
