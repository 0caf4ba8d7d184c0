"""Cee-lo."""

from stoher.games.cee_lo.rules import CeeLo
from stoher.registry import Description

GAME = Description(
    __name__,
    CeeLo,
    age=12,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["stakes"],
    face="face.js",
    picture="picture.svg",
)
