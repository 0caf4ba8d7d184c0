"""The goal of cutting an outline in two."""

from collections.abc import Sequence
from dataclasses import dataclass

from stoher.engine import Counted, Text
from stoher.games.matchsticks.geometry import Segment, sides
from stoher.games.matchsticks.goals.goal import Figure, Goal, Verdict, crossed
from stoher.games.matchsticks.motions import fittings
from stoher.games.matchsticks.network import Network


@dataclass(frozen=True)
class Halves(Goal):
    frame: Sequence[Segment]

    def judge(self, figure: Figure) -> Verdict:
        network = Network(figure.matches)
        if network.crossings:
            return crossed(network.crossings[0])
        parts = network.regions()
        shown = [[part.corners for part in parts]]
        if len(parts) != 2:
            why = Counted("That makes {n} part, not 2.", "That makes {n} parts, not 2.", len(parts))
            return Verdict(False, why, shown)
        border = parts[0].pieces & parts[1].pieces
        added = [match for match in figure.matches if not match.is_among(self.frame)]
        if idle := [match for match in added if not network.pieces[match] <= border]:
            return Verdict(False, Text("Each new match must lie wholly between the two parts."), shown, idle)
        one, other = (sides(part.corners) for part in parts)
        if len(one) != len(other) or not any(fittings(one, other)):
            return Verdict(False, Text("That makes 2 parts, but not of the same shape and size."), shown)
        return Verdict(True, Text("That makes 2 parts of the same shape and size."), shown)

    def conditions(self) -> Sequence[Text]:
        return [Text("Each new match must lie wholly between the parts, and not across another.")]
