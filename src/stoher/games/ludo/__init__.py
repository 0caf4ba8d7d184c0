"""Ludo."""

from stoher.games.ludo.position import BOARDS
from stoher.games.ludo.rules import Ludo
from stoher.registry import Description, PrintedBoard

GAME = Description(
    __name__,
    Ludo,
    age=4,
    player=".player:PLAYER",
    prepared_levels=["easy", "medium", "hard", "best"],
    odds=".odds:odds",
    drawing=".drawing:draw",
    drawing_rows=36,
    encoding=".encoding:ENCODING",
    face="face.js",
    styles="face.css",
    picture="picture.svg",
    printed_boards=[PrintedBoard({"board": board}) for board in BOARDS],
    is_good_to_begin_with=True,
)
