"""The commands for files. Each returns whether every game could be read without a remark."""

import sys
import zipfile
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
            game = entry.open()
        except Refusal as refusal:
            remarks = [refusal.reason]
        else:
            opened, match, remarks = opened + 1, game.match, list(game.remarks)
            result = entry.heading.double_forfeit or _result(match)
            parts = [match.rules.name, entry.heading.players, entry.heading.occasion, result]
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
    wanted = entries if number is None else [formats.chosen(entries, number)]
    is_itself = target.exists() and target.samefile(path)
    if is_itself and not _keeps_all(path, entries, wanted):
        raise Refusal(
            Text("{path} would lose some of what it holds. Give the new file another name.", path=target)
        )
    drafts, remarks = formats.open_all(wanted)
    flawless = _tell(remarks, language)
    if len(drafts) < len(wanted) and target.exists():
        raise Refusal(Text("Not every game can be read, so {path} is left as it was.", path=target))
    if is_itself and not _is_utf8(path):
        raise Refusal(
            Text(
                "{path} is not in UTF-8, so its accents may be misread. Give the new file another name.",
                path=target,
            )
        )
    formats.write_file(target, (draft.played() for draft in drafts))
    done = Counted("{n} game is saved in {path}.", "{n} games are saved in {path}.", len(drafts), path=target)
    print(words.speaker(language).say(done))
    return flawless


def _keeps_all(path: Path, entries: Sequence[formats.Entry], wanted: Sequence[formats.Entry]) -> bool:
    """Whether a file may be written over itself. Positions are saved without the text around them."""
    name = formats.format_for(path)
    is_the_same_format = all(entry.format == name for entry in entries) and not zipfile.is_zipfile(path)
    return len(wanted) == len(entries) and is_the_same_format and name not in formats.POSITIONS


def _is_utf8(path: Path) -> bool:
    """Any other encoding is a guess, and a wrong one must not replace the only copy of a name."""
    data = formats.contents(path)
    return data.decode(errors="ignore").encode() == data


def _result(match: Match) -> Text:
    return headline(match) if match.outcome else Text("{player} is to move.", player=match.to_move)


def _tell(remarks: Sequence[Text], language: str) -> bool:
    for remark in remarks:
        print(words.speaker(language).say(remark), file=sys.stderr)
    return not remarks
