"""Runs inside GNU Backgammon, for `backgammon_analysis.py`. It analyses `match.mat` in its usual way, at
2 plies, and writes `analysis.json`.
"""

import json
from pathlib import Path
from typing import Any

import gnubg


def normalise(game: dict[str, Any], length: int) -> None:
    """In a match, a cube decision comes in chances of winning it. Turn those into equities."""
    info, value = game["info"], 1
    score = info["score-X"], info["score-O"]
    for record in game["game"]:
        analysis = record.get("analysis", {})
        for name in analysis.keys() & {"nd-cubeful-eq", "dt-cubeful-eq"}:
            cube = gnubg.cubeinfo(value, -1, "XO".index(record["player"]), length, score, 0, 0)
            analysis[name] = gnubg.mwc2eq(analysis[name], cube)
        value *= 2 if record["action"] == "take" else 1


for command in ("set jacoby off", "set beavers 0", "import mat match.mat", "analyse match"):
    gnubg.command(command)
match = gnubg.match(analysis=1, boards=0, statistics=1)
if length := match["match-info"]["match-length"]:
    for game in match["games"]:
        normalise(game, length)
Path("analysis.json").write_text(json.dumps(match), encoding="utf-8")
