"""What the size of a stake does to the chance of doubling a pile."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from stoher.engine import Text
from stoher.lab import Trial
from stoher.parts.amounts import counters
from stoher.parts.stakes import LIMIT

PILE, GOAL = 20, 40
STAKES = range(1, LIMIT.default + 1)

_POOR = Text(
    "The odds are against you, and every further bet gives them time to tell. So a few "
    "large stakes do best, though not betting at all is better still."
)
_GOOD = Text(
    "The odds are on your side, so give them time to tell: many small stakes are almost sure to get there."
)
_FAIR = Text(
    "The line is flat. No way of staking can beat a fair bet: large stakes only make the end come sooner."
)


def doubling(
    who: Text,
    wins: float,
    loses: float,
    winnings: Callable[[int], int] = lambda stake: stake,
    lesson: Text | None = None,
) -> Trial:
    """`who` is a sentence that says which bet is made. It has these chances, and is otherwise returned."""
    share = wins / (wins + loses)
    gains = np.array([0, *map(winnings, STAKES)])
    piles = np.arange(1, GOAL)
    # By stake and then by pile.
    allowed = np.minimum(np.array(STAKES)[:, None], np.minimum(piles, GOAL - piles))

    def chances(stakes: NDArray[np.int64]) -> NDArray[np.float64]:
        """From each pile, when each has its own stake."""
        equations = np.eye(GOAL + 1)
        equations[piles, piles + gains[stakes]] -= share
        equations[piles, piles - stakes] -= 1 - share
        return np.asarray(np.linalg.solve(equations, np.eye(GOAL + 1)[GOAL]))

    best = chances(allowed[0])
    while True:  # Improve the stakes until no pile gains by another.
        outlooks = share * best[piles + gains[allowed]] + (1 - share) * best[piles - allowed]
        if (outlooks.max(axis=0) - best[piles]).max() < 1e-12:
            break
        best = chances(allowed[outlooks.argmax(axis=0), piles - 1])
    return Trial(
        Text(
            "{who} You have {pile} counters, and bet until you have {goal} or none, never staking "
            "more than you have or need. What is your chance of getting there?",
            who=who,
            pile=PILE,
            goal=GOAL,
        ),
        lambda stake: Text("Always stake {amount}.", amount=counters(stake)),
        {stake: chances(stakes)[PILE] for stake, stakes in zip(STAKES, allowed, strict=True)},
        best[PILE],
        lesson or (_FAIR if abs(share - 0.5) < 1e-9 else _GOOD if share > 0.5 else _POOR),
        is_a_chance=True,
        first=STAKES[-1] // 2,
    )
