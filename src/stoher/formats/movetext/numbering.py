"""Checking a game's move numbers. If a line is lost or doubled, the moves may still be legal by chance."""

import re
from typing import NamedTuple

from stoher.engine import Text
from stoher.formats.movetext.tokens import begins_a_line


class _Scheme(NamedTuple):
    """A way to number the moves: one number for each pair of plies, or one for every ply."""

    plies_per_number: int
    offset: int

    def number_at(self, ply: int) -> int:
        return (ply + self.offset) // self.plies_per_number


def misnumbered(due: int, found: int) -> Text:
    return Text(
        "Move {due} is due, but the next is numbered {found}. Some moves seem to be missing or doubled.",
        due=due,
        found=found,
    )


class Numbering:
    """Follows a game's numbers. It keeps every scheme that fits them so far, with the likeliest first."""

    def __init__(self, from_a_position: bool) -> None:
        self._from_a_position = from_a_position
        self._schemes: list[_Scheme] = []
        self._counted = self._misfits = 0
        self.has_dots = False
        self.has_a_line_for_each_move = True
        self.doubt: Text | None = None
        self.skips = False  # Whether the first number that does not fit is too high.

    def count(self, number: re.Match[str], ply: int) -> None:
        """Take note of the number that stands before this ply."""
        self.has_dots |= number.lastgroup == "number"
        if self.has_a_line_for_each_move and not is_second_players(number):
            self.has_a_line_for_each_move = begins_a_line(number.string, number.start())
        schemes, found = self._schemes or self._possible(number, ply), _value(number)
        if self._counted < ply:  # Some half-move has gone without a number.
            schemes = [scheme for scheme in schemes if scheme.plies_per_number == 2] or schemes
        self._counted += 1
        fitting = [scheme for scheme in schemes if scheme.number_at(ply) == found]
        self._schemes = fitting or schemes
        if not fitting:
            self._misfits += 1
            self.skips = self.skips if self.doubt else found > schemes[0].number_at(ply)
            self.doubt = self.doubt or misnumbered(schemes[0].number_at(ply), found)
        elif self._misfits == 1:  # One wrong number between right ones is only a typing error.
            self._misfits, self.doubt = 0, None

    def ahead_by(self, number: re.Match[str], ply: int) -> int:
        """How many plies this number is ahead of the one that is due at `ply`."""
        scheme = (self._schemes or self._possible(number, ply))[0]
        place = _value(number) * scheme.plies_per_number + (
            scheme.plies_per_number == 2 and is_second_players(number)
        )
        return place - (ply + scheme.offset)

    def _possible(self, number: re.Match[str], ply: int) -> list[_Scheme]:
        """The schemes that a game's first number allows. After a FEN, either side's move may open a pair."""
        if not self._from_a_position:
            return [_Scheme(2, 2 + (is_second_players(number) and not ply)), _Scheme(1, 1)]
        offsets = [2 * _value(number) - ply + second for second in (0, 1)]
        pairs = [_Scheme(2, offset) for offset in (offsets[::-1] if is_second_players(number) else offsets)]
        return [*pairs, _Scheme(1, _value(number) - ply)]


def _value(number: re.Match[str]) -> int:
    return int(number["count"] or number[0].rstrip(":"))


def is_second_players(number: re.Match[str]) -> bool:
    return (number["dots"] or ".") != "."
