"""Packs: many files as one download. `archive.js` and `packs.js` in `stoher/browser/scripts` read them."""

import base64
import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple, TypeAlias

Files: TypeAlias = dict[str, bytes]

# A download that is cut off loses at most this much.
PART_BYTES = 400_000


class Pack(NamedTuple):
    id: str
    parts: Files  # By name, in their order.


def packed(files: Mapping[str, bytes]) -> Pack:
    """It is zipped here, since not every host compresses."""
    paths = sorted(
        files, key=lambda path: (PurePosixPath(path).suffix, path)
    )  # Like beside like zips better.
    index = json.dumps([[path, len(files[path])] for path in paths]).encode()
    archive = b"".join([len(index).to_bytes(4), index, *(files[path] for path in paths)])
    zipped = gzip.compress(archive, mtime=0)
    parts = [zipped[start : start + PART_BYTES] for start in range(0, len(zipped), PART_BYTES)]
    return Pack(short_hash(archive), {_name_of(part): part for part in parts})


def short_hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _name_of(part: bytes) -> str:
    """The browser checks the part against this hash."""
    return base64.urlsafe_b64encode(hashlib.sha256(part).digest()).decode().rstrip("=")
