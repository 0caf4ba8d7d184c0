"""Aces."""

from stoher.games.aces.rules import Aces
from stoher.registry import Description

GAME = Description(
    __name__,
    Aces,
    age=5,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
)
