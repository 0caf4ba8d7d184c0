"""What a game in another package is written with. `docs/adding-a-game.md` is the tutorial."""

from stoher.ai import ANY, Advice, Level, Player
from stoher.engine import (
    ROLL,
    Choice,
    Counted,
    Event,
    Faces,
    Flag,
    Game,
    HeadStart,
    Number,
    OneOf,
    Outcome,
    Preset,
    Prompt,
    Script,
    Seat,
    Text,
    Upgrade,
    View,
    choose,
    roll,
    throw,
)
from stoher.parts.dice_game import DiceGame
from stoher.parts.keeping import STAND, every_keep
from stoher.parts.turns import RoundTheTable
from stoher.registry import Description

__all__ = [
    "ANY",
    "ROLL",
    "STAND",
    "Advice",
    "Choice",
    "Counted",
    "Description",
    "DiceGame",
    "Event",
    "Faces",
    "Flag",
    "Game",
    "HeadStart",
    "Level",
    "Number",
    "OneOf",
    "Outcome",
    "Player",
    "Preset",
    "Prompt",
    "RoundTheTable",
    "Script",
    "Seat",
    "Text",
    "Upgrade",
    "View",
    "choose",
    "every_keep",
    "roll",
    "throw",
]
