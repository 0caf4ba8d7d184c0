"""Which formats a game can be saved in, and saving it."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from stoher.engine import Game, Match, Refusal, Text, quoted, record
from stoher.formats import mat, mat_writing, pdn, pgn, positions


class Format(NamedTuple):
    suffix: str
    write: Callable[[Match], str]
    games: Sequence[str] | None  # `None` is all of them.


RECORD, POSITION, GNUBG, XGID = "record", positions.NAME, "gnubg", "xgid"
POSITIONS = (POSITION, GNUBG, XGID)
_LONGEST_FILE_NAME = 200  # In bytes. File systems allow 255.
FORMATS = {
    RECORD: Format(".json", record.write, None),
    pgn.NAME: Format(".pgn", pgn.write, ["chess"]),
    pdn.NAME: Format(".pdn", pdn.write, ["draughts"]),
    mat.NAME: Format(".mat", mat_writing.write, ["backgammon"]),
    POSITION: Format(".fen", positions.write, ["chess", "draughts", "backgammon"]),
    GNUBG: Format(".gnubg", positions.write_gnubg_id, ["backgammon"]),
    XGID: Format(".xgid", positions.write_xgid, ["backgammon"]),
}


def formats_of(game: type[Game]) -> list[str]:
    return [name for name, each in FORMATS.items() if each.games is None or game.id in each.games]


def write(match: Match, name: object) -> str:
    return _checked_format(match, name).write(match)


def _checked_format(match: Match, name: object) -> Format:
    allowed = formats_of(match.rules)
    if not isinstance(name, str) or name.lower() not in allowed:
        raise Refusal(
            Text(
                "{game} cannot be saved as {name}. Its formats are: {names}.",
                game=match.rules.name,
                name=quoted(name),
                names=", ".join(allowed),
            )
        )
    return FORMATS[name.lower()]


def write_all(matches: Iterable[Match], name: str) -> str:
    return "\n".join(_texts(matches, name)) + "\n" * (name in POSITIONS)


def _texts(matches: Iterable[Match], name: str) -> Iterator[str]:
    session: list[Match] = []
    for number, match in enumerate(matches):
        write_one = _checked_format(match, name).write
        if name == RECORD and number:
            raise Refusal(Text("A record holds one game. Choose one by its number."))
        if name == mat.NAME:
            if session and not mat_writing.is_same_session(session[-1], match):
                yield mat_writing.write_session(session)
                session = []
            session.append(match)
        elif name == POSITION and GNUBG in formats_of(match.rules):
            yield write(match, GNUBG)  # A file has room for the length of the match too.
        else:
            yield write_one(match)
    if session:
        yield mat_writing.write_session(session)


def file_name(game: type[Game], names: Iterable[str | None], name: str) -> str:
    """Such as chess-Eva_Nová-Petr.pgn. Only letters and digits are kept, which every system allows."""
    parts = ("_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", each or ""))) for each in names)
    stem = "-".join([game.id, *filter(None, parts)])
    return stem.encode()[:_LONGEST_FILE_NAME].decode(errors="ignore") + FORMATS[name].suffix


def format_for(path: Path) -> str:
    return next((name for name, each in FORMATS.items() if each.suffix == path.suffix.lower()), RECORD)


def write_whole(path: Path, text: str) -> None:
    """If this fails, whatever was there before is still there."""
    draft = path.parent / f".{path.name}.{os.getpid()}"
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, matches: Iterable[Match]) -> None:
    """The suffix chooses the format."""
    try:
        write_whole(path, write_all(matches, format_for(path)))
    except OSError as error:
        raise Refusal(Text("{path} cannot be written ({cause}).", path=path, cause=error.strerror)) from None
