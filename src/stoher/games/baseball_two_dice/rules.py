"""Baseball with two dice."""

from itertools import count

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
    advanced,
    double_play,
    runs,
)
from stoher.parts.leads import (
    Lead,
)


def _walk(bases: Bases) -> tuple[Bases, int]:
    """Only forced runners advance, which comes to filling the first free base."""
    return bases | {next(base for base in count(1) if base not in bases)}, 0


WALK = Play(Text("A walk"), _walk)
PLAYS = {
    (2, 12): HOME_RUN,
    (3,): TRIPLE,
    (11,): DOUBLE,
    (4, 10): SINGLE,
    (5,): Play(Text("Out, but runners advance"), lambda bases: (advanced(bases, 1), 1)),
    (6, 8, 9): OUT,
    (7,): double_play(max),
}


class TwoDiceBaseball(DiamondGame):
    number = 28
    id = "baseball-two-dice"
    name = Text("Two-dice baseball")
    aim = Text("With two dice, hits are rare and every run counts. Bring the most home in nine innings.")
    dice_shown = 2

    head_start = Lead(runs, (1, 3, 4))

    legend = (*((", ".join(map(str, totals)), play) for totals, play in PLAYS.items()), ("4+4", WALK))

    def play_for(self, dice: Faces) -> Play:
        return WALK if dice == (4, 4) else next(play for totals, play in PLAYS.items() if sum(dice) in totals)
