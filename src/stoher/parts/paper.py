"""Score sheets on paper, and on the score pad."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from stoher.engine import Faces, Text


class Row(NamedTuple):
    label: Text | str | int
    rule: Text | str = ""
    example: Faces = ()
    usual: Sequence[int] = ()  # The points that it can have, if they are few.
    # For a row that the pad works out: its points, from the total of the rows above.
    follows: Callable[[int], int] | None = None
    only_if: str = ""  # A condition on the options, for a row that some rules lack.


TOTAL = Row(Text("Total"))
