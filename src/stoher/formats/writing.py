"""Which formats a game can be saved in, and saving it."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from stoher.engine import Game, Match, Refusal, Text, quoted, record
from stoher.formats import mat_writing, pdn, pgn, positions


class Format(NamedTuple):
    suffix: str
    write: Callable[[Match], str]
    games: Sequence[str] | None  # `None` is all of them.


RECORD, POSITION = "record", "position"
FORMATS = {
    RECORD: Format(".json", record.write, None),
    "pgn": Format(".pgn", pgn.write, ["chess"]),
    "pdn": Format(".pdn", pdn.write, ["draughts"]),
    "mat": Format(".mat", mat_writing.write, ["backgammon"]),
    POSITION: Format(".fen", positions.write, ["chess", "draughts", "backgammon"]),
}


def formats_of(game: type[Game]) -> list[str]:
    return [name for name, each in FORMATS.items() if each.games is None or game.id in each.games]


def write(match: Match, name: object) -> str:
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
    return FORMATS[name.lower()].write(match)


def write_all(matches: Sequence[Match], name: str) -> str:
    if name == RECORD and len(matches) > 1:
        raise Refusal(Text("A record holds one game. Choose one by its number."))
    texts = [write(match, name) for match in matches]
    return "\n".join(texts) + "\n" * (name == POSITION)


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


def write_file(path: Path, matches: Sequence[Match]) -> None:
    """The suffix chooses the format."""
    try:
        write_whole(path, write_all(matches, format_for(path)))
    except OSError as error:
        raise Refusal(Text("{path} cannot be written ({cause}).", path=path, cause=error.strerror)) from None
