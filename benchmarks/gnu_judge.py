"""Runs inside GNU Backgammon, for `backgammon.py`. It reads decisions from one file, and writes to another
what each action that was chosen gives away, at 2 plies with the cube, in units of the cube's value.
"""

import json
import os
from pathlib import Path
from typing import Any

import gnubg

# Besides the chosen plays, so many are studied, if at a glance they are within this much of the best.
SHORTLIST, MARGIN = 10, 0.2


def equities(decision: dict[str, Any], board: list[list[int]], thrower: int, plies: int) -> list[float]:
    """With the best use of the cube, with no double, with a double taken, and with one dropped."""
    value, owner, *match = decision["cube"]
    cube = gnubg.cubeinfo(value, owner, thrower, match[0], tuple(match[1]), match[2], 0)
    cube.update(jacoby=0, beavers=0)
    return list(gnubg.cfevaluate(board, cube, gnubg.evalcontext(1, plies, 1, 1, 0.0))[:4])


def of_plays(decision: dict[str, Any]) -> dict[str, float]:
    def equity(play: str, plies: int) -> float:
        return -equities(decision, decision["plays"][play], 1 - decision["mover"], plies)[0]

    glances = {play: equity(play, 0) for play in decision["plays"]}
    close = [play for play in glances if glances[play] >= max(glances.values()) - MARGIN]
    shortlist = sorted(close, key=lambda play: -glances[play])[:SHORTLIST]
    return {play: equity(play, 2) for play in {*shortlist, *decision["chosen"]}}


def of_the_cube(decision: dict[str, Any]) -> dict[str, float]:
    _, held, taken, dropped = equities(decision, decision["board"], decision["mover"], 2)
    if decision["doubling"]:
        return {"take": -taken, "drop": -dropped}
    return {"roll": held, "double": min(taken, dropped)}


def losses(decision: dict[str, Any]) -> list[float]:
    worths = of_plays(decision) if decision["plays"] else of_the_cube(decision)
    return [max(worths.values()) - worths[action] for action in decision["chosen"]]


decisions = json.loads(Path(os.environ["DECISIONS"]).read_text(encoding="utf-8"))
Path(os.environ["LOSSES"]).write_text(
    json.dumps([losses(decision) for decision in decisions]), encoding="utf-8"
)
