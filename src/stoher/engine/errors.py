"""Refusals: errors that are meant for people, and so can be told in their language."""

import reprlib

from stoher.engine.text import Text

_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 60


class Refusal(ValueError):
    """Something asked for cannot be done, and nothing has changed. `str()` gives the English."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class IllegalAction(Refusal):
    """The rules do not allow this now."""


class OutOfDice(Refusal):
    """A throw needs more faces than the match was given."""

    def __init__(self, reason: Text, needed: int = 0) -> None:
        super().__init__(reason)
        self.needed = needed


def quoted(value: object) -> str:
    """Somebody's input, made short and printable enough to be repeated in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"  # Python refuses to print the longest integers.
    return _brief.repr(value)
