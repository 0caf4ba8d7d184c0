"""Twenty-one."""

from stoher.games.twenty_one.rules import TwentyOne
from stoher.registry import Description

GAME = Description(
    __name__,
    TwentyOne,
    age=7,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
    search_terms=["21", "jednadvacet"],
)
