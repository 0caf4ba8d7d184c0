"""Neighbour."""

from stoher.games.neighbour.rules import Neighbour
from stoher.registry import Description

GAME = Description(
    __name__,
    Neighbour,
    age=5,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
)
