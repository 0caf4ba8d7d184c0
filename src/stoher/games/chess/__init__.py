"""Chess."""

from typing import TYPE_CHECKING

from stoher.games.chess.rules import Chess
from stoher.registry import Description, Format, PrintedBoard

if TYPE_CHECKING:
    from stoher.ai import Level

# On the scale of Stockfish's `UCI_Elo`. `docs/levels.md` has the measurements.
RATINGS: "dict[Level, int]" = {"easy": 400, "medium": 1800, "hard": 1900, "best": 2500}

GAME = Description(
    __name__,
    Chess,
    age=7,
    player=".player:PLAYER",
    prepared_levels=["medium", "hard", "best"],
    other_opponents=".stockfish:OPPONENTS",
    ratings=RATINGS,
    drawing=".drawing:draw",
    encoding=".encoding:ENCODING",
    formats=[
        Format(
            "pgn",
            ".pgn",
            title="PGN",
            holds="games",
            write=".formats.pgn:write",
            reader=".formats.pgn:READER",
        ),
        Format(
            "position",
            ".fen",
            title="FEN",
            holds="positions",
            write=".formats.fen:write",
            reader=".formats.fen:READER",
            other_suffixes=[".epd"],
        ),
    ],
    analyst=".analyst:ANALYST",
    face="face.js",
    styles="face.css",
    analysis_script="analysis.js",
    sprite="sprite.svg",
    picture="picture.svg",
    template_helpers=".pieces",
    printed_boards=[PrintedBoard()],
)
