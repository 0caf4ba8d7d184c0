"""All that one search remembers. It is a single record, which a kernel receives as one pointer."""

from typing import Any, TypeAlias

import numpy as np

Memory: TypeAlias = Any

DEEPEST = 96
MOST_MOVES = 512
MOST_SEEN = 128
MOST_ENTRIES = 2**18
LANDINGS = 6 * 64  # A move's landing says roughly what it does, such as which piece it puts where.

_PLIES = DEEPEST + 1
_ENTRY = np.dtype([("key", "i8"), ("move", "i4"), ("value", "i2"), ("depth", "i1"), ("bound", "i1")])
_FIELDS: list[Any] = [
    ("table", _ENTRY, MOST_ENTRIES),
    ("last_entry", "i8"),  # A small search uses a small part of the table.
    ("visited", "i8"),
    ("limit", "i8"),
    ("thorough_until", "i8"),  # After this many positions, unlikely moves may be passed over.
    ("noise", "i8"),  # A weaker level adds an error of up to this much to each value,
    ("noise_seed", "i8"),  # and this seeds that error.
    ("left_out", "i8", MOST_MOVES),  # First moves that are not to be tried, ending in 0.
    ("keys", "i8", MOST_SEEN + _PLIES),  # The game so far, and then the line being searched.
    # For each ply of that line:
    ("moves", "i8", (_PLIES, MOST_MOVES)),
    ("promise", "i8", (_PLIES, MOST_MOVES)),
    ("landings", "i8", (_PLIES, MOST_MOVES)),  # Of the quiet moves that were tried. The others have -1.
    ("lines", "i8", (_PLIES, _PLIES)),  # The best play from there, ending in 0.
    ("standing", "i8", _PLIES),  # How the position looks without a search.
    ("set_aside", "i8", _PLIES),  # A move that is left out, to see how good the others are.
    ("played", "i8", _PLIES + 2),  # The landing of the move that was made two plies before.
    ("refutation", "i8", _PLIES),
    # How well each quiet move has done, by side:
    ("merit", "i2", (2, 4096)),  # by its squares,
    ("sequels", "i2", (2, 2, LANDINGS, LANDINGS)),  # and by its landing, after each of the last two.
]


def new_memory(notes: np.dtype[Any]) -> Memory:
    """`notes` is the type of what the game's evaluation keeps there."""
    return np.zeros(1, (np.record, np.dtype([*_FIELDS, ("notes", notes)])))[0]
