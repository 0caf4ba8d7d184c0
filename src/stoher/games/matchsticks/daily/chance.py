"""Chance that comes out the same on every computer and in every version of Python."""

from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple


def _hashed(*key: object) -> bytes:
    return blake2b(repr(key).encode()).digest()


class Share(NamedTuple):
    """One day's share of the starts that a recipe can use.

    The days that follow one recipe divide its starts among them. No start is in two shares, so puzzles
    cannot repeat, although no day knows what the others have chosen.
    """

    recipe: str
    number: int
    among: int

    def lots(self, attempt: int) -> Iterator[int]:
        """64 numbers from 0 to 255, with which to make up a start."""
        return iter(_hashed(self.recipe, self.number, attempt))

    def holds(self, start: tuple[int, ...]) -> bool:
        return int.from_bytes(_hashed(self.recipe, start)[:4]) % self.among == self.number

    def dealt_from(self, starts: int) -> Iterator[int]:
        """For starts that can be numbered: this share of them, dealt as from a shuffled pack."""
        offset = int.from_bytes(_hashed(self.recipe)[:4])
        return ((card * _LARGE_PRIME + offset) % starts for card in range(self.number, starts, self.among))


_LARGE_PRIME = 2_654_435_761
