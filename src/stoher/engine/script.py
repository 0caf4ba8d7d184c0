"""The building blocks of a game's rules.

A game is a generator. It yields a `Choice` when a player must decide, a `Throw` when it needs dice, and an
`Event` to report what happened. The match sends back the answers, so the rules never draw a random number and
never need to know whether a person or the computer is playing.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from stoher.engine.text import TaggedText, Text

Seat: TypeAlias = int
Faces: TypeAlias = tuple[int, ...]

ROLL = "roll"
CONCEDE = "concede"


@dataclass(slots=True)
class Choice:
    """A seat must pick one of these actions. It need not be that seat's turn."""

    seat: Seat
    actions: Sequence[str]
    prompt: Text


@dataclass(slots=True)
class Throw:
    dice: int


class Event(Text):
    """Something that happened. The page picks an animation by its `kind`.

    It may carry values that its wording does not use, such as the path of a piece, for that animation.
    """

    __slots__ = ("kind",)

    def __init__(self, kind: str, key: str, /, **values: Any) -> None:
        self.kind = kind
        self.key = key
        self.values = values


class Prompt(TaggedText):
    """A choice's prompt with ids, by which a tip recognises it whatever its wording."""

    __slots__ = ("ids",)

    def __init__(self, wording: Text, *ids: str) -> None:
        super().__init__(wording)
        self.ids = ids


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a match ended. Nobody wins a draw."""

    winners: Sequence[Seat]
    why: Text


@dataclass(frozen=True, slots=True)
class Concession:
    """A way to give up one game of a longer match.

    Its action begins with `CONCEDE`, which the game must list in `import_only_actions`.
    """

    action: str
    label: Text


T = TypeVar("T")
Script: TypeAlias = Generator[Choice | Throw | Event, Any, T]


def choose(seat: Seat, actions: Sequence[str], prompt: Text) -> Script[str]:
    action: str = yield Choice(seat, actions, prompt)
    return action


def throw(dice: int) -> Script[Faces]:
    """Throw the dice, as a part of the action that was just chosen."""
    faces: Faces = yield Throw(dice)
    return faces


def roll(seat: Seat, dice: int, prompt: Text) -> Script[Faces]:
    """Wait until the player chooses `roll`, which is the only action offered, and then throw."""
    yield Choice(seat, (ROLL,), prompt)
    return (yield from throw(dice))
