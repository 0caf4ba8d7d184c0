"""Questions about a turn or a game. They are answered by following every way that the throws can go."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, TypeVar

from stoher.ai.probability.means import mean_sum
from stoher.ai.probability.throws import hands
from stoher.engine import Faces, Text
from stoher.lab.one_throw import Label, mood_of, orders
from stoher.parts.dice_game import Mood

State = TypeVar("State", bound=Hashable)
# What a throw adds to the total, and the index of the next state, or `None` at the end.
Step = tuple[int, int | None]


class Band(NamedTuple):
    """A bar for the totals from `least` up to those of the next one."""

    label: Label
    least: int
    mood: Mood = "plain"


class Walk:
    """Throws that add up to a total.

    `step` is given a state and a sorted throw. It returns what that adds, which is never negative, and the
    next state, or `None` at the end. A throw that adds nothing may stay in its state, but no longer run of
    such throws may come back to it. `dice` says how many are thrown in a state.
    """

    def __init__(
        self,
        start: State,
        dice: int | Callable[[State], int],
        step: Callable[[State, Faces], tuple[int, State | None]],
    ) -> None:
        self.dice: list[int] = []  # By state.
        self.steps: list[list[Step]] = []  # By state, and then as `hands` has the throws.
        self._ways: list[Counter[Step]] = []
        states = [start]
        for state in states:
            count = dice if isinstance(dice, int) else dice(state)
            steps: list[Step] = []
            ways: Counter[Step] = Counter()
            for hand, times in zip(hands(count), orders(count), strict=True):
                gain, after = step(state, hand)
                if gain < 0:
                    raise ValueError(f"A throw must not take from the total, as {hand} does in {state!r}.")
                if after is not None and after not in states:
                    states.append(after)
                steps.append((gain, None if after is None else states.index(after)))
                ways[steps[-1]] += times
            self.dice.append(count)
            self.steps.append(steps)
            self._ways.append(ways)
        self._known: dict[tuple[int, int], Fraction] = {}

    def mean(self) -> float:
        def ways_on(state: int) -> list[tuple[float, float, int | None]]:
            ways = self._ways[state]
            return [(times / ways.total(), *step) for step, times in ways.items()]

        return mean_sum(0, ways_on)

    def at_least(self, total: int) -> Fraction:
        """The chance of this total or more."""
        for smaller in range(total):  # With those known, the recursion stays shallow.
            self._reaches(0, smaller)
        return self._reaches(0, total)

    def bands(self, leasts: Sequence[int], good: Container[int] = (), bad: Container[int] = ()) -> list[Band]:
        """Bands that begin at these totals, and are named by them."""

        def label(least: int, next_least: int | None) -> Label:
            if self.at_least(least + 1) == (self.at_least(next_least) if next_least else 0):
                return least
            return f"{least}–{next_least - 1}" if next_least else f"{least}+"

        return [
            Band(label(least, next_least), least, mood_of(least, good, bad))
            for least, next_least in zip(leasts, [*leasts[1:], None], strict=True)
        ]

    def _reaches(self, state: int | None, needed: int) -> Fraction:
        if needed <= 0 or state is None:
            return Fraction(needed <= 0)
        if (state, needed) not in self._known:
            # A throw that changes nothing is only made again, so the others share out its chance.
            ways = {step: times for step, times in self._ways[state].items() if step != (0, state)}
            reaching = (times * self._reaches(after, needed - gain) for (gain, after), times in ways.items())
            self._known[state, needed] = Fraction(sum(reaching)) / sum(ways.values())
        return self._known[state, needed]


class ManyThrows(NamedTuple):
    title: Text
    asks: Text
    walk: Walk
    bands: Sequence[Band]
    lesson: Text

    def chances(self) -> list[Fraction]:
        """Of each band."""
        reached = [self.walk.at_least(band.least) for band in self.bands]
        if reached[0] != 1:
            raise ValueError(f"The total can be less than that of the first band, {self.bands[0].least}.")
        return [this - later for this, later in pairwise([*reached, Fraction()])]
