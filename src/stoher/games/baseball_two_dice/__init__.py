"""Two-dice baseball."""

from stoher.games.baseball_two_dice.rules import TwoDiceBaseball
from stoher.registry import Description

GAME = Description(
    __name__,
    TwoDiceBaseball,
    age=8,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["diamond"],
    face="face.js",
    picture="picture.svg",
)
