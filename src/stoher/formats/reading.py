"""Finding the games in a file. What it holds decides its format, since names lie and pasted text has none."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path, PurePath

from stoher.engine import Counted, Match, Refusal, Text, record
from stoher.engine.match import DECLARED_ENDINGS
from stoher.formats import limits, mat, mat_syntax, pdn, pgn, positions
from stoher.formats.decoding import decoded
from stoher.formats.entry import Entry, Found, Heading, Opened
from stoher.formats.scores import scores_in
from stoher.games import find_game
from stoher.games.board.backgammon import CONCEDE

# A PGN file may begin with a brace too, as a comment.
_RECORD = re.compile(r'\s*+\{\s*+"\w++"\s*+:')


def entries_in(data: bytes, name: str = "") -> list[Entry]:
    """There is at least one. The file's name only settles what a game with no moves is a game of."""
    if len(data) > limits.FILE_BYTES:
        raise Refusal(limits.TOO_LARGE)
    found = list(islice(_found_in(decoded(data), PurePath(name).suffix.lower()), limits.GAMES + 1))
    if len(found) > limits.GAMES:
        raise Refusal(limits.TOO_MANY_GAMES)
    if not found:
        raise Refusal(
            Text("No game was found. We read PGN, PDN, .mat, FEN, position IDs and our own records.")
        )
    return [Entry(number, *each) for number, each in enumerate(found, start=1)]


def _found_in(text: str, suffix: str) -> Iterable[Found]:
    if _RECORD.match(text) or (suffix == ".json" and '"game"' in text):
        if text.count('"action"') > limits.STEPS:
            raise Refusal(limits.TOO_MANY_STEPS)
        match = record.read(text, find_game)
        return [Found(Heading(match.names), lambda: Opened(match))]
    if mat_syntax.SIGN.search(text) and not re.search(r'^\[\w+ "', text, re.MULTILINE):
        return mat.found_in(text)
    return positions.found_in(text) or _scores(text, usually_draughts=suffix == ".pdn")


def _scores(text: str, usually_draughts: bool) -> Iterator[Found]:
    for score in scores_in(text):
        if (is_draughts := pdn.is_draughts(score)) is None:
            is_draughts = usually_draughts
        yield pdn.found(score) if is_draughts else pgn.found(score)


def contents(path: Path) -> bytes:
    """No more than it takes to tell that a file is too large."""
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def read_file(path: Path) -> list[Entry]:
    try:
        return entries_in(contents(path), path.name)
    except OSError as error:
        raise Refusal(Text("{path} cannot be read ({cause}).", path=path, cause=error.strerror)) from None


def open_file(path: Path, number: int | None = None) -> Opened:
    return chosen(read_file(path), number).open()


def open_all(entries: Iterable[Entry]) -> tuple[list[Match], list[Text]]:
    """The games that can be read, if there are any, with all remarks and the faults of the others."""
    matches, remarks = [], list[Text]()
    for entry in entries:
        try:
            opened = entry.open()
        except Refusal as refusal:
            remarks.append(refusal.reason)
        else:
            matches.append(opened.match)
            remarks += opened.remarks
    if matches:
        return matches, remarks
    if len(remarks) == 1:
        raise Refusal(remarks[0])
    raise Refusal(
        Text("None of the {count} games can be read. {first}", count=len(remarks), first=remarks[0])
    )


def chosen(entries: list[Entry], number: int | None) -> Entry:
    """The number may be left out if there is only one."""
    if number is None and len(entries) == 1:
        return entries[0]
    if number is None or not 1 <= number <= len(entries):
        raise Refusal(
            Counted(
                "The file holds {n} game, whose number is 1.",
                "The file holds {n} games. Choose one by its number, from 1 to {n}.",
                len(entries),
            )
        )
    return entries[number - 1]


def can_play_on(match: Match) -> bool:
    """Whether the match is unfinished, or was ended by a word and not on the board."""
    last = match.log[-1].action.partition(" ")[0] if match.log else None
    return not match.outcome or last in (*DECLARED_ENDINGS, CONCEDE)


def reopen(match: Match) -> bool:
    """Take back such an ending, and return whether play can now go on."""
    if match.outcome and can_play_on(match):
        match.undo()
    return not match.outcome
