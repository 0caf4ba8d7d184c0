"""Nine men’s morris."""

from stoher.games.morris.rules import Morris
from stoher.registry import Description, PrintedBoard

GAME = Description(
    __name__,
    Morris,
    age=7,
    player=".player:PLAYER",
    prepared_levels=["medium", "hard", "best"],
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    analyst=".analyst:ANALYST",
    face="face.js",
    styles="face.css",
    analysis_script="analysis.js",
    picture="picture.svg",
    printed_boards=[PrintedBoard()],
    is_good_to_begin_with=True,
)
