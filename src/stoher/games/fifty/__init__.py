"""Fifty."""

from stoher.games.fifty.rules import Fifty
from stoher.registry import Description

GAME = Description(
    __name__,
    Fifty,
    age=5,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
    search_terms=["50"],
)
