"""Writing tags and moves, with the comments and variations that the game's file had."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from stoher.engine import Match
from stoher.engine.match import DECLARED_ENDINGS
from stoher.formats.draft import common_length, line_of, stand_in_comments
from stoher.formats.movetext import clock_times, endings
from stoher.formats.movetext.annotations import Spelling, add_line, add_notes
from stoher.formats.movetext.tokens import as_comment
from stoher.formats.tags import player_name, tag
from stoher.parts.notated_game import move_number

UNKNOWN_TAGS = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?"}
# These describe the file's ending, so they are dropped once play changes the game.
ENDING_TAGS = ("result", "termination", "plycount", "currentposition")
_WIDTH = 79


class Notation(NamedTuple):
    # Writes the actions of a game from its start, and stops at the first that is not legal.
    written: Callable[[Sequence[str]], list[str]]
    spell: Spelling
    first_ply: int


def tags_of(match: Match, own: Mapping[str, str]) -> dict[str, str]:
    """The game's `own` tags, merged with those of its file that are still true."""
    is_as_opened = bool(match.notes) and line_of(match.log) == tuple(match.notes.line)
    tags = dict(own) if is_as_opened else {**own, **endings.termination_tag(match)}
    names = {name.lower(): name for name in [*UNKNOWN_TAGS, *tags]}
    for name, value in match.notes.tags.items():
        key = name.lower()
        if key in ("white", "black") and (player_name(value) or "?") != own[names[key]]:
            continue
        if key == "plycount" and not is_as_opened:
            tags[name] = str(len(_moves(line_of(match.log))))
        elif is_as_opened or key not in ENDING_TAGS:
            tags[names.get(key, re.sub(r"[^\w-]|^-|^$", "_", name))] = value
    if is_as_opened and not match.notes.rest and not {*map(str.lower, match.notes.tags)} & {*ENDING_TAGS[:2]}:
        tags |= endings.termination_tag(match)
    return tags


def write(match: Match, tags: Mapping[str, str], notation: Notation, terminator: str) -> str:
    return laid_out(tags, [*_movetext(match, notation), terminator])


def laid_out(tags: Mapping[str, str], words: Sequence[str]) -> str:
    head = "".join(f"{tag(name, value)}\n" for name, value in tags.items())
    return f"{head}\n" + "\n".join(_wrapped(words)) + "\n"


def _moves(line: Sequence[str]) -> Sequence[str]:
    return line[:-1] if line and line[-1].partition(" ")[0] in DECLARED_ENDINGS else line


def _movetext(match: Match, notation: Notation) -> list[str]:
    """If play has departed from the file's moves, those become a variation, and keep their notes."""
    notes, played = match.notes, _moves(line_of(match.log))
    opened, moves = _moves(notes.line), notation.written(played)
    common = common_length(played, opened)
    words: list[str] = []
    marks = {place: as_comment(text) for place, text in stand_in_comments(match.log).items()}

    def marked(after: Mapping[int, str]) -> dict[int, str]:
        parts = (clock_times.comments(match.log, after), after, marks)
        places = {place for part in parts for place in part}
        return {place: " ".join(part[place] for part in parts if place in part) for place in places}

    add_notes(words, notes.after.get(0, ""), notation.spell, follow_a_move=False)
    if line_of(match.log) == tuple(notes.line):
        _add_moves(words, moves, 0, marked(notes.after), notation)
        _add_rest(words, notes.rest, len(moves), notation)
        return words
    shared = {place: text for place, text in notes.after.items() if place <= common}
    if not notes.rest and shared == notes.after:
        _add_moves(words, moves, 0, marked(shared), notation)
        return words
    # A variation needs a move to replace, so where there is no new one it repeats the last.
    fork = max(0, min(common, len(moves) - 1))
    _add_moves(words, moves[: fork + 1], 0, marked(shared), notation)
    variation: list[str] = []
    own_notes = {place: text for place, text in notes.after.items() if place > common}
    _add_moves(variation, notation.written(opened), fork, own_notes, notation)
    _add_rest(variation, notes.rest, len(opened), notation)
    if moves and variation:
        variation[0] = "(" + variation[0]
        variation[-1] += ")"
    words += variation if moves else [as_comment(" ".join(variation))]
    _add_moves(words, moves, fork + 1, marked({}), notation)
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


def _wrapped(words: Sequence[str]) -> Iterator[str]:
    """Fill lines. A comment is never broken, since other programs would keep the line end as a part of it."""
    line = words[0]
    for word in words[1:]:
        if len(line.rpartition("\n")[2]) + 1 + len(word.partition("\n")[0]) > _WIDTH:
            yield line
            line = word
        else:
            line += " " + word
    yield line
