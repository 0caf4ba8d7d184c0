"""Reading Jellyfish's .mat by replaying it. The left column has seat 0.

A match to so many points opens as one `Match`. In a session for money, each game opens as its own.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import cast

from stoher.engine import ROLL, IllegalAction, Match, Refusal, Seat, Step, Text, quoted
from stoher.engine.notes import NO_NOTES, Notes
from stoher.formats import headings, limits
from stoher.formats.draft import line_of
from stoher.formats.entry import Found, Heading, Opened, at_move, not_played
from stoher.formats.readers import FileReader
from stoher.formats.tags import occasion, one_line, tag_value
from stoher.games.backgammon import ids, notation
from stoher.games.backgammon.formats import mat_tags
from stoher.games.backgammon.formats.mat_endings import WrongPoints, end_game, is_worth_a_comment
from stoher.games.backgammon.formats.mat_syntax import TURNS, Cell, MatGame, is_mat, sessions_in
from stoher.games.backgammon.moves import OFF, START, moved, plays
from stoher.games.backgammon.rules import BEAVER, TAKE, Backgammon

NAME = "mat"
# What programs write for a throw that cannot be played, or that was not played before a resignation.
_NO_PLAY = re.compile(r"\W*+|can(?:no|')t move\.?|no (?:move|play)s?|nelze(?: hrát| táhnout)?", re.IGNORECASE)
# A judgement or a remark may follow a play, and some sites write 0/0 for a die that has no man left to move.
_PLAY = re.compile(r"((?:[^!?{;(\[]|\([1-4]\))*+)(.*)")
_ANNOTATION = re.compile(r"[!?{;(\[]")
_SET_POSITION = re.compile(r"([-A-Pa-p]{26})(?:/(-?)(\d))?")
# The first two moves of a game of chess or draughts.
_ANOTHER_GAME = re.compile(r"1\. ?(?:[a-hNJ][a-h]?[1-8]|\w\d?-\w\d?) [\w-]{2,7} 2\.")
_ORDINARY = ("", "backgammon", "standard", "normal")


def matches_in(text: str) -> Iterator[Found]:
    for session in sessions_in(text):
        columns = session.games[0].names
        header = mat_tags.header_of(session.tags, columns)
        event = tag_value(header.tags, "Event") or tag_value(header.tags, "Site")
        title = occasion(event, tag_value(header.tags, "EventDate"))
        matches = [session.games] if session.length else [[source] for source in session.games]
        for number, games in enumerate(matches):
            own = header
            if games[0].points and games[0].names != columns:  # Somebody else has taken a seat.
                own = mat_tags.header_of(mat_tags.without_players(session.tags), games[0].names)
            comments = [] if number else session.comments
            yield Found(
                NAME, Heading(own.names, title), partial(_played, own, session.length, comments, games)
            )


READER = FileReader(is_mat, matches_in)


def _played(
    header: mat_tags.Header, length: int, comments: Sequence[str], games: Sequence[MatGame]
) -> Opened:
    for variation in (tag_value(header.tags, name) for name in ("Variation", "Variant")):
        if variation.lower() not in _ORDINARY:
            raise not_played(one_line(variation))
    if sum(len(source.cells) for source in games) + len(games) > limits.MOVES:
        raise Refusal(limits.TOO_MANY_MOVES)
    texts = [*comments, *(cell.text for source in games for cell in source.cells if cell.kind == "comment")]
    if other := next(filter(_ANOTHER_GAME.match, texts), None):
        raise Refusal(
            Text(
                "The line {line} belongs to another kind of game. Keep that in a file of its own.",
                line=quoted(other),
            )
        )
    options = {
        "match_to": length,
        "cube": tag_value(header.tags, "CubeLimit") != "1",
        "gammons": tag_value(header.tags, "Gammons").lower() != "off",
        "head_start": Backgammon.head_start.read(tag_value(header.tags, mat_tags.HEAD_START)) or None,
        **_start(games[0], length, header.tags),
    }
    try:
        return _Replay(Match(Backgammon, 2, options, header.names), comments).opened(games, header.tags)
    except WrongPoints:
        if length or any(cell.kind == "double" for cell in games[0].cells):
            raise
    # By the Jacoby rule, which few files mention, a gammon counts only once the cube has been turned.
    match = Match(Backgammon, 2, options | {"gammons": False}, header.names)
    return _Replay(match, comments).opened(games, header.tags)


def _start(source: MatGame, length: int, tags: Mapping[str, str]) -> dict[str, object]:
    """The options for a file that begins from a set position, or in the middle of a match."""
    if given := tag_value(tags, mat_tags.START):
        return {"position": given}
    cells = [cell for cell in source.cells if cell.kind in (*TURNS, "position")]
    turns = [cell for cell in cells if cell.kind != "position"]
    # With a head start, "Set Pos" only repeats it for other programs.
    is_set_up = cells and cells[0].kind == "position" and not tag_value(tags, mat_tags.HEAD_START)
    start = _set_position(cells[0].text) if is_set_up else ids.MatchState()
    opener = _opener(turns) if turns else 0
    if length and source.points and any(source.points):
        crawford = not any(cell.kind == "double" for cell in turns) and source.points.count(length - 1) == 1
        start = start._replace(points=source.points, crawford=crawford)
    opens_with_doubles = turns and turns[0].kind == "throw" and len(set(_faces(turns[0]))) == 1
    if start == ids.MatchState():
        return {"first": opener if opens_with_doubles else None}
    if start.board != START or start.cube_value > 1 or opens_with_doubles:
        start = start._replace(board=start.board.turned() if opener else start.board, mover=opener)
    return {"position": ids.xgid(start._replace(match_to=length))}


def _set_position(written: str) -> ids.MatchState:
    """Read "Set Pos": the board from the left player's side, then the cube's power of two.

    That power has a minus sign if the left player owns the cube.
    """
    if not (found := _SET_POSITION.fullmatch(written)):
        raise Refusal(Text("The line {line} cannot be read.", line=quoted(f"; Set Pos={written}")))
    power = int(found[3] or 0)
    return ids.MatchState(
        ids.read_men(found[1]), cube_value=2**power, cube_owner=int(not found[2]) if power else None
    )


def _opener(turns: Sequence[Cell]) -> Seat:
    """Who moves first. If the first row has only one turn and play goes on, it is the right column."""
    return 1 if len(turns) > 1 and turns[1].row > turns[0].row else turns[0].seat or 0


def _faces(cell: Cell) -> tuple[int, int]:
    dice = cell.text.partition(":")[0]
    return int(dice[0]), int(dice[-1])


class _Replay:
    def __init__(self, match: Match, comments: Sequence[str]) -> None:
        self.match = match
        self.comments: dict[int, list[str]] = defaultdict(list, {0: list(comments)})
        self.remarks: list[Text] = []

    @property
    def game(self) -> Backgammon:
        return cast(Backgammon, self.match.game)

    def opened(self, games: Sequence[MatGame], tags: Mapping[str, str]) -> Opened:
        for source, following in zip(games, [*games[1:], None], strict=True):
            try:
                self._play_game(source, following)
            except Refusal as refusal:
                if not self.game.match_to:
                    raise
                message = Text(
                    "In game {number} of the match: {reason}", number=source.number, reason=refusal.reason
                )
                raise Refusal(message) from None
        self._check_heading(tags)
        after = {place: "\n".join(lines) for place, lines in self.comments.items() if any(lines)}
        self.match.notes = Notes(mat_tags.kept(tags), line_of(self.match.log), after) or NO_NOTES
        return Opened.of(self.match, self.remarks)

    def _comment(self, text: str) -> None:
        self.comments[len(self.match.log)].append(text)

    def _comment_on(self, turn: Cell, seat: Seat) -> None:
        """Keep an annotated turn as a comment. It names the turn, since it is saved below a row of two."""
        self._comment(f"{self.match.names[seat] or f'Player {seat + 1}'}, {' '.join(turn.text.split())}")

    def _check_heading(self, tags: Mapping[str, str]) -> None:
        """Remark on a heading's result that disagrees. It never ends the match, as 1-0 may be the score."""
        heading = "\n".join([*self.comments[0], f"Result: {tag_value(tags, 'Result')}"])
        points = "{}-{}".format(*self.game.points)
        for result, _ in headings.results_in(heading):
            if not self.match.outcome and result.replace(":", "-").replace(" ", "") != points:
                message = Text(
                    "The heading says {result}, but the moves leave the match unfinished at {points}.",
                    result=result,
                    points=points,
                )
                self.remarks.append(message)

    def _play_game(self, source: MatGame, following: MatGame | None) -> None:
        before = list(self.game.points)
        turns = [cell for cell in source.cells if cell.kind in TURNS]
        is_spare = bool(self.match.outcome) and not turns  # Some programs go on writing after the match.
        if source.fault:
            raise Refusal(source.fault)
        if self.game.match_to and source.points and list(source.points) != before and not is_spare:
            raise Refusal(
                Text(
                    "The score is given as {given}, but the games before it make {actual}.",
                    given="{}:{}".format(*source.points),
                    actual="{}:{}".format(*before),
                )
            )
        unfinished_by, closing = None, list[Cell]()
        for cell in source.cells:
            if cell.kind in TURNS:
                with at_move(cell.row, cell.text):
                    if self.game.points != before or self.match.outcome:
                        raise IllegalAction(Text("The game is over."))
                    unfinished_by = self._turn(cell, turns, is_given_up=bool(source.is_over or following))
            elif cell.kind == "position":
                self._check_position(cell)
            elif cell.kind == "comment" and not closing:
                self._comment(cell.text)
            else:
                closing.append(cell)
        if not is_spare:
            end_game(self.match, before, source, following, unfinished_by)
        for cell in closing:
            if cell.text and (cell.kind == "comment" or is_worth_a_comment(cell, self.match)):
                self._comment(cell.text)

    def _check_position(self, cell: Cell) -> None:
        given = _set_position(cell.text)
        if (*given.board, given.cube_value) != (self.game.side(0), self.game.side(1), self.game.cube_value):
            raise Refusal(
                Text("The file sets up another position here, and a match can only begin from one.")
            )

    def _turn(self, cell: Cell, turns: Sequence[Cell], is_given_up: bool) -> Seat | None:
        """Play one cell. If it is the last turn and was left unfinished, return whose it was."""
        match, is_last = self.match, cell is turns[-1]
        seat = match.open_choice().seat
        if cell.kind == "beaver":
            if self.game.doubling:
                match.play(TAKE)
            match.replay(Step(seat, BEAVER))
        elif cell.kind != "throw":
            # The match may begin with a double offered, and a beaver needs no answer here.
            is_done = self.game.doubling and not match.log and cell.kind == "double"
            if not (is_done or (cell.kind == "take" and match.log and match.log[-1].action == BEAVER)):
                match.play(cell.kind)
        elif cell.text.startswith("00") and is_last:
            return cell.seat if self.game.opening else seat  # Nothing was thrown.
        else:
            thrower = self._throw(cell, _opener(turns))
            return None if self._move(cell, is_last, is_given_up, thrower) else thrower
        if _ANNOTATION.search(cell.text):
            self._comment_on(cell, seat if cell.seat is None else cell.seat)
        return None

    def _throw(self, cell: Cell, opener: Seat) -> Seat:
        faces, seat = _faces(cell), self.match.open_choice().seat
        if not all(faces):
            raise IllegalAction(Text("A die shows 1 to 6, not {value}.", value=0))
        if self.game.opening:
            if faces[0] == faces[1]:
                raise IllegalAction(Text("A game cannot open with doubles."))
            for thrower, face in enumerate(sorted(faces, reverse=opener == 0)):
                self.match.replay(Step(thrower, ROLL, (face,)))
            return opener
        start = self.game.start
        if (
            start.dice
            and not self.match.log
            and (self.game.thrower, {*self.game.dice}) == (cell.seat, {*faces})
        ):
            return self.game.thrower  # The match begins with these on the board.
        if cell.seat == 1 - seat and self.match.log:
            raise IllegalAction(
                Text("It stands in the other player’s column, so a turn seems to be missing.")
            )
        self.match.replay(Step(seat, ROLL, faces))
        return seat

    def _move(self, throw: Cell, is_last: bool, is_given_up: bool, seat: Seat) -> bool:
        """Returns whether the turn is finished."""
        written = throw.text.partition(":")[2].strip()
        play, annotation = cast(re.Match[str], _PLAY.fullmatch(written)).groups()
        play, can_move = re.sub(r"\b0/0\b", "", play).strip(), self.game.offered
        if _NO_PLAY.fullmatch(play):
            if can_move and not is_last:
                raise IllegalAction(Text("The throw can be played, but no play is given."))
            if annotation.strip("? "):
                self._comment_on(throw, seat)
            return not (can_move or "?" in annotation)
        try:
            if play.lower().startswith("illegal"):
                raise IllegalAction(
                    Text("An illegal play was allowed to stand, and our rules cannot follow it.")
                )
            if not can_move:
                raise IllegalAction(Text("No man can move with that throw."))
            self.match.play(play)
        except IllegalAction as refusal:
            is_begun = can_move and self._is_half_made(play)
            if not is_last or not (is_given_up or is_begun):
                raise
            if not (is_given_up and is_begun):
                message = Text(
                    "The last play, {move}, is left out. {reason}",
                    move=quoted(throw.text),
                    reason=refusal.reason,
                )
                self.remarks.append(message)
            self._comment(throw.text)
            return False
        if annotation:
            self._comment_on(throw, seat)
        return True

    def _is_half_made(self, play: str) -> bool:
        board, legs = self.game.board, notation.read(play)
        for origin, target in legs or ():
            if origin == OFF or not board.own[origin]:
                return False
            board = moved(board, origin, target)
        stages = plays(self.game.board, self.game.dice).steps_from
        return bool(legs) and any(stage.position.own == board.own for stage in stages)
