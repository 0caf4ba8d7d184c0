"""Sumo."""

from stoher.games.sumo.rules import Sumo
from stoher.registry import Description

GAME = Description(
    __name__,
    Sumo,
    age=10,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    shared_tips=["stakes"],
    face="face.js",
    picture="picture.svg",
)
