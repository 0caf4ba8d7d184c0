"""Chinese checkers."""

from stoher.games.chinese_checkers.rules import ChineseCheckers
from stoher.registry import Description, PrintedBoard

GAME = Description(
    __name__,
    ChineseCheckers,
    age=6,
    player=".player:PLAYER",
    prepared_levels=["easy", "medium", "hard", "best"],
    drawing=".drawing:draw",
    drawing_rows=35,
    encoding=".encoding:ENCODING",
    face="face.js",
    styles="face.css",
    picture="picture.svg",
    printed_boards=[PrintedBoard()],
)
