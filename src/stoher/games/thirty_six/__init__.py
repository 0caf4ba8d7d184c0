"""Thirty-six."""

from stoher.games.thirty_six.rules import ThirtySix
from stoher.registry import Description

GAME = Description(
    __name__,
    ThirtySix,
    age=7,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
    search_terms=["36", "šestatřicet"],
)
