"""Ship, captain and crew."""

from stoher.games.ship_captain_crew.rules import ShipCaptainCrew
from stoher.registry import Description

GAME = Description(
    __name__,
    ShipCaptainCrew,
    age=6,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    face="face.js",
    picture="picture.svg",
)
