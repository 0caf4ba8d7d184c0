"""Beetle."""

from stoher.games.beetle.rules import Beetle
from stoher.registry import Description

GAME = Description(
    __name__,
    Beetle,
    age=4,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    sprite="sprite.svg",
    picture="picture.svg",
    is_good_to_begin_with=True,
)
