"""One-die baseball."""

from stoher.games.baseball_one_die.rules import OneDieBaseball
from stoher.registry import Description

GAME = Description(
    __name__,
    OneDieBaseball,
    age=7,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["diamond"],
    face="face.js",
    picture="picture.svg",
)
