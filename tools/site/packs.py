"""Packs: many files as one download. `archive.js` and `packs.js` in `stoher/browser/scripts` read them."""

import base64
import gzip
import hashlib
import json
import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple, TypeAlias

Files: TypeAlias = dict[str, bytes]

# A download that is cut off loses at most this much.
PART_BYTES = 400_000
_SHORT_PHRASE, _PHRASES_IN_A_PASSAGE = 12, 16


class Pack(NamedTuple):
    id: str
    parts: Files  # By name, in their order.


def packed(files: Mapping[str, bytes]) -> Pack:
    """It is zipped here, since not every host compresses."""
    body = bytearray()
    starts: dict[bytes, int] = {}
    index: dict[str, list[list[int]]] = {}
    # Like beside like zips better.
    for path in sorted(files, key=lambda path: (PurePosixPath(path).suffix, path)):
        ranges = index[path] = []
        for passage in _passages(files[path]) if path.endswith(".html") else [files[path]]:
            if passage not in starts:
                starts[passage] = len(body)
                body += passage
            start = starts[passage]
            end = start + len(passage)
            ranges.append([ranges.pop()[0] if ranges and ranges[-1][1] == start else start, end])
    listed = json.dumps(list(index.items()), separators=(",", ":")).encode()
    archive = b"".join([len(listed).to_bytes(4), listed, body])
    zipped = gzip.compress(archive, mtime=0)
    parts = [zipped[start : start + PART_BYTES] for start in range(0, len(zipped), PART_BYTES)]
    return Pack(short_hash(archive), {_name_of(part): part for part in parts})


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _passages(page: bytes) -> Iterator[bytes]:
    """Pages share most of their text, too far apart for gzip to see.

    Where a page is cut depends only on the words there, so shared text is cut alike and stored once.
    """
    passage = b""
    for phrase in re.split(rb"(?<=[\n,])", page):
        passage += phrase
        if len(phrase) > _SHORT_PHRASE and zlib.crc32(phrase) % _PHRASES_IN_A_PASSAGE == 0:
            yield passage
            passage = b""
    yield passage


def _name_of(part: bytes) -> str:
    """The browser checks the part against this hash."""
    return base64.urlsafe_b64encode(hashlib.sha256(part).digest()).decode().rstrip("=")
