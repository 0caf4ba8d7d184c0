"""Heaven and Nine."""

from stoher.games.heaven_and_nine.rules import HeavenAndNine
from stoher.registry import Description

GAME = Description(
    __name__,
    HeavenAndNine,
    age=12,
    player=".player:PLAYER",
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    shared_tips=["stakes"],
    face="face.js",
    sprite="sprite.svg",
    picture="picture.svg",
)
