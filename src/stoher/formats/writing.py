"""Saving matches as text, and writing that to a file."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from pathlib import Path

from stoher.engine import Game, Match, Refusal, Text, quoted
from stoher.formats.catalogue import RECORD, all_formats, format_for, formats_by_name, position_formats
from stoher.registry import Format, description_of

_LONGEST_FILE_NAME = 200  # In bytes. File systems allow 255.


def write(match: Match, name: object) -> str:
    write_one = description_of(match.rules).load(_checked_format(match.rules, name).write)
    if not write_one:
        raise Refusal(Text("The format {name} could not be loaded.", name=quoted(name)))
    return write_one(match)


def _checked_format(game: type[Game], name: object) -> Format:
    allowed = formats_by_name(game)
    if not isinstance(name, str) or name.lower() not in allowed:
        raise not_a_format(game, name, allowed)
    return allowed[name.lower()]


def not_a_format(game: type[Game], name: object, allowed: Iterable[str]) -> Refusal:
    return Refusal(
        Text(
            "{game} cannot be saved as {name}. Its formats are: {names}.",
            game=game.name,
            name=quoted(name),
            names=", ".join(allowed),
        )
    )


def write_all(matches: Iterable[Match], name: str) -> str:
    if name == RECORD and len(matches := list(islice(matches, 2))) > 1:
        raise Refusal(Text("A record holds one game. Choose one by its number."))
    # A position has no line end of its own, so that it can be copied and pasted.
    return "\n".join(_parts(matches, name)) + "\n" * (name in position_formats())


def _parts(matches: Iterable[Match], name: str) -> Iterator[str]:
    for game, run in groupby(matches, key=lambda match: match.rules):
        write_many = description_of(game).load(_checked_format(game, name).write_many)
        if write_many:
            yield from write_many(run)
        else:
            yield from (write(match, name) for match in run)


def file_name(game: type[Game], names: Iterable[str | None], name: str) -> str:
    """Such as GAME-Eva_Nová-Petr.pgn. Of the players' names it keeps only letters and digits."""
    parts = ("_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", each or ""))) for each in names)
    stem = "-".join([game.id, *filter(None, parts)])
    return stem.encode()[:_LONGEST_FILE_NAME].decode(errors="ignore") + all_formats()[name].suffix


def write_whole(path: Path, text: str) -> None:
    """Replace the file atomically: if writing fails, the old file is still there."""
    temporary = path.parent / f".{path.name}.{os.getpid()}"
    try:
        temporary.write_text(text, encoding="utf-8", newline="\n")
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_file(path: Path, matches: Iterable[Match]) -> None:
    """The suffix chooses the format."""
    try:
        write_whole(path, write_all(matches, format_for(path)))
    except OSError as error:
        raise Refusal(Text("{path} cannot be written ({cause}).", path=path, cause=error.strerror)) from None
