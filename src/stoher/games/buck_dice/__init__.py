"""Buck dice."""

from stoher.games.buck_dice.rules import BuckDice
from stoher.registry import Description

GAME = Description(
    __name__,
    BuckDice,
    age=7,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
)
