"""An analysis from PGN or PDN, and back.

It reads only what our own writer gives. By then, whatever people typed is in the standard syntax.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import takewhile
from typing import Any

from stoher import formats
from stoher.analysis import tree
from stoher.analysis.analyst import Analyst, Notation
from stoher.analysis.tree import NAGS, ROOT, SIGNS, Analysis, Node, move_of
from stoher.analysis.walking import after_a_pass, walk
from stoher.engine import Match, Refusal, Step, record
from stoher.formats import limits
from stoher.formats.movetext import results, writing
from stoher.formats.movetext.main_line import NULL_MOVE
from stoher.formats.movetext.tokens import as_comment
from stoher.formats.tags import player_name
from stoher.parts.notated_game import move_number

_TAG = re.compile(r'^\[(\S+) "(.*)"\]$', re.MULTILINE)
_TOKEN = re.compile(
    r"\{(?P<comment>[^}]*+)\}|(?P<open>\()|(?P<close>\))|(?P<mark>\$\d++|[!?]++)"
    r'|(?P<number>\d++\.++)|(?P<move>/FEN "[^"]*+"/|[^\s(){}!?]++)'
)
# After the first of these, a reader plays no more of the main line.
_STOPS = (NULL_MOVE, "/FEN")


def read(analyst: Analyst[Any], notation: Notation, match: Match) -> tuple[dict[str, str], list[Node]]:
    """The tags and the moves."""
    head, _, body = formats.write(match, notation.format).partition("\n\n")
    moves = _parsed(body.rstrip().removesuffix(body.split()[-1]))
    _play_through(analyst, notation, moves, match)
    return _tags_in(head), moves


def _tags_in(text: str) -> dict[str, str]:
    return {name: re.sub(r"\\(.)", r"\1", value) for name, value in _TAG.findall(text)}


def _parsed(text: str) -> list[Node]:
    """The moves as they are written. None has its steps yet."""
    moves, at = [tree.root()], ROOT
    forks: list[int] = []
    # The notes that follow a bracket belong to the move that is still to come.
    coming, is_after_a_bracket = tree.root(), False
    for token in _TOKEN.finditer(text):
        kind, word = token.lastgroup, token[0]
        if kind == "comment" and is_after_a_bracket:
            coming.setdefault("preface", []).append(token[kind])
        elif kind == "comment":
            moves[at].setdefault("comments", []).append(token[kind])
        elif kind == "mark":
            opens_a_variation = forks and at == moves[forks[-1]]["parent"]
            (coming if opens_a_variation else moves[at]).setdefault("marks", []).append(NAGS.get(word, word))
        elif kind == "number":
            coming["ply"] = max(0, 2 * (int(word.rstrip(".")) - 1) + word.endswith(".."))
        elif kind == "move":
            coming["written"], coming["parent"] = word, at
            moves.append(coming)
            at, coming, is_after_a_bracket = len(moves) - 1, tree.root(), False
        elif kind == "open":
            forks.append(at)
            at, is_after_a_bracket = moves[at]["parent"], True
        else:
            _take_the_preface(moves[at], coming)
            at, is_after_a_bracket = forks.pop(), True
    _take_the_preface(moves[at], coming)
    return moves


def _take_the_preface(last: Node, coming: Node) -> None:
    """A line has ended, so the move that these comments waited for will not come."""
    if preface := coming.pop("preface", None):
        last.setdefault("comments", []).extend(preface)


def _play_through(analyst: Analyst[Any], notation: Notation, moves: list[Node], match: Match) -> None:
    """Give each move its steps, if it can be played. A bare game, unlike a `Match`, can be copied."""
    following = tree.children(moves)
    games: dict[int, Any] = {ROOT: match.rules(match.players, match.options)}
    for index, move in enumerate(moves[1:], start=1):
        parent = move["parent"]
        game = games.pop(parent, None) if index == following[parent][-1] else deepcopy(games.get(parent))
        move["seat"] = game.mover if game else int(moves[parent]["seat"] == 0)
        if not game:
            continue
        with suppress(Refusal):
            if move["written"] == NULL_MOVE:
                action = NULL_MOVE
                games[index] = match.rules(match.players, after_a_pass(analyst, game, match.options))
            else:
                game.offered = game.legal_moves()
                action = notation.read(game, move["written"], list(_next_few(moves, following, index)))
                move["written"] = analyst.written(game, action)
                list(game.make(game.offered[action]))
                games[index] = game
            move["steps"] = move_of("", move["seat"], [Step(move["seat"], action)])["steps"]
            move.pop("ply", None)


def _next_few(moves: Sequence[Node], following: Sequence[Sequence[int]], index: int) -> Iterator[str]:
    for _ in range(8):
        if following[index]:
            index = following[index][0]
            yield moves[index]["written"]


def write(analyst: Analyst[Any], notation: Notation, analysis: Analysis, start: Match) -> str:
    """`start` is its starting position, and is played on."""
    moves = analysis["moves"]
    tags = _tags(analyst, notation, analysis, start)
    words = _notes(moves[ROOT]) + _Writer(moves).main_line(analysis["first_ply"])
    result = results.standard(tags.get("Result", ""))
    is_told = notation.ends_with_the_result and result not in ("", results.BOTH_LOSE)
    return writing.laid_out(tags, [*words, result if is_told else results.UNFINISHED])


def _tags(analyst: Analyst[Any], notation: Notation, analysis: Analysis, start: Match) -> dict[str, str]:
    """Those that tell how the game ended are kept for as long as its last move is in the main line."""
    line = [analysis["moves"][index] for index in tree.main_line(analysis["moves"])]
    tags = {re.sub(r"[^\w-]|^-|^$", "_", name): value for name, value in analysis["tags"].items()}
    white = analyst.white(start.game)
    for colour, name in (("White", analysis["names"][white]), ("Black", analysis["names"][1 - white])):
        if name != player_name(tags.get(colour, "")):
            tags[colour] = name or "?"
    if line[-1].get("is_end"):
        return tags
    played = list(takewhile(lambda move: move["steps"], line[1:]))
    *_, end = walk(analyst, start, (record.step_from_json(step) for move in played for step in move["steps"]))
    keeps_its_result = any(move.get("is_end") for move in line) and not end.outcome
    if not keeps_its_result:
        result = _tags_in(formats.write(end, notation.format))["Result"]
        outdated = {*writing.ENDING_TAGS} - {"result", "plycount"}
        tags = {name: value for name, value in tags.items() if name.lower() not in outdated} | {
            "Result": result
        }
    return {name: str(len(played)) if name.lower() == "plycount" else value for name, value in tags.items()}


class _Writer:
    def __init__(self, moves: Sequence[Node]) -> None:
        self.moves, self.following = moves, tree.children(moves)

    def main_line(self, ply: int) -> list[str]:
        return self._line(self.following[ROOT][0], ply, depth=0) if self.following[ROOT] else []

    def _line(self, index: int | None, ply: int, depth: int) -> list[str]:
        if depth > limits.VARIATION_DEPTH:
            raise Refusal(limits.TOO_DEEP)
        words: list[str] = []
        needs_a_number, is_checked = True, depth == 0
        while index is not None:
            move = self.moves[index]
            is_checked &= not move["written"].startswith(_STOPS)
            if is_checked and not move["steps"]:  # In the main line, it would make the file unreadable.
                return [*words, as_comment(" ".join(self._line(index, ply, depth + 1)))]
            own_ply = move.get("ply", ply)
            words += map(as_comment, move.get("preface", ()))
            said = _with_notes(move)
            if (needs_a_number or own_ply % 2 == 0 or "preface" in move) and not said[0].startswith("/"):
                said[0] = f"{move_number(own_ply)} {said[0]}"
            main, *others = self.following[move["parent"]]
            for other in others if index == main else ():
                variation = self._line(other, ply, depth + 1)
                variation[0] = "(" + variation[0]
                variation[-1] += ")"
                said += variation
            words += said
            needs_a_number = len(said) > 1 or said[0].startswith("/")
            index, ply = next(iter(self.following[index]), None), own_ply + 1
        return words


def _with_notes(move: Node) -> list[str]:
    notes = _notes(move)
    if notes and notes[0] in SIGNS:
        return [move["written"] + SIGNS[notes[0]], *notes[1:]]
    return [move["written"], *notes]


def _notes(move: Node) -> list[str]:
    return [*move.get("marks", ()), *map(as_comment, move.get("comments", ()))]
