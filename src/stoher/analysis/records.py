"""An analysis from a record's log and notes, and back, for a game that has no format with variations.

A note is plain text, as a comment in backgammon's .mat is. Its first line may hold the move's marks.
"""

import re
from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, cast

from stoher.analysis import tree
from stoher.analysis.analyst import Analyst
from stoher.analysis.tree import NAGS, ROOT, SIGNS, Analysis, Node
from stoher.analysis.walking import replay
from stoher.engine import Match, Refusal, Step, record
from stoher.engine.match import DECLARED_ENDINGS
from stoher.engine.notes import NO_NOTES, Notes
from stoher.engine.time_control import TimeControl
from stoher.formats.draft import common_length, line_of
from stoher.formats.movetext.main_line import NULL_MOVE
from stoher.formats.shapes import check_for
from stoher.parts.position_game import PLAY_ON

_MARKS = re.compile(r"(?:(?:[!?]{1,2}|\$\d++)(?: |$))++")


def read(analyst: Analyst[Any], match: Match) -> tuple[list[Node], list[Step]]:
    """The moves, and the steps that end the game after the last of them."""
    steps = [step for step in match.log if step.action != PLAY_ON]
    log = deque(takewhile(lambda step: step.action not in DECLARED_ENDINGS, steps))
    ending = steps[len(log) :]
    moves, index_at = [tree.root()], [ROOT]  # The second has the move that each place of the log is in.
    again = Match(match.rules, match.players, match.options)
    while log and (move := analyst.retrace(again, log)):
        moves.append(cast(Node, {**move, "parent": len(moves) - 1}))
        index_at += [len(moves) - 1] * len(move["steps"])
    moves[-1]["is_end"] = True
    # The notes on moves that were taken back go where play departed from them.
    common = min(common_length(line_of(match.log), match.notes.line), len(index_at) - 1)
    for place, note in sorted(match.notes.after.items()):
        _add_note(moves[index_at[min(place, common)]], note)
    for place, group in sorted(match.notes.variations.items()):
        _add_variations(moves, index_at[min(place, common)], group, can_be_played=place <= common)
    return moves, ending


def _add_note(move: Node, note: str) -> None:
    first, _, rest = note.partition("\n")
    if _MARKS.fullmatch(first):
        move.setdefault("marks", []).extend(NAGS.get(mark, mark) for mark in first.split())
        note = rest
    if note:
        move.setdefault("comments", []).append(note)


def _add_variations(moves: list[Node], fork: int, group: Sequence[Any], can_be_played: bool) -> None:
    if not check_for(list[Node])(group):
        raise Refusal(tree.DAMAGED)
    first = len(moves)
    for move in group:
        parent = fork if move["parent"] < 0 else first + move["parent"]
        moves.append(move | {"parent": parent, "steps": move["steps"] if can_be_played else []})


def write(analysis: Analysis, match: Match) -> Match:
    """Play the main line in a match that has not begun, and give it the rest as its notes."""
    moves = analysis["moves"]
    line = list(takewhile(lambda index: _can_be_logged(moves[index]), tree.main_line(moves)[1:]))
    place_of, place = {ROOT: 0}, 0
    for index in line:
        for step in moves[index]["steps"]:
            replay(match, record.step_from_json(step))
        place = place_of[index] = place + len(moves[index]["steps"])
    for step in analysis["ending"] if moves[line[-1] if line else ROOT].get("is_end") else ():
        replay(match, record.step_from_json(step))
    if analysis["clock"] is not None:
        match.time_control = TimeControl.checked(analysis["clock"], match.players)
    after = {place: note for index, place in place_of.items() if (note := _note(moves[index]))}
    match.notes = (
        Notes(analysis["tags"], line_of(match.log), after, variations=_variations(moves, place_of))
        or NO_NOTES
    )
    return match


def _can_be_logged(move: Node) -> bool:
    return bool(move["steps"]) and move["written"] != NULL_MOVE


def _note(move: Node) -> str:
    marks = " ".join(SIGNS.get(mark, mark) for mark in move.get("marks", ()))
    return "\n".join(filter(None, [marks, *move.get("preface", ()), *move.get("comments", ())]))


def _variations(moves: Sequence[Node], place_of: dict[int, int]) -> dict[int, list[Node]]:
    """The moves off the main line, grouped by the place where they leave it. There their parent is -1."""
    groups: dict[int, list[Node]] = defaultdict(list)
    located = {index: (place, -1) for index, place in place_of.items()}
    for index, move in enumerate(moves):
        if index not in place_of:
            place, parent = located[move["parent"]]
            located[index] = place, len(groups[place])
            groups[place].append({**move, "parent": parent})
            groups[place][-1].pop("is_end", None)
    return dict(groups)
