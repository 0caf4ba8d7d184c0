"""The odds lab."""

from functools import partial

import numpy as np

from stoher.ai.coach.numbers import decimal
from stoher.ai.probability.estimates import Values
from stoher.engine import Faces, Text
from stoher.games.pig.player import BREAK_EVEN
from stoher.games.pig.rules import Pig
from stoher.games.pig.solution import STARTER, chances
from stoher.lab import Lab, ManyThrows, OneThrow, Trial, Walk, numbers, played, titles
from stoher.parts.amounts import points

TARGET = Pig.target.default
STAKES = TARGET + 6  # Nobody has more at stake than this.


def lab() -> Lab:
    turn = Walk(0, 1, _step)
    return Lab(
        [
            OneThrow(
                titles.TWO_THROWS,
                Text("You throw twice and then bank, but a 1 loses everything. What do you bank?"),
                2,
                numbers(2, _after_two, bad=[0]),
                Text(
                    "Both throws are safe in 5 × 5 ways. The other 11 have a 1 in them, so 0 is the "
                    "likeliest result of all."
                ),
            ),
            OneThrow(
                Text("Once more?"),
                Text(
                    "You have {stake} at stake, and throw once more. What do you have then?", stake=BREAK_EVEN
                ),
                1,
                numbers(1, partial(_at_stake, BREAK_EVEN), good=range(1, STAKES), bad=[0]),
                Text(
                    "Five faces win 2 + 3 + 4 + 5 + 6 = 20 between them, and the sixth loses 20. With "
                    "less at stake a throw pays, and with more it does not."
                ),
            ),
            ManyThrows(
                titles.WHOLE_TURN,
                Text("You throw until you have {stake} or more. What do you bank?", stake=BREAK_EVEN),
                turn,
                turn.bands([0, *range(BREAK_EVEN, BREAK_EVEN + 6)], good=range(1, STAKES), bad=[0]),
                Text(
                    "Most turns bring nothing. Even so the average is {mean}, and no other rule gives more.",
                    mean=decimal(turn.mean(), 2),
                ),
            ),
        ],
        [
            Trial(
                Text(
                    "You play a perfect player up to {target}, and draw lots to start. You always bank "
                    "enough to win. What is your chance?",
                    target=TARGET,
                ),
                lambda enough: Text("Bank at {points}.", points=points(enough)),
                _against_perfect_play(range(2, 51)),
                0.5,
                Text(
                    "No fixed number wins half the games. Perfect play looks at the score too: it dares "
                    "more when behind, and less when ahead."
                ),
                is_a_chance=True,
                first=BREAK_EVEN,
            )
        ],
    )


def _at_stake(before: int, dice: Faces) -> int:
    game = Pig(2, {})
    game.thrown = [before]
    played(game.turn(0), dice)
    return game.at_stake


def _after_two(dice: Faces) -> int:
    first = _at_stake(0, dice[:1])
    return first and _at_stake(first, dice[1:])


def _step(stake: int, dice: Faces) -> tuple[int, int | None]:
    after = _at_stake(stake, dice)
    return (0, after) if 0 < after < BREAK_EVEN else (after, None)


def _against_perfect_play(enoughs: range) -> dict[int, float]:
    """Tables are indexed by the points that we need, and then by those that the perfect player needs."""
    stakes, theirs = np.arange(STAKES), _banked(_perfect_holds())
    # The chance with us to throw, and with them, for each rule. Whoever needs 0 has won.
    we_throw, they_throw = np.zeros((2, TARGET + 1, TARGET + 1, len(enoughs)))
    they_throw[0] = 1
    for own in range(1, TARGET + 1):
        ours = _banked((stakes[:, None] >= np.minimum(enoughs, own)).astype(float))
        we_gain = np.einsum("sr,sor->or", ours[1:], they_throw[np.maximum(own - stakes[1:], 0)])
        for other in range(1, TARGET + 1):
            they_gain = theirs[1:, own, other] @ we_throw[own, np.maximum(other - stakes[1:], 0)]
            # A 1 passes the die and changes nothing, so each of the two chances rests on the other.
            we_fail, they_fail = ours[0], theirs[0, own, other]
            we_throw[own, other] = (we_gain[other] + we_fail * they_gain) / (1 - we_fail * they_fail)
            they_throw[own, other] = they_gain + they_fail * we_throw[own, other]
    return dict(zip(enoughs, (we_throw[-1, -1] + they_throw[-1, -1]) / 2, strict=True))


def _perfect_holds() -> Values:
    """Whether the perfect player banks: by the sum at stake, our need and theirs."""
    own, other = np.indices((TARGET + 1, TARGET + 1))
    table = chances(False)[STARTER]
    values, holds = np.ones((2, STAKES + 6, TARGET + 1, TARGET + 1))
    for stake in reversed(range(STAKES)):
        banking = np.where(stake >= other, 1, 1 - table[own, np.maximum(other - stake, 0)])
        throwing = (1 - table[own, other] + values[stake + 2 : stake + 7].sum(axis=0)) / 6
        holds[stake], values[stake] = (banking >= throwing) * (stake > 0), np.maximum(banking, throwing)
    return np.asarray(holds[:STAKES])


def _banked(holds: Values) -> Values:
    """The chance of banking each sum in a turn, given whether each would be banked. A 1 banks 0."""
    reached = np.zeros(holds.shape)
    reached[0] = 1
    for stake in range(STAKES):
        reached[stake + 2 : stake + 7] += reached[stake] * (1 - holds[stake]) / 6
    banked = reached * holds
    banked[0] = 1 - banked.sum(axis=0)
    return banked
