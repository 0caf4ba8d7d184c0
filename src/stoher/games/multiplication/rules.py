"""Multiplication: the first two kept dice are added, and the third multiplies them."""

from stoher.engine import Faces, Text
from stoher.parts.keep_highest import KeepHighestGame, points_ahead


class Multiplication(KeepHighestGame):
    number = 40
    id = "multiplication"
    name = Text("Multiplication")
    aim = Text(
        "Keep the highest die from each of three throws. Add the first two, and multiply by the third."
    )

    head_start = points_ahead(16, 35, 56)

    def total(self, kept: Faces) -> int:
        return (kept[0] + kept[1]) * kept[2]
