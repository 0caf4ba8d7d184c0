"""Going to Boston: the three kept dice are added."""

from stoher.engine import Faces, Text
from stoher.parts.keep_highest import KeepHighestGame, points_ahead


class GoingToBoston(KeepHighestGame):
    number = 39
    id = "going-to-boston"
    name = Text("Going to Boston")
    aim = Text("Keep the highest die from each of three throws. The biggest sum wins the round.")
    other_names = ("Yankee grab", "Newmarket")

    head_start = points_ahead(2, 4, 7)

    def total(self, kept: Faces) -> int:
        return sum(kept)
