"""Going through a long text a little at a time. While a pattern runs, no other thread of the server does."""

import re
from collections.abc import Iterator

from stoher.engine import Refusal
from stoher.formats import limits

_STRIDE = 200_000
_LONGEST_MATCH = 20_000
_LINE = re.compile(r"^[^\S\n]*+\S.*+", re.MULTILINE)


def search(pattern: re.Pattern[str], text: str, start: int = 0) -> re.Match[str] | None:
    for place in range(start, len(text), _STRIDE):
        found = pattern.search(text, place, place + _STRIDE + _LONGEST_MATCH)
        if found and found.start() < place + _STRIDE:
            return found
    return None


def lines_of(text: str) -> Iterator[str]:
    """Those that are not blank."""
    for count, line in enumerate(_LINE.finditer(text)):
        if count == limits.LINES:
            raise Refusal(limits.TOO_MANY_LINES)
        yield line[0]
