"""Drop dead."""

from stoher.games.drop_dead.rules import DropDead
from stoher.registry import Description

GAME = Description(
    __name__,
    DropDead,
    age=7,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
)
