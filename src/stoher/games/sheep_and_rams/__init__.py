"""Sheep and rams."""

from stoher.games.sheep_and_rams.rules import SheepAndRams
from stoher.registry import Description

GAME = Description(
    __name__,
    SheepAndRams,
    age=10,
    odds=".odds:odds",
    lab=".lab:lab",
    shared_tips=["stakes"],
    face="face.js",
    picture="picture.svg",
)
