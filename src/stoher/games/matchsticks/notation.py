"""How places are written in actions: `0,1 1,1` for a match, with a third number for the height of an end."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from stoher.engine import View
from stoher.games.matchsticks.geometry import FLAT, Point, Segment
from stoher.games.matchsticks.judge import FARTHEST, read_match


def rounded(values: Iterable[float]) -> list[float]:
    return [round(value, 3) + 0.0 for value in values]  # Adding zero mends a minus zero.


def point_numbers(point: Point) -> list[float]:
    return rounded((point.real, point.imag))


def match_numbers(match: Segment) -> list[float]:
    """Four numbers, or six off the table, the same whichever way round it lies."""
    ends = sorted(map(rounded, match.ends_in_space))
    return [value for end in ends for value in (end[:2] if match.heights == FLAT else end)]


def figure_numbers(matches: Iterable[Segment | None], button: Point | None) -> View:
    return {
        "matches": [match and match_numbers(match) for match in matches],
        "button": None if button is None else point_numbers(button),
    }


def write_point(point: Point) -> str:
    return _written(point_numbers(point))


@lru_cache(maxsize=20_000)
def write_place(place: Segment) -> str:
    numbers = match_numbers(place)
    half = len(numbers) // 2
    return f"{_written(numbers[:half])} {_written(numbers[half:])}"


def read_point(text: str) -> Point | None:
    with suppress(ValueError):
        x, y = _numbers(text)
        if abs(x) < FARTHEST and abs(y) < FARTHEST:
            return complex(x, y)
    return None


def read_place(text: str) -> Segment | None:
    with suppress(ValueError):
        return read_match(_numbers(text))
    return None


def _written(numbers: Iterable[float]) -> str:
    return ",".join(f"{number:g}" for number in numbers)


def _numbers(text: str) -> list[float]:
    return [float(word) for word in text.replace(",", " ").split()]
