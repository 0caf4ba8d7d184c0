"""The odds lab."""

from stoher.engine import Text
from stoher.games.baseball_one_die.rules import OneDieBaseball
from stoher.lab import Lab, common


def lab() -> Lab:
    lesson = Text(
        "Every face is as likely as any other, so a home run is as common as a single. Four "
        "faces of six are hits: that is why the scores are so high."
    )
    return Lab([common.plays(OneDieBaseball, lesson), common.inning(OneDieBaseball, 15)])
