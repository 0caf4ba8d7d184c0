"""Hazard."""

from stoher.games.hazard.rules import Hazard
from stoher.registry import Description

GAME = Description(
    __name__,
    Hazard,
    age=14,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    shared_tips=["stakes"],
    face="face.js",
    picture="picture.svg",
)
