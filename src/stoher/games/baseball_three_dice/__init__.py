"""Three-dice baseball."""

from stoher.games.baseball_three_dice.rules import ThreeDiceBaseball
from stoher.registry import Description

GAME = Description(
    __name__,
    ThreeDiceBaseball,
    age=6,
    odds=".odds:odds",
    lab=".lab:lab",
    face="face.js",
    picture="picture.svg",
)
