"""Poker dice."""

from stoher.games.poker_dice.rules import PokerDice
from stoher.registry import Description

GAME = Description(
    __name__,
    PokerDice,
    age=10,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["score_sheet"],
    face="face.js",
    picture="picture.svg",
    printed_sheet=PokerDice.printed_sheet,
)
