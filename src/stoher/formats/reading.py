"""Listing the games in a file. Its contents tell its format: names mislead, and pasted text has none."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path, PurePath

from stoher.engine import CONCEDE, Counted, Match, Refusal, Text, record
from stoher.engine.match import DECLARED_ENDINGS
from stoher.formats import archives, catalogue, limits
from stoher.formats.decoding import decoded, normalised
from stoher.formats.draft import Draft
from stoher.formats.entry import Entry, Found, Heading, Opened, why_it_stops
from stoher.formats.tags import one_line
from stoher.registry import descriptions, find_game

# A brace alone is not enough, since a PGN file may begin with a comment.
_RECORD = re.compile(r'\s*+\{\s*+"\w++"\s*+:')
_GAME_ID = re.compile(r'"game"\s{0,9}:\s{0,9}"([\w-]{1,40})"')
# A zip often has such files that hold no games, like a read-me, so those draw no complaint.
_GENERAL_SUFFIXES = (".txt", ".json", "")


def entries_in(data: bytes, name: str = "", most: int = limits.GAMES + 1) -> list[Entry]:
    """At least one game, or a refusal. `name` is used only to tell what a game with no moves is."""
    if len(data) > limits.FILE_BYTES:
        raise Refusal(limits.TOO_LARGE)
    found = list(islice(_found_in_a_zip(data) if archives.is_zip(data) else _found_in(data, name), most))
    if len(found) > limits.GAMES:
        raise Refusal(limits.TOO_MANY_GAMES)
    if not found:
        raise Refusal(_no_game())
    return [Entry(number, *each) for number, each in enumerate(found, start=1)]


def entry_in(data: bytes, name: str, number: int) -> Entry:
    """The file is read no further than this game."""
    return chosen(entries_in(data, name, number if 0 < number <= limits.GAMES else limits.GAMES + 1), number)


def _no_game() -> Text:
    return Text("No game was found. We read {formats}.", formats=catalogue.readable_titles())


def _found_in_a_zip(data: bytes) -> Iterator[Found]:
    """A file that should hold games but cannot be read to its end is listed as an unreadable game."""
    expected = (*catalogue.declared_suffixes(), ".zip")
    for name, contents in archives.files_in(data, (*expected, *_GENERAL_SUFFIXES)):
        count = 0
        try:
            if name.lower().endswith(".zip"):
                raise Refusal(Text("A zip inside a zip is not opened. Unpack it first."))
            for found in _found_in(contents, name):
                count += 1
                yield found
            if not count:
                raise Refusal(_no_game())
        except Refusal as refusal:
            if count or name.lower().endswith(expected) or _looks_like_a_record(contents):
                yield Found.unreadable(one_line(name), refusal.reason)


def _looks_like_a_record(data: bytes) -> bool:
    """In any encoding, since the bytes that are not printable ASCII are skipped."""
    return bool(_RECORD.match(re.sub(rb"[^ -~]", b"", data[:400]).decode()))


def _found_in(data: bytes, name: str) -> Iterable[Found]:
    text, suffix = normalised(decoded(data)), PurePath(name).suffix.lower()
    if _RECORD.match(text) or (suffix == ".json" and '"game"' in text):
        return [_record(text)]
    from stoher.formats import detection  # Its patterns are slow to compile, and a record needs none of them.

    return detection.found_in(text, suffix)


def _record(text: str) -> Found:
    _check_length(text)
    match = record.read(text, find_game)
    return Found(catalogue.RECORD, Heading(match.names), lambda: Opened.of(match, why_it_stops(match.notes)))


def _check_length(text: str) -> None:
    """Refuse an overlong record before it is parsed.

    A game with formats of its own keeps to their limit here too, since its moves are slow to check.
    """
    with_formats = {rules.id for rules, game in descriptions().items() if game.formats}
    is_slow = any(found[1] in with_formats for found in _GAME_ID.finditer(text))
    most_steps = limits.STEPS_IN_A_MOVE * limits.MOVES if is_slow else limits.STEPS
    most_brackets = 2 * limits.STEPS + limits.GAME_LETTERS // 2
    if text.count('"action"') > most_steps or text.count("[") + text.count("{") > most_brackets:
        raise Refusal(limits.TOO_MANY_MOVES if is_slow else limits.TOO_MANY_STEPS)


def contents(path: Path) -> bytes:
    """A file's bytes. Of one that is too large, only enough are read to show that."""
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def read_file(path: Path) -> list[Entry]:
    try:
        return entries_in(contents(path), path.name)
    except OSError as error:
        raise Refusal(Text("{path} cannot be read ({cause}).", path=path, cause=error.strerror)) from None


def open_file(path: Path, number: int | None = None) -> Opened:
    return chosen(read_file(path), number).open()


def open_all(entries: Iterable[Entry]) -> tuple[list[Draft], list[Text]]:
    """The games that can be read, with their remarks and the faults of the rest. Refuses if none can."""
    drafts, remarks = [], list[Text]()
    for entry in entries:
        try:
            opened = entry.open()
        except Refusal as refusal:
            remarks.append(refusal.reason)
        else:
            drafts.append(opened.draft)
            remarks += opened.remarks
    if drafts:
        return drafts, remarks
    if len(remarks) == 1:
        raise Refusal(remarks[0])
    raise Refusal(
        Text("None of the {count} games can be read. {first}", count=len(remarks), first=remarks[0])
    )


def chosen(entries: list[Entry], number: int | None) -> Entry:
    """The entry with this number, which may be `None` if the file has only one game."""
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
    """Whether the match is unfinished, or has an ending that can be taken back, such as a resignation."""
    last = match.log[-1].action.partition(" ")[0] if match.log else None
    return not match.outcome or last in (*DECLARED_ENDINGS, CONCEDE)


def reopen(match: Match) -> bool:
    """Take back such an ending, and return whether play can now go on."""
    if match.outcome and can_play_on(match):
        match.undo()
        match.time_control = None  # The clocks were those of a game that is over.
    return not match.outcome
