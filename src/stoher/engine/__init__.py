"""What a game is, and the match that runs one. Nothing here knows any particular game."""

from stoher.engine.conditions import OnlyIf
from stoher.engine.days import Day
from stoher.engine.dice import Dice
from stoher.engine.errors import BadOption, IllegalAction, OutOfDice, Refusal, quoted
from stoher.engine.game import Game, View
from stoher.engine.match import Match
from stoher.engine.options import Flag, HeadStart, Number, OneOf, Option, OptionalNumber, Starter, Written
from stoher.engine.presets import Preset
from stoher.engine.revisions import Upgrade
from stoher.engine.script import (
    CONCEDE,
    ROLL,
    Choice,
    Concession,
    Event,
    Faces,
    Outcome,
    Prompt,
    Script,
    Seat,
    choose,
    roll,
    throw,
)
from stoher.engine.step import Step
from stoher.engine.text import Counted, Speaker, Text

__all__ = [
    "CONCEDE",
    "ROLL",
    "BadOption",
    "Choice",
    "Concession",
    "Counted",
    "Day",
    "Dice",
    "Event",
    "Faces",
    "Flag",
    "Game",
    "HeadStart",
    "IllegalAction",
    "Match",
    "Number",
    "OneOf",
    "OnlyIf",
    "Option",
    "OptionalNumber",
    "OutOfDice",
    "Outcome",
    "Preset",
    "Prompt",
    "Refusal",
    "Script",
    "Seat",
    "Speaker",
    "Starter",
    "Step",
    "Text",
    "Upgrade",
    "View",
    "Written",
    "choose",
    "quoted",
    "roll",
    "throw",
]
