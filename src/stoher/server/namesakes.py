"""No two seats at a table bear the same name. A namesake gets a number: Eva, Eva (2)."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from stoher.engine import Seat
from stoher.engine.names import LONGEST_NAME


def told_apart(names: Sequence[str | None], *, yielding: Sequence[Seat] = ()) -> list[str | None]:
    """Of two namesakes the later seat gets the number, unless the earlier is among those `yielding`."""
    distinct = list(names)
    wished = {_likeness(name) for name in names if name}
    taken: set[str] = set()
    for seat in sorted(range(len(names)), key=lambda seat: seat in yielding):
        if name := names[seat]:
            if _likeness(name) in taken:
                name = distinct[seat] = _numbered(name, wished | taken)
            taken.add(_likeness(name))
    return distinct


def _likeness(name: str) -> str:
    """The name without what a reader overlooks: case, spacing, and letters that cannot be seen."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def _numbered(name: str, taken: set[str]) -> str:
    suffixes = (f" ({number})" for number in count(2))
    numbered = (name[: LONGEST_NAME - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in numbered if _likeness(each) not in taken)
