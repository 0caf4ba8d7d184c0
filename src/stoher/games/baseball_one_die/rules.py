"""Baseball with one die."""

from stoher.engine import Faces, Text
from stoher.parts.diamond import (
    DOUBLE,
    HOME_RUN,
    OUT,
    SINGLE,
    TRIPLE,
    Bases,
    DiamondGame,
    Play,
    double_play,
    runs,
)
from stoher.parts.keeping import ordered
from stoher.parts.leads import (
    Lead,
)


def _runner_out(bases: Bases) -> int | None:
    if len(bases) == 1:
        return min(bases)
    return {(1, 2, 3): 1, (1, 2): 2, (1, 3): 1}.get(ordered(tuple(bases)))


PLAYS = [SINGLE, DOUBLE, TRIPLE, HOME_RUN, double_play(_runner_out), OUT]


class OneDieBaseball(DiamondGame):
    number = 27
    id = "baseball-one-die"
    name = Text("One-die baseball")
    aim = Text("One die sends your runners round the bases. Bring the most home in nine innings.")
    dice_shown = 1

    head_start = Lead(runs, (4, 9, 14))

    legend = tuple((str(face), play) for face, play in enumerate(PLAYS, start=1))

    def play_for(self, dice: Faces) -> Play:
        return PLAYS[dice[0] - 1]
