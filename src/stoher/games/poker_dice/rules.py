"""Poker dice: thirteen boxes, and nothing else."""

from stoher.engine import Text
from stoher.parts.amounts import points
from stoher.parts.leads import Lead
from stoher.parts.poker_boxes import POKER_BOXES
from stoher.parts.score_sheet import ScoreSheetGame


class PokerDice(ScoreSheetGame):
    number = 45
    id = "poker-dice"
    name = Text("Poker dice")
    aim = Text("Fill thirteen boxes with the best poker hands that five dice can make.")
    other_names = ("Pokerová kostka",)

    boxes = POKER_BOXES
    head_start = Lead(points, (12, 24, 38))
