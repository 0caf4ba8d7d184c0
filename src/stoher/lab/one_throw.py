"""Questions about one throw. They are answered by counting."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias, TypeVar

from stoher.ai.probability.throws import hands, throws_of
from stoher.engine import Faces, Text
from stoher.parts.dice_game import Mood

Label: TypeAlias = Text | str | int
Kind = TypeVar("Kind")


class Bar(NamedTuple):
    label: Label
    counts: Callable[[Faces], object]  # Whether a throw counts for it. The dice are sorted.
    mood: Mood = "plain"


class OneThrow(NamedTuple):
    """A throw may count for several bars, or for none."""

    title: Text
    asks: Text
    dice: int
    bars: Sequence[Bar]
    lesson: Text


def numbers(
    dice: int, result: Callable[[Faces], int], good: Container[int] = (), bad: Container[int] = ()
) -> list[Bar]:
    """A bar for each number that a throw can give."""
    result = cache(result)
    return kinds(result, {number: number for number in sorted(set(map(result, hands(dice))))}, good, bad)


def kinds(
    result: Callable[[Faces], Kind],
    labels: Mapping[Kind, Label],
    good: Container[Kind] = (),
    bad: Container[Kind] = (),
) -> list[Bar]:
    """A bar for each result that has a label."""
    known = cache(result)

    def bar(kind: Kind) -> Bar:
        return Bar(labels[kind], lambda dice: known(dice) == kind, mood_of(kind, good, bad))

    return list(map(bar, labels))


def mood_of(result: Kind, good: Container[Kind], bad: Container[Kind]) -> Mood:
    return "good" if result in good else "bad" if result in bad else "plain"


@cache
def orders(dice: int) -> Sequence[int]:
    """For each of the `hands`, the number of orders in which its dice can fall."""
    return [round(chance * 6**dice) for chance in throws_of(dice).values()]
