"""Yacht, and its daily game."""

from dataclasses import replace

from stoher.games.yacht.daily import DailyYacht
from stoher.games.yacht.rules import Yacht
from stoher.registry import Description

_YACHT = Description(
    __name__,
    Yacht,
    age=8,
    player=".player:PLAYER",
    prepared_levels=["best"],
    odds=".odds:odds",
    lab=".lab:lab",
    drawing=".drawing:draw",
    shared_tips=["score_sheet"],
    face="face.js",
    picture="picture.svg",
    printed_sheet=Yacht.printed_sheet,
)
GAME = [
    _YACHT,
    replace(_YACHT, rules=DailyYacht, is_daily=True, player=".player:DAILY_PLAYER", printed_sheet=None),
]
