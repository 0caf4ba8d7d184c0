"""Yacht for one, with the day's dice."""

from hashlib import blake2b

from stoher.engine import Day, Faces, Outcome, Script, Text
from stoher.games.yacht.rules import Yacht
from stoher.parts.score_sheet import DICE, THROWS


def row_of_faces(date: str, turn: int, throw: int) -> Faces:
    """Turns and throws count from 0. Records hold these faces, so they must never change."""
    number = int.from_bytes(blake2b(f"{date} {turn} {throw}".encode()).digest())
    return tuple(number // 6**die % 6 + 1 for die in range(DICE))


class DailyYacht(Yacht):
    """Each throw of each turn has its own row of five faces, and takes as many as it needs from the left.

    So nothing that a player keeps, or leaves unthrown, changes any later throw.
    """

    number = 0
    id = "daily-yacht"
    name = Text("Daily Yacht")
    aim = Text("Everybody gets the same dice today. Fill your sheet, and then see what perfect play scores.")
    player_counts = range(1, 2)
    minutes = 10

    date = Day()

    def play(self) -> Script[Outcome]:
        yield DailyYacht.date.announced(self.date)
        return (yield from super().play())

    def fixed_faces(self, count: int) -> Faces:
        return row_of_faces(self.date, len(self.sheets[0]), THROWS - self.throws_left)[:count]

    def without_the_date(self) -> Yacht:
        """The same position in ordinary Yacht, from which the coming throws cannot be told."""
        ordinary = Yacht(self.players, {})
        vars(ordinary).update({name: getattr(self, name) for name in vars(ordinary)})
        return ordinary
