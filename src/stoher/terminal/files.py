"""The commands for files. Each returns whether every game could be read without a remark."""

import sys
from collections.abc import Sequence
from pathlib import Path

from stoher import formats, words
from stoher.engine import Counted, Match, Refusal, Text
from stoher.words.snapshot import headline


def read(path: Path, language: str) -> bool:
    """A line for each game, as soon as it has been played through."""
    entries, opened, flawless = formats.read_file(path), 0, True
    for entry in entries:
        try:
            match, remarks = entry.open()
        except Refusal as refusal:
            remarks = [refusal.reason]
        else:
            opened += 1
            parts = [match.rules.name, entry.heading.players, entry.heading.occasion, _result(match)]
            said = words.worded(parts, words.speaker(language, match.names))
            print(f"{entry.number:>{len(str(len(entries)))}}  {' · '.join(filter(None, said))}", flush=True)
        flawless &= _tell(remarks, language)
    if not opened:
        raise Refusal(Text("No game could be read."))
    return flawless


def convert(path: Path, target: Path, number: int | None, force: bool, language: str) -> bool:
    suffixes = [each.suffix for each in formats.FORMATS.values()]
    if target.suffix.lower() not in suffixes:
        raise Refusal(Text("The new file’s name must end in one of: {endings}.", endings=", ".join(suffixes)))
    if target.exists() and not force:
        raise Refusal(Text("{path} already exists. Add --force to replace it.", path=target))
    entries = formats.read_file(path)
    matches, remarks = formats.open_all(entries if number is None else [formats.chosen(entries, number)])
    flawless = _tell(remarks, language)
    formats.write_file(target, matches)
    done = Counted(
        "{n} game is saved in {path}.", "{n} games are saved in {path}.", len(matches), path=target
    )
    print(words.speaker(language).say(done))
    return flawless


def _result(match: Match) -> Text:
    return headline(match) if match.outcome else Text("{player} is to move.", player=match.to_move)


def _tell(remarks: Sequence[Text], language: str) -> bool:
    for remark in remarks:
        print(words.speaker(language).say(remark), file=sys.stderr)
    return not remarks
