"""The files in a zip, which is how weekly bulletins and whole tournaments are sent."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath

from stoher.engine import Refusal, Text
from stoher.formats import limits

OF_GAMES = (".pgn", ".pdn", ".mat", ".fen", ".epd", ".xgid", ".gnubg")
_PERHAPS_OF_GAMES = (".txt", ".json", "")
# Python unpacks the other methods without a bound on the size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def files_in(data: bytes) -> Iterator[tuple[str, bytes]]:
    """The name and contents of each that may hold games, in the zip's order."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = list(filter(_may_hold_games, archive.infolist()))
            if len(members) > limits.FILES_IN_A_ZIP:
                raise Refusal(limits.TOO_MANY_FILES)
            if sum(member.file_size for member in members) > limits.FILE_BYTES:
                raise Refusal(limits.TOO_LARGE_UNZIPPED)
            for member in members:
                if member.flag_bits & 1 or member.compress_type not in _METHODS:
                    raise Refusal(Text("The zip has a password or an unusual packing. Unpack it first."))
                with archive.open(member) as file:
                    yield member.filename, file.read(member.file_size + 1)  # The size may be a lie.
    except Refusal:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise Refusal(Text("The zip is damaged, or was not downloaded whole.")) from None


def _may_hold_games(member: zipfile.ZipInfo) -> bool:
    """A Mac adds a hidden file for each real one."""
    path = PurePosixPath(member.filename)
    is_hidden = member.filename.endswith("/") or path.name.startswith(".")
    return not is_hidden and path.suffix.lower() in (*OF_GAMES, *_PERHAPS_OF_GAMES)
