"""Rounds in which each player makes one hand in turn, the highest wins, and a tie is played again.

For two this is exact. With more, each later player is taken to aim only at beating the best hand so far.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from stoher.ai.probability.estimates import Values

NO_HAND = -1
# Gives a turn's value, given the value of ending it with each rank.
Turn: TypeAlias = Callable[[Values], Values]


class Showdown:
    def __init__(self, ranks: int, best_play: Turn, best_reply: Turn | None = None) -> None:
        """`best_reply` is for a second player whose turn is unlike the first's, as with a head start."""
        best_reply = best_reply or best_play
        self._ranks = np.arange(ranks)
        self.first_wins, before = 0.5, 0.0
        while abs(self.first_wins - before) > 1e-10:
            self.holds = 1 - best_reply(self._against(self._ranks[:, None] - self._ranks))
            self.first_wins, before = float(best_play(self.holds)), self.first_wins

    def to_be_highest(self, best: int, to_come: Sequence["Showdown"]) -> Values:
        """The chance of winning with each rank, given the best so far.

        This is the showdown in which the mover replies to the first player. `to_come` has one for each
        player who is still to reply to the mover.
        """
        holds = np.prod([each.holds for each in to_come], axis=0)
        return np.asarray(self._against(self._ranks - best) * holds)

    def not_to_be_lowest(self, worst: int, to_come: Sequence["Showdown"]) -> Values:
        is_beaten = np.prod([1 - each.holds for each in to_come], axis=0)
        return np.asarray(1 - (1 - self._against(self._ranks - worst)) * is_beaten)

    def _against(self, lead: NDArray[np.int64]) -> Values:
        return np.where(lead == 0, 1 - self.first_wins, lead > 0)
