"""No two seats at a table have the same name. The second gets a number: Eva, Eva (2)."""

import unicodedata
from collections.abc import Sequence
from itertools import count

from stoher.engine import Seat
from stoher.engine.names import LONGEST_NAME


def unique_names(names: Sequence[str | None], *, newest: Sequence[Seat] = ()) -> list[str | None]:
    """Of two equal names the later seat's gets the number. The `newest` seats count as coming last."""
    unique = list(names)
    given = {normalized(name) for name in names if name}
    taken: set[str] = set()
    for seat in sorted(range(len(names)), key=lambda seat: seat in newest):
        if name := names[seat]:
            if normalized(name) in taken:
                name = unique[seat] = _numbered(name, given | taken)
            taken.add(normalized(name))
    return unique


def normalized(name: str) -> str:
    """The name without what a reader overlooks: case, spacing, and letters that cannot be seen."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def _numbered(name: str, taken: set[str]) -> str:
    suffixes = (f" ({number})" for number in count(2))
    numbered = (name[: LONGEST_NAME - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in numbered if normalized(each) not in taken)
