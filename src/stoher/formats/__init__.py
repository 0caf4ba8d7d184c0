"""The files that players already have: PGN, PDN, .mat and positions, beside our own record."""

from stoher.formats.draft import Draft
from stoher.formats.entry import Entry, Opened
from stoher.formats.reading import (
    can_play_on,
    chosen,
    contents,
    entries_in,
    entry_in,
    open_all,
    open_file,
    read_file,
    reopen,
)
from stoher.formats.writing import (
    FORMATS,
    POSITIONS,
    RECORD,
    file_name,
    format_for,
    formats_of,
    write,
    write_file,
    write_whole,
)

__all__ = [
    "FORMATS",
    "POSITIONS",
    "RECORD",
    "Draft",
    "Entry",
    "Opened",
    "can_play_on",
    "chosen",
    "contents",
    "entries_in",
    "entry_in",
    "file_name",
    "format_for",
    "formats_of",
    "open_all",
    "open_file",
    "read_file",
    "reopen",
    "write",
    "write_file",
    "write_whole",
]
