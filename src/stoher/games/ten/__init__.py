"""Ten."""

from stoher.games.ten.rules import Ten
from stoher.registry import Description

GAME = Description(
    __name__,
    Ten,
    age=10,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    shared_tips=["stakes"],
    face="face.js",
    picture="picture.svg",
    search_terms=["10"],
)
