"""Going to Boston."""

from stoher.games.going_to_boston.rules import GoingToBoston
from stoher.registry import Description

GAME = Description(
    __name__,
    GoingToBoston,
    age=7,
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["keep_highest", "stakes"],
    face="face.js",
    picture="picture.svg",
)
