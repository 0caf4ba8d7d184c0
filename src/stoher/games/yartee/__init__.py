"""Yartee."""

from stoher.games.yartee.rules import Yartee
from stoher.registry import Description

GAME = Description(
    __name__,
    Yartee,
    age=8,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["score_sheet"],
    face="face.js",
    picture="picture.svg",
    printed_sheet=Yartee.printed_sheet,
)
