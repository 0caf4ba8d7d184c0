"""Backgammon."""

from stoher.engine import Text
from stoher.games.backgammon.rules import Backgammon
from stoher.registry import Description, Format, PrintedBoard, UsualClock

GAME = Description(
    __name__,
    Backgammon,
    age=8,
    player=".player:PLAYER",
    prepared_levels=["easy", "medium", "hard", "best"],
    player_note=".player:note",
    odds=".odds:odds",
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    formats=[
        Format(
            "mat",
            ".mat",
            title=".mat",
            holds="matches",
            write=".formats.mat_writing:write",
            write_many=".formats.mat_writing:write_many",
            reader=".formats.mat_reading:READER",
        ),
        Format(
            "position",
            ".fen",
            title=Text("position IDs"),
            holds="positions",
            write=".formats.positions:write",
            write_many=".formats.positions:write_many",
            reader=".formats.positions:READER",
        ),
        Format(
            "gnubg",
            ".gnubg",
            title="GNU Backgammon ID",
            holds="positions",
            write=".formats.positions:write_gnubg_id",
        ),
        Format("xgid", ".xgid", title="XGID", holds="positions", write=".formats.positions:write_xgid"),
    ],
    usual_clocks=[UsualClock(2, delay=10), *(UsualClock(minutes, delay=12) for minutes in (6, 10, 14))],
    analyst=".analyst:ANALYST",
    face="face.js",
    styles="face.css",
    analysis_script="analysis.js",
    picture="picture.svg",
    printed_boards=[
        PrintedBoard(caption=Text("left half"), part="left"),
        PrintedBoard(caption=Text("right half"), part="right"),
    ],
)
