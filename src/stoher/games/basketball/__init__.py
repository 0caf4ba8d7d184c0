"""Basketball."""

from stoher.games.basketball.rules import Basketball
from stoher.registry import Description

GAME = Description(
    __name__,
    Basketball,
    age=6,
    odds=".odds:odds",
    lab=".lab:lab",
    face="face.js",
    picture="picture.svg",
)
