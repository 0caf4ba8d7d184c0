"""Reading backgammon from Jellyfish's .mat. The left column has seat 0.

A match to so many points is one match here too. Each game of a session for money is a match of its own.
"""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from stoher.engine import ROLL, IllegalAction, Match, Refusal, Seat, Step, Text
from stoher.engine.match import RESIGN
from stoher.formats import limits
from stoher.formats.entry import Found, Heading, Opened, at_move, not_played, occasion, one_line, player_name
from stoher.formats.mat_syntax import Cell, Session, Sheet, sessions_in
from stoher.games.amounts import points
from stoher.games.board.backgammon import BEAVER, CONCEDE, TAKE, Backgammon

# What programs write for a throw that cannot be played, or that was not played before a resignation.
_NO_PLAY = re.compile(r"\W*|can(no|')t move\.?|no (move|play)s?", re.IGNORECASE)


class _OtherPoints(Refusal):
    """A game was scored by other rules than ours."""


def found_in(text: str) -> Iterator[Found]:
    for session in sessions_in(text):
        tags, names = session.tags, session.sheets[0].names
        title = occasion(tags.get("event") or tags.get("site", ""), tags.get("eventdate", ""))
        given = [_name(names[seat], tags, seat) for seat in (0, 1)]
        for sheets in [session.sheets] if session.length else [[sheet] for sheet in session.sheets]:
            heading = Heading(given, title)
            yield Found(heading, partial(_played, session, sheets, heading))


def _name(in_column: str, tags: dict[str, str], seat: Seat) -> str | None:
    """A tag holds a name whole, but some programs number the players otherwise than their columns."""
    own, other = (tags.get(f"player {number}", "") for number in (seat + 1, 2 - seat))
    return player_name(own if own and (not in_column or in_column != other) else in_column)


def _played(session: Session, sheets: Sequence[Sheet], heading: Heading) -> Opened:
    tags = session.tags
    if (variation := tags.get("variation") or "backgammon").lower() != "backgammon":
        raise not_played(one_line(variation))
    if sum(len(sheet.cells) for sheet in sheets) > limits.MOVES:
        raise Refusal(limits.TOO_MANY_MOVES)
    cells = sheets[0].cells
    options = {
        "match_to": session.length,
        "cube": tags.get("cubelimit") != "1",
        "gammons": tags.get("gammons", "").lower() != "off",
        "first": _opener(cells) if cells and _is_doubles(cells[0]) else None,
    }
    try:
        return _replayed(Match(Backgammon, 2, options, heading.names), sheets)
    except _OtherPoints:
        if session.length or any(cell.kind == "double" for cell in cells):
            raise
    # By the Jacoby rule, which few files mention, a gammon counts only once the cube has been turned.
    return _replayed(Match(Backgammon, 2, options | {"gammons": False}, heading.names), sheets)


def _replayed(match: Match, sheets: Sequence[Sheet]) -> Opened:
    for sheet, following in zip(sheets, [*sheets[1:], None], strict=True):
        if match.outcome and not sheet.cells:
            continue
        try:
            _play_game(match, sheet, following)
        except Refusal as refusal:
            if not match.options["match_to"]:
                raise
            told = Text("In game {number} of the match: {reason}", number=sheet.number, reason=refusal.reason)
            raise Refusal(told) from None
    return Opened(match)


def _play_game(match: Match, sheet: Sheet, following: Sheet | None) -> None:
    game = cast(Backgammon, match.game)
    before = list(game.points)
    if sheet.fault:
        raise Refusal(sheet.fault)
    if game.match_to and sheet.points and list(sheet.points) != before:
        raise Refusal(
            Text(
                "The score is given as {given}, but the games before it make {actual}.",
                given="{}:{}".format(*sheet.points),
                actual="{}:{}".format(*before),
            )
        )
    turns = [cell for cell in sheet.cells if cell.kind not in ("win", "loss")]
    for cell in turns:
        with at_move(cell.row, cell.text):
            if game.points != before:
                raise IllegalAction(Text("The game is over."))
            if cell is turns[0] and game.opening and cell.kind == "throw":
                _open(match, cell, _opener(sheet.cells))
            else:
                _take_turn(match, cell)
            if cell.kind == "throw":
                _move(match, cell, is_last=cell is turns[-1])
    _settle(match, before, sheet, following)


def _opener(cells: Sequence[Cell]) -> Seat:
    """If the first row has only one turn and play goes on, that is the right column's."""
    if len(cells) > 1 and cells[1].row > cells[0].row and cells[1].kind not in ("win", "loss"):
        return 1
    return cells[0].seat or 0


def _faces(cell: Cell) -> tuple[int, int]:
    return int(cell.text[0]), int(cell.text[1])


def _is_doubles(cell: Cell) -> bool:
    return cell.kind == "throw" and cell.text[0] == cell.text[1]


def _open(match: Match, cell: Cell, opener: Seat) -> None:
    if _is_doubles(cell):
        raise IllegalAction(Text("A game cannot open with doubles."))
    for seat, face in enumerate(sorted(_faces(cell), reverse=opener == 0)):
        match.replay(Step(seat, ROLL, (face,)))


def _take_turn(match: Match, cell: Cell) -> None:
    game, seat = cast(Backgammon, match.game), match.open_choice().seat
    if cell.kind == "throw":
        match.replay(Step(seat, ROLL, _faces(cell)))
    elif cell.kind == "beaver":
        if game.doubling:
            match.play(TAKE)
        match.replay(Step(seat, BEAVER))
    elif not (cell.kind == "take" and match.log and match.log[-1].action == BEAVER):
        match.play(cell.kind)


def _move(match: Match, throw: Cell, *, is_last: bool) -> None:
    play, can_move = throw.text[3:].strip(), cast(Backgammon, match.game).offered
    if _NO_PLAY.fullmatch(play):
        if can_move and not is_last:
            raise IllegalAction(Text("The throw can be played, but no play is given."))
    elif can_move:
        match.play(play)
    else:
        raise IllegalAction(Text("No man can move with that throw."))


def _settle(match: Match, before: Sequence[int], sheet: Sheet, following: Sheet | None) -> None:
    """A game that the file says is won, but that is not over on the board, was resigned."""
    game = cast(Backgammon, match.game)
    win = next((cell for cell in sheet.cells if cell.kind == "win"), None)
    stated = re.search(r"\d{1,9}", win.text) if win else None
    winner, gain = win and win.seat, int(stated[0]) if stated else game.cube_value
    if following and following.points and list(following.points) != before:
        winner = int(following.points[1] > before[1])
        gain = gain if stated else following.points[winner] - before[winner]
    elif not win and (not following or game.points != before):
        return
    if game.points != before:
        actual = sum(game.points) - sum(before)
        # Some programs count no further than the end of the match.
        if stated and gain != actual and not (game.match_to and match.outcome):
            raise _OtherPoints(
                Text(
                    "The file gives {given} for this game, but by our rules it is worth {actual}.",
                    given=points(gain),
                    actual=points(actual),
                )
            )
    elif winner is None:
        raise Refusal(Text("The game breaks off, and the file does not show who won it."))
    elif win and "match" in win.text.lower() and before[winner] + gain < game.match_to:
        match.replay(Step(1 - winner, RESIGN))
    else:
        try:
            match.replay(Step(1 - winner, f"{CONCEDE} {gain}"))
        except IllegalAction:
            raise Refusal(Text("This game cannot be given up for {gain}.", gain=points(gain))) from None
