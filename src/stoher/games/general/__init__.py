"""General."""

from stoher.games.general.rules import General
from stoher.registry import Description

GAME = Description(
    __name__,
    General,
    age=8,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["score_sheet"],
    face="face.js",
    picture="picture.svg",
    printed_sheet=General.printed_sheet,
)
