"""Multiplication."""

from stoher.games.multiplication.rules import Multiplication
from stoher.registry import Description

GAME = Description(
    __name__,
    Multiplication,
    age=8,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["keep_highest", "stakes"],
    face="face.js",
    picture="picture.svg",
)
