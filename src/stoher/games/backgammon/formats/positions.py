"""Finding backgammon's IDs in copied text, and writing them for a match. `ids` decodes and encodes them."""

import re
from collections.abc import Iterable, Iterator
from typing import cast

from stoher.engine import Match, Refusal
from stoher.formats.entry import Opened
from stoher.formats.readers import IdReader
from stoher.games.backgammon import ids, moves
from stoher.games.backgammon.rules import Backgammon

_BASE64 = "[A-Za-z0-9+/]"
_POSITION_ID = f"{_BASE64}{{13}}[AQgw](?!{_BASE64})"
_MATCH_ID = f"{_BASE64}{{12}}(?!{_BASE64})"
_XGID = re.compile(r"(?i:XGID ?[=:] ?)([\w:-]{20,})|(?<![\w-])([-A-Pa-p]{26}:\d[\w:-]{9,})")
_GNUBG = re.compile(
    rf"(?i:(?:\b|BG)ID|pozice) ?[:=]? ?(?P<labelled>{_POSITION_ID})"
    rf"|^(?P<alone>{_POSITION_ID})(?=$|:| {_MATCH_ID}$)"
    rf"|(?<!{_BASE64})(?P<paired>{_POSITION_ID})(?=:{_MATCH_ID})"
)
_LABELLED_MATCH_ID = re.compile(rf"(?i:(?:match|zápasu) ?(?:ID)?) ?[:=] ?({_BASE64}++)")


def _ids_in(line: str, above: str, below: str) -> Iterator[str]:
    for xgid in _XGID.finditer(line):
        yield "XGID=" + (xgid[1] or xgid[2]).removeprefix("XGID=").rstrip(":")
    for found in () if _is_a_word(line) else _GNUBG.finditer(line):
        position_id = found["labelled"] or found["alone"] or found["paired"]
        match_id = _match_id(found, above, below)
        yield f"{position_id}:{match_id}" if match_id else position_id


def _is_a_word(line: str) -> bool:
    """An ordinary word of 14 letters may be a valid position ID."""
    return line.isalpha() and line[1:].islower()


def _match_id(position_id: re.Match[str], above: str, below: str) -> str:
    """It follows the position ID, or has a label on the same line or on one next to it."""
    line = position_id.string
    if joined := re.match(rf":(\S+)| ({_MATCH_ID})$", line[position_id.end() :]):
        return (joined[1] or joined[2]).rstrip(".,;)\"'")
    labelled = _LABELLED_MATCH_ID.search(line, position_id.end()) or _LABELLED_MATCH_ID.search(line)
    if not (labelled or _GNUBG.search(below)):
        labelled = _LABELLED_MATCH_ID.search(below) or _LABELLED_MATCH_ID.fullmatch(above)
    if labelled:
        return labelled[1]
    return below if re.fullmatch(_MATCH_ID, below) and not below[1:].islower() else ""


def _are_the_same(one: str, other: str) -> bool:
    """eXtreme Gammon and some sites give a position both as an XGID and as GNU Backgammon's IDs."""
    if one.startswith("XGID") == other.startswith("XGID"):
        return False
    try:
        first, second = ids.read(one), ids.read(other)
    except Refusal:
        return False
    is_only_a_board = ":" not in one or ":" not in other
    return first.board == second.board and (is_only_a_board or _problem(first) == _problem(second))


def _problem(state: ids.MatchState) -> tuple[object, ...]:
    """What makes two IDs of one board different problems. The programs may seat the players differently."""
    return sorted(state.dice), state.cube_value, sorted(state.points), state.match_to


def _open(position: str) -> Opened:
    return Opened.of(Match(Backgammon, 2, {"position": position}))


READER = IdReader(_ids_in, _are_the_same, _open)


def write(match: Match) -> str:
    """The match ID is left out if the game is over, or if seat 0 is about to throw with no cube or score."""
    now = _state_of(match)
    needs_a_match_id = now.mover or now.dice or now.doubling or now.cube_value > 1 or any(now.points)
    return ids.gnubg_id(now) if needs_a_match_id and not match.outcome else moves.write_position(now.board)


def write_many(matches: Iterable[Match]) -> Iterator[str]:
    """In a file the match ID is always given, so that the length of the match is kept."""
    return map(write_gnubg_id, matches)


def write_gnubg_id(match: Match) -> str:
    return ids.gnubg_id(_state_of(match))


def write_xgid(match: Match) -> str:
    """An XGID cannot say that the opening throw is still to come, so seat 0 is then given the turn."""
    now = _state_of(match)
    return ids.xgid(now._replace(mover=now.mover or 0))


def _state_of(match: Match) -> ids.MatchState:
    game = cast(Backgammon, match.game)
    points = (game.points[0], game.points[1]) if game.match_to else game.start.points
    if game.match_to and max(points) >= game.match_to:  # Neither program takes a score that ends the match.
        earlier = [event for events in match.events for event in events if event.kind == "game-won"][:-1]
        points = tuple(earlier[-1].values["score"]) if earlier else game.start.points
    return game.start._replace(
        board=moves.Position(game.side(0), game.side(1)) if game.opening else game.board,
        mover=None if game.opening else game.mover,
        dice=game.dice if game.offered else (),
        doubling=game.doubling,
        cube_value=game.cube_value,
        cube_owner=game.cube_owner,
        points=points,
        match_to=game.match_to,
        crawford=game.crawford,
        has_cube=game.cube,
    )
