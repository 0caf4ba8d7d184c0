"""A game's record as a fact holds it. Compressed, a lifetime of games fits in one file."""

import base64
import zlib

from stoher.app.files import record_of
from stoher.app.household import kinds
from stoher.app.table import Table
from stoher.engine import Match, Refusal, Text, record
from stoher.formats.limits import FILE_BYTES
from stoher.registry import find_game


def packed(table: Table) -> kinds.Moves:
    text = record.dumps(record_of(table))
    return kinds.Moves(record=base64.b64encode(zlib.compress(text.encode(errors="replace"))).decode())


def unpacked(moves: kinds.Moves) -> Match:
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(moves["record"]), FILE_BYTES)
    except (ValueError, zlib.error):
        raise Refusal(Text("This saved game is damaged, and cannot be opened. {cause}", cause="")) from None
    return record.read(text, find_game)
