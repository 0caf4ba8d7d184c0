"""Writing backgammon as Jellyfish's .mat, laid out as GNU Backgammon does it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

from stoher.engine import ROLL, Match, Seat, Step
from stoher.engine.match import DECLARED_ENDINGS, TIMEOUT
from stoher.formats.draft import common_length, line_of, stand_in_comments
from stoher.formats.tags import player_name, tag, tag_value
from stoher.games.backgammon import ids
from stoher.games.backgammon.formats import mat_tags
from stoher.games.backgammon.formats.mat_endings import ON_TIME
from stoher.games.backgammon.moves import START, Position, plays
from stoher.games.backgammon.rules import BEAVER, DOUBLE, DROP, TAKE, Backgammon

_COLUMN = 28


@dataclass
class _Game:
    points: Sequence[int]  # The score before this game.
    start: ids.MatchState
    turns: list[tuple[Seat, str]] = field(default_factory=list)
    comments: list[tuple[int, str]] = field(default_factory=list)  # Each with how many turns precede it.
    win: tuple[Seat, str] | None = None
    closing: list[str] = field(default_factory=list)


def write(match: Match) -> str:
    return _write_session([match])


def write_many(matches: Iterable[Match]) -> Iterator[str]:
    session: list[Match] = []
    for match in matches:
        if session and not _is_same_session(session[-1], match):
            yield _write_session(session)
            session = []
        session.append(match)
    if session:
        yield _write_session(session)


def _is_same_session(match: Match, following: Match) -> bool:
    """Whether two games for money can stand under one heading, as they did in their file."""
    is_for_money = not any(
        each.options[name] for each in (match, following) for name in ("match_to", "position", "head_start")
    )
    headers = [(each.names, each.notes.tags, each.options["cube"]) for each in (match, following)]
    # One header cannot serve games with and without gammons. But under the Jacoby rule, a game whose cube
    # was never turned is read as one without gammons, and still belongs to its session.
    gammons = [each.options["gammons"] or _may_be_jacoby(each) for each in (match, following)]
    return (
        bool(is_for_money and match.outcome)
        and headers[0] == headers[1]
        and gammons[0] == gammons[1]
        and not following.notes.after.get(0)
    )


def _may_be_jacoby(match: Match) -> bool:
    game = cast(Backgammon, match.game)
    return bool(match.outcome) and game.cube and game.cube_value == 1


def _write_session(matches: Sequence[Match]) -> str:
    """One match, or several games for money."""
    first = matches[0]
    game, tags = cast(Backgammon, first.game), _tags(matches)
    lines = [f"; {tag(*each)}" for each in tags.items()]
    lines += [*_comments(first.notes.after.get(0, "")), "", f" {game.match_to} point match"]
    left, right = (_column(first.names[seat], tag_value(tags, f"Player {seat + 1} Elo")) for seat in (0, 1))
    number, earlier = 0, [0, 0]
    for match in matches:
        for each in _games(match):
            number, score = number + 1, [sum(pair) for pair in zip(earlier, each.points, strict=True)]
            lines += ["", f" Game {number}", f" {f'{left} : {score[0]}':<30} {right} : {score[1]}"]
            lines += [*_set_position(each.start), *_rows(each)]
        earlier = [int(sum(pair)) for pair in zip(earlier, match.game.scores(), strict=True)]
    return "\n".join(lines) + "\n"


def _tags(matches: Sequence[Match]) -> dict[str, str]:
    first = matches[0]
    game = cast(Backgammon, first.game)
    tags = {f"Player {seat + 1}": name or "?" for seat, name in enumerate(first.names)}
    for name, value in first.notes.tags.items():
        if name not in tags or (player_name(value) or "?") == tags[name]:
            tags[re.sub(r"[^\w -]|^$", "_", name)] = value
    tags |= {} if game.cube else {"CubeLimit": "1"}
    tags |= {} if any(match.options["gammons"] for match in matches) else {"Gammons": "Off"}
    if game.position:
        tags[mat_tags.START] = ids.xgid(_start(game))
    if game.head_start:
        tags[mat_tags.HEAD_START] = " ".join(map(str, game.head_start))
    return tags


def _start(game: Backgammon) -> ids.MatchState:
    """Where the match starts, including what the options say and a bare position ID does not."""
    mover = game.start.mover if game.first is None else game.first
    return game.start._replace(mover=mover, match_to=game.match_to, has_cube=game.cube)


def _set_position(start: ids.MatchState) -> list[str]:
    if start.board == START and start.cube_value == 1:
        return []
    cube = "-" * (start.cube_owner == 0) + str(start.cube_value.bit_length() - 1)
    return [f"; Set Pos={ids.written_men(start)}/{cube}"]


def _column(name: str | None, rating: str) -> str:
    is_a_number = re.fullmatch(r"\d{3,4}(\.\d{1,6})?(/\d{1,7})?", rating)
    return mat_tags.column_name(name or "?") + (f",{rating}" if is_a_number else "")


def _comments(text: str) -> Iterator[str]:
    """Comment lines. One that would be read back as a tag or a position gets a second semicolon."""
    for line in text.splitlines():
        sign = ";;" if re.match(r"\s*+(\[|set\s*+pos)", line, re.IGNORECASE) else ";"
        yield f"{sign} {line}".rstrip()


def _games(match: Match) -> list[_Game]:
    again = Match(match.rules, match.players, match.options)
    table = cast(Backgammon, again.game)
    games = [_begun(table)]
    if table.start.dice:
        games[0].turns.append(_thrown(table))
    elif table.doubling:
        games[0].turns.append((table.mover, f" Doubles => {2 * table.cube_value}"))
    # Comments on moves that were undone go where play departed from the file.
    common = common_length(line_of(match.log), match.notes.line)
    left = [text for place, text in match.notes.after.items() if place > common]
    after = {place: [text] for place, text in match.notes.after.items() if 0 < place <= common}
    after[common] = [*after.get(common, []), *left]
    for place, text in stand_in_comments(match.log).items():
        if match.log[place - 1].action != ROLL:  # A throw shares its cell with the play that follows.
            after.setdefault(place, []).append(text)
    games[0].comments += [(0, text) for text in after.get(0, [])]
    for place, step in enumerate(match.log, start=1):
        game = games[-1]
        _add_turn(step, table, game.turns)
        again.replay(step)
        if step.action == ROLL and not table.opening:
            game.turns.append(_thrown(table))
        if gain := sum(table.points) - sum(game.points):
            game.win = int(table.points[1] > game.points[1]), _wins(gain)
            games += [] if again.outcome else [_begun(table)]
        elif step.action in DECLARED_ENDINGS and again.outcome and again.outcome.winners:
            wholly = ON_TIME if step.action == TIMEOUT else " and the match"
            game.win = again.outcome.winners[0], _wins(table.cube_value) + wholly * bool(table.match_to)
        if game.win:
            game.closing += after.get(place, [])
        else:
            game.comments += [(len(game.turns), text) for text in after.get(place, [])]
    return games


def _begun(table: Backgammon) -> _Game:
    board = Position(table.side(0), table.side(1))
    return _Game(
        tuple(table.points), ids.MatchState(board, cube_value=table.cube_value, cube_owner=table.cube_owner)
    )


def _thrown(table: Backgammon) -> tuple[Seat, str]:
    return table.thrower, f"{max(table.dice)}{min(table.dice)}:"


def _add_turn(step: Step, table: Backgammon, turns: list[tuple[Seat, str]]) -> None:
    """Write down a step, before it is replayed. Throws and endings are written by the caller."""
    seat = step.seat or 0
    if step.action in table.offered:
        men = plays(table.board, table.dice).by_result[table.offered[step.action]]
        play = " ".join(f"{man.origin}/{man.target}{'*' * man.hits}" for man in men)
        turns[-1] = seat, f"{turns[-1][1]} {play}"
    elif step.action == DOUBLE:
        turns.append((seat, f" Doubles => {2 * table.cube_value}"))
    elif step.action in (TAKE, DROP):
        turns.append((seat, " Takes" if step.action == TAKE else " Drops"))
    elif step.action == BEAVER:
        if turns[-1][1] == " Takes":
            turns.pop()
        turns.append((seat, f" Beavers => {2 * table.cube_value}"))


def _wins(gain: int) -> str:
    return f" Wins {gain} point{'s' * (gain > 1)}"


def _rows(game: _Game) -> Iterator[str]:
    """A comment stands below the row of its turn."""
    rows: list[list[str]] = []
    row_of = [0]
    for seat, turn in game.turns:
        if seat == 0 or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][seat] = turn
        row_of.append(len(rows))
    below: dict[int, list[str]] = {}
    for turns, text in game.comments:
        below.setdefault(row_of[min(turns, len(game.turns))], []).append(text)
    yield from _comments_in_a_game(below.get(0, []))
    # GNU Backgammon reads past the end of a short line, so the left column is always filled with spaces.
    for number, (left, right) in enumerate(rows, start=1):
        yield f"{number:3}) {left:<{_COLUMN - 1}} {right}"
        yield from _comments_in_a_game(below.get(number, []))
    if game.win:
        seat, text = game.win
        yield " " * (5 + _COLUMN * seat) + text
    yield from _comments_in_a_game(game.closing)


def _comments_in_a_game(comments: Sequence[str]) -> Iterator[str]:
    """GNU Backgammon begins a new game at any line that has "Game " in it."""
    return _comments("\n".join(comments).replace("Game ", "Game\N{NO-BREAK SPACE}"))
