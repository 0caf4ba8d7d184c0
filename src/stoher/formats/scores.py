"""The syntax that PGN and PDN share. A score is one game as it is written down: tags, moves and a result.

python-chess has a reader, but it passes over what it does not know: it takes the Czech Jf3 for the pawn's
f3, and an empty line for the end of a game.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from stoher.engine import Refusal, Text
from stoher.formats import limits

FIRST_WINS, SECOND_WINS, DRAWN, UNFINISHED = "1-0", "0-1", "1/2-1/2", "*"
_RESULTS = {
    **dict.fromkeys(["1-0", "2-0", "+/-"], FIRST_WINS),
    **dict.fromkeys(["0-1", "0-2", "-/+"], SECOND_WINS),
    **dict.fromkeys(["1/2-1/2", "1/2", "½-½", "½", "0.5-0.5", "0,5-0,5", "1-1"], DRAWN),
    "*": UNFINISHED,
}
_LINE = 79
_LONGEST_TITLE = 200  # In words.
# What a word processor makes of a hyphen and an x.
_SIGNS = str.maketrans("–—−\N{NON-BREAKING HYPHEN}×", "----x")
_SPACE, _DASH = r"[^\S\n]*+", "[ ]?[-–:][ ]?"
# No pattern looks far ahead and then fails, so that the time stays in step with the length of the text.
_TOKENS = {
    # Quotes inside a value are not always escaped, nor is a backslash at its end.
    "tag": rf'\[{_SPACE}(?P<name>\w++){_SPACE}["“„](?P<value>(?:\\"(?!\]$)|\\\\|.)*?)'
    rf'(?:["”“]{_SPACE}(?:\]|$)|$)',
    # A comment that is left open must not swallow the games after it.
    "comment": rf'\{{(?:[^}}\n]++|\n(?!{_SPACE}\[\w++ "))*+(?P<closed>\}})?',
    "number": r"(?!0\.5-)(?P<count>\d{1,4}+) ?[.…]++",
    # In draughts a star may praise a move.
    "ignored": r";.*+|^%.*+|\$\d++|\[[^][\n]*+\]|[.…]++|\*(?= ?\d\d?[-x:]\d)",
    "open": r"\(",
    "close": r"\)",
    "result": rf"(?:[012]{_DASH}[012]|1/2(?:{_DASH}1/2)?|½(?:{_DASH}½)?|0[.,]5-0[.,]5)(?![\w/–-])|\*",
    "word": r"\d\d?+(?: ?[-–x×:] ?\d\d?+){1,12}+(?![\w.])\*?|[^\s(){\[;$,]++",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _TOKENS.items()), re.MULTILINE)
_END_OF_A_GAME = re.compile(r'\[\w++ "|1-0|0-1|1/2|\*')  # Near enough, for skipping one that is past a limit.
# Numbers without a full stop, evaluations such as +/- and ±, novelties and en passant. A null move is a move.
_NO_MOVE = re.compile(r"\d{1,3}|(?!--$)[\W_]+|T?N|e\.?p\.?[+#!?]*")
_LIKE_A_MOVE = re.compile(r"[A-Z]?[a-h]?[1-8]?[-x:]?[a-h][1-8]|\d\d?[-x:]\d\d?\b")


@dataclass
class Score:
    """`tags` have their names in lower case. `moves` are those of the main line."""

    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    ending: str | None = None  # The result that follows the moves.
    fault: Text | None = None

    def tag(self, name: str) -> str:
        return self.tags.get(name, "").strip()

    @property
    def results(self) -> list[str]:
        """What the tag says and what the ending does, if that differs. "*" gives way to a known result."""
        said = [result for result in dict.fromkeys([_result(self.tag("result")), self.ending]) if result]
        return [result for result in said if result != UNFINISHED] or said

    def check(self) -> None:
        if self.fault:
            raise Refusal(self.fault)


def scores_in(text: str) -> Iterator[Score]:
    """Text around the games, such as a title, is passed over unless something in it looks like a move."""
    for score in _sections(text):
        if score.tags or score.fault or _has_moves(score):
            yield score


def _has_moves(score: Score) -> bool:
    return any(map(_LIKE_A_MOVE.match, score.moves[:_LONGEST_TITLE]))


def _sections(text: str) -> Iterator[Score]:
    score, depth, place = Score(), 0, 0
    while token := _TOKEN.search(text, place):
        kind, place = token.lastgroup, token.end()
        if _begins_another(token, score, depth):
            yield _closed(score, depth)
            score, depth = Score(), 0
        if kind == "tag":
            score.tags[token["name"].lower()] = re.sub(r'\\(["\\])', r"\1", token["value"])
        elif kind == "comment" and not token["closed"]:
            score.fault = score.fault or _left_open("{", score)
        elif kind == "open":
            depth += 1
            if depth > limits.VARIATION_DEPTH:
                score.fault = limits.TOO_DEEP
        elif kind == "close":
            depth = max(0, depth - 1)
        elif not depth:
            _add_to_the_main_line(token, score)
        if score.fault in (limits.TOO_DEEP, limits.TOO_MANY_MOVES) and not score.ending:
            end = _END_OF_A_GAME.search(text, place)
            depth, place = 0, end.start() if end else len(text)
    yield _closed(score, depth)


def _add_to_the_main_line(token: re.Match[str], score: Score) -> None:
    kind = token.lastgroup
    if kind == "number":
        score.ending = None  # If there was one, it was a judgement of the position.
        if token["count"] == "1" and not (score.tags or score.fault or _has_moves(score)):
            score.moves.clear()  # That was a title.
    elif kind == "result" and (result := _result(token[0])):
        score.ending = score.ending or result
    elif kind in ("word", "result") and not _NO_MOVE.fullmatch(token[0]):
        if len(score.moves) < limits.MOVES:
            score.moves.append(token[0].translate(_SIGNS).replace(" ", ""))
        else:
            score.fault = limits.TOO_MANY_MOVES


def _begins_another(token: re.Match[str], score: Score, depth: int) -> bool:
    kind = token.lastgroup
    if kind == "tag":
        if score.moves or score.ending or score.fault or depth:
            return True
        # After a game that has only tags, the next begins as that one did. Other tags are just given twice.
        name = token["name"].lower()
        is_first = len(score.tags) > 1 and name == next(iter(score.tags))
        return is_first or (name in score.tags and name in ("white", "black", "fen"))
    if depth:
        return False
    if not score.ending:  # A game may lack its result, but has only one first move.
        begins_a_line = token.string.endswith(("\n", "\n "), 0, token.start())
        return token["count"] == "1" and begins_a_line and len(score.moves) > 1 and _has_moves(score)
    if kind == "number":
        return token["count"] == "1" or int(token["count"]) != len(score.moves) // 2 + 1
    return kind in ("word", "open") or (kind == "comment" and not token["closed"])


def _closed(score: Score, depth: int) -> Score:
    if depth and not score.fault:
        score.fault = _left_open("(", score)
    return score


def _left_open(bracket: str, score: Score) -> Text:
    number = (len(score.moves) + 1) // 2
    return Text("The bracket {bracket} after move {number} is never closed.", bracket=bracket, number=number)


def _result(written: str) -> str | None:
    return _RESULTS.get(written.translate(_SIGNS).replace(" ", "").replace(":", "-"))


def move_number(ply: int) -> str:
    """Plies count from 0. The second player's move has three dots."""
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'}"


def written(tags: Mapping[str, str], moves: Sequence[str], first_ply: int) -> str:
    words = [
        f"{move_number(ply)}\N{NO-BREAK SPACE}{move}" if ply % 2 == 0 or ply == first_ply else move
        for ply, move in enumerate(moves, start=first_ply)
    ]
    lines = textwrap.fill(" ".join([*words, tags["Result"]]), _LINE, break_on_hyphens=False)
    head = "".join(f"{tag(name, value)}\n" for name, value in tags.items())
    return head + "\n" + lines.replace("\N{NO-BREAK SPACE}", " ") + "\n"


def tag(name: str, value: str) -> str:
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'
