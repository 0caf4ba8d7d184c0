"""The base of board games whose moves are written down and numbered, as on a score sheet at a club."""

from collections.abc import Mapping

from stoher.engine import Text, View
from stoher.parts.position_game import Move, PositionGame


def move_number(ply: int) -> str:
    """Plies count from 0. The second player's move has three dots."""
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"


class NotatedGame(PositionGame[Move]):
    """A ply is one player's turn. `make` adds it to `notation`, and tells of it in one event of kind "move".

    Plies count from 0, and two share a number: ply 0 is "1." and ply 1 is "1...".
    """

    first_ply = 0  # A position that is set up may begin later.
    opening_name: Text | None = None

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        self.notation: list[str] = []
        super().__init__(players, options)

    @property
    def ply(self) -> int:
        """The one that is being played."""
        return self.first_ply + len(self.notation)

    def letters(self) -> Mapping[str, Text | str]:
        """The capital letters of the notation that differ between languages."""
        return {}

    def material_lead(self) -> list[float]:
        """The difference in score for the seat that is ahead, and 0 for the other.

        It is below 0 where the aim is to lose pieces.
        """
        scores, standing = self.scores(), self.standing()
        return [
            scores[seat] - scores[1 - seat] if standing[seat] > standing[1 - seat] else 0
            for seat in self.seats
        ]

    def notated_view(self) -> View:
        """The fields that its `view` must have."""
        return {
            # Its readers translate the letters. Doing it here would get slower with every move.
            "notation": self.notation,
            "letters": self.letters(),
            "first_ply": self.first_ply,
            "opening_name": self.opening_name,
            "material_lead": self.material_lead(),
        }
