"""Baseball."""

from stoher.games.baseball.rules import Baseball
from stoher.registry import Description

GAME = Description(
    __name__,
    Baseball,
    age=10,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["stakes"],
    face="face.js",
    picture="picture.svg",
)
