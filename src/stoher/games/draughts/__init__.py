"""Draughts."""

from stoher.games.draughts.rules import Draughts
from stoher.registry import Description, Format

GAME = Description(
    __name__,
    Draughts,
    age=6,
    player=".player:PLAYER",
    prepared_levels=["medium", "hard", "best"],
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    formats=[
        Format(
            "pdn",
            ".pdn",
            title="PDN",
            holds="games",
            write=".formats.pdn:write",
            reader=".formats.pdn:READER",
        ),
        Format(
            "position",
            ".fen",
            title="FEN",
            holds="positions",
            write=".formats.fen:write",
            reader=".formats.fen:READER",
        ),
    ],
    analyst=".analyst:ANALYST",
    face="face.js",
    styles="face.css",
    analysis_script="analysis.js",
    sprite="sprite.svg",
    picture="picture.svg",
    is_good_to_begin_with=True,
)
