"""Peg solitaire."""

from stoher.games.peg_solitaire.rules import PegSolitaire
from stoher.registry import Description, PrintedBoard

GAME = Description(
    __name__,
    PegSolitaire,
    age=7,
    player=".player:PLAYER",
    prepared_levels=["easy", "medium", "hard", "best"],
    explains_forced_moves=True,
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    face="face.js",
    styles="face.css",
    picture="picture.svg",
    printed_boards=[PrintedBoard()],
)
