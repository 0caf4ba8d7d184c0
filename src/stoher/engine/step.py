"""One line of a match's log."""

from typing import NamedTuple

from stoher.engine.script import Faces, Seat


class Step(NamedTuple):
    """Who did what, and the faces that were thrown. An agreed draw has no seat."""

    seat: Seat | None
    action: str
    dice: Faces = ()
    typed: bool = False  # The faces were read off real dice.
    by_computer: bool = False
    clock: float | None = None  # The seconds that it left on its seat's clock.
    at: float | None = None  # When a table with clocks took it. A record leaves this out.
