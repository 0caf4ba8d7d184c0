"""Indian dice."""

from stoher.games.indian_dice.rules import IndianDice
from stoher.registry import Description

GAME = Description(
    __name__,
    IndianDice,
    age=9,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["dice_game"],
    face="face.js",
    picture="picture.svg",
)
