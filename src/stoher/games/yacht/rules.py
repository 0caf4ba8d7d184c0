"""Yacht: twelve turns, twelve boxes."""

from stoher.engine import Faces, Text
from stoher.parts.amounts import points
from stoher.parts.keeping import groups
from stoher.parts.leads import (
    Lead,
)
from stoher.parts.score_sheet import CHANCE, FACE_BOXES, Box, ScoreSheetGame


def straight(label: Text, run: Faces) -> Box:
    return Box(label, Text("exactly these dice: 30"), run, lambda dice: 30 if dice == run else 0)


def full_house(dice: Faces) -> int:
    return sum(dice) if groups(dice) == [3, 2] else 0


def four_of_a_kind(dice: Faces) -> int:
    return 4 * dice[2] if groups(dice)[0] >= 4 else 0  # The middle die is always one of the four.


def yacht(dice: Faces) -> int:
    return 50 if groups(dice) == [5] else 0


BOXES = {
    **FACE_BOXES,
    "small_straight": straight(Text("Small straight"), (1, 2, 3, 4, 5)),
    "large_straight": straight(Text("Large straight"), (2, 3, 4, 5, 6)),
    "full_house": Box(Text("Full house"), Text("three and two: their sum"), (3, 3, 3, 5, 5), full_house),
    "four_of_a_kind": Box(Text("Four of a kind"), Text("the sum of the four"), (4, 4, 4, 4), four_of_a_kind),
    "chance": CHANCE,
    "yacht": Box(Text("Yacht"), Text("five alike: 50"), (6, 6, 6, 6, 6), yacht),
}


class Yacht(ScoreSheetGame):
    number = 21
    id = "yacht"
    name = Text("Yacht")
    aim = Text("Throw five dice up to three times a turn, and fill your sheet with the most points.")
    other_names = ("Yahtzee", "Yatzy")

    boxes = BOXES
    head_start = Lead(points, (12, 25, 40))
