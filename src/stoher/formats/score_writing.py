"""What writing PGN and writing PDN share: the tags, and the moves with whatever a file said of them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from stoher.engine import Match
from stoher.engine.match import DECLARED_ENDINGS
from stoher.formats import results
from stoher.formats.annotations import Spelling, add_line, add_notes
from stoher.formats.draft import in_common, line_of
from stoher.formats.entry import player_name, tag
from stoher.formats.numbering import move_number
from stoher.formats.tokens import as_comment

UNKNOWN = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?"}
# These are true only of the game as it was opened.
_OF_THE_ENDING = ("result", "termination", "plycount", "currentposition")
_WIDTH = 79


class Notation(NamedTuple):
    written: Callable[
        [Sequence[str]], list[str]
    ]  # Actions from the start of the game, as far as they are legal.
    spell: Spelling
    first_ply: int


def tags_of(match: Match, own: Mapping[str, str]) -> dict[str, str]:
    """Ours, which `own` gives, and the file's wherever they still hold."""
    is_as_opened = bool(match.notes) and line_of(match.log) == tuple(match.notes.line)
    tags = dict(own) if is_as_opened else {**own, **results.termination_tag(match)}
    names = {name.lower(): name for name in [*UNKNOWN, *tags]}
    for name, value in match.notes.tags.items():
        key = name.lower()
        if key in ("white", "black") and (player_name(value) or "?") != own[names[key]]:
            continue
        if key == "plycount" and not is_as_opened:
            tags[name] = str(len(_moves(line_of(match.log))))
        elif is_as_opened or key not in _OF_THE_ENDING:
            tags[names.get(key, re.sub(r"[^\w-]|^-|^$", "_", name))] = value
    if (
        is_as_opened
        and not match.notes.rest
        and not {*map(str.lower, match.notes.tags)} & {*_OF_THE_ENDING[:2]}
    ):
        tags |= results.termination_tag(match)
    return tags


def written(match: Match, tags: Mapping[str, str], notation: Notation, terminator: str) -> str:
    head = "".join(f"{tag(name, value)}\n" for name, value in tags.items())
    return f"{head}\n" + "\n".join(_filled([*_movetext(match, notation), terminator])) + "\n"


def _moves(line: Sequence[str]) -> Sequence[str]:
    return line[:-1] if line and line[-1].partition(" ")[0] in DECLARED_ENDINGS else line


def _movetext(match: Match, notation: Notation) -> list[str]:
    """If play has left the file's line, what was said of that stays with it, in a variation."""
    notes, played = match.notes, _moves(line_of(match.log))
    opened, moves = _moves(notes.line), notation.written(played)
    common = in_common(played, opened)
    words: list[str] = []
    add_notes(words, notes.after.get(0, ""), notation.spell, follow_a_move=False)
    if line_of(match.log) == tuple(notes.line):
        _add_moves(words, moves, 0, notes.after, notation)
        _add_rest(words, notes.rest, len(moves), notation)
        return words
    shared = {place: text for place, text in notes.after.items() if place <= common}
    if not notes.rest and shared == notes.after:
        _add_moves(words, moves, 0, shared, notation)
        return words
    # A variation needs a move to replace, so where there is no new one it repeats the last.
    fork = max(0, min(common, len(moves) - 1))
    _add_moves(words, moves[: fork + 1], 0, shared, notation)
    left: list[str] = []
    own_notes = {place: text for place, text in notes.after.items() if place > common}
    _add_moves(left, notation.written(opened), fork, own_notes, notation)
    _add_rest(left, notes.rest, len(opened), notation)
    if moves and left:
        left[0] = "(" + left[0]
        left[-1] += ")"
    words += left if moves else [as_comment(" ".join(left))]
    _add_moves(words, moves, fork + 1, {}, notation)
    return words


def _add_moves(
    words: list[str], moves: Sequence[str], start: int, after: Mapping[int, str], notation: Notation
) -> None:
    needs_a_number = True
    for place in range(start, len(moves)):
        ply, move = notation.first_ply + place, moves[place]
        words.append(f"{move_number(ply)} {move}" if needs_a_number or ply % 2 == 0 else move)
        count = len(words)
        if place + 1 in after:
            add_notes(words, after[place + 1], notation.spell)
        needs_a_number = len(words) > count


def _add_rest(words: list[str], rest: str, place: int, notation: Notation) -> None:
    if rest:
        number = "" if rest.startswith("/") else move_number(notation.first_ply + place)
        add_line(words, f"{number} {rest}", notation.spell)


def _filled(words: Sequence[str]) -> Iterator[str]:
    """A comment is never broken, since other programs would keep the new line end as part of it."""
    line = words[0]
    for word in words[1:]:
        if len(line.rpartition("\n")[2]) + 1 + len(word.partition("\n")[0]) > _WIDTH:
            yield line
            line = word
        else:
            line += " " + word
    yield line
