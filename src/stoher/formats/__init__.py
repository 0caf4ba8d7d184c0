"""The files that players already have: PGN, PDN, .mat and positions, beside our own record."""

from stoher.formats.entry import Entry, Opened
from stoher.formats.reading import (
    can_play_on,
    chosen,
    contents,
    entries_in,
    open_all,
    open_file,
    read_file,
    reopen,
)
from stoher.formats.writing import FORMATS, POSITION, RECORD, formats_of, write, write_file, write_whole

__all__ = [
    "FORMATS",
    "POSITION",
    "RECORD",
    "Entry",
    "Opened",
    "can_play_on",
    "chosen",
    "contents",
    "entries_in",
    "formats_of",
    "open_all",
    "open_file",
    "read_file",
    "reopen",
    "write",
    "write_file",
    "write_whole",
]
