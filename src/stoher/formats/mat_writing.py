"""Writing backgammon as Jellyfish's .mat, laid out as GNU Backgammon does it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

from stoher.engine import ROLL, Match, Refusal, Seat, Step, Text
from stoher.engine.match import DECLARED_ENDINGS
from stoher.formats import scores
from stoher.games.board.backgammon import BEAVER, DOUBLE, DROP, TAKE, Backgammon
from stoher.games.board.backgammon_rules import plays

_COLUMN = 28


@dataclass
class _Game:
    points: Sequence[int]  # Before it.
    turns: list[tuple[Seat, str]] = field(default_factory=list)
    win: tuple[Seat, str] | None = None


def write(match: Match) -> str:
    game = cast(Backgammon, match.game)
    if game.position:
        raise Refusal(Text("A .mat file cannot hold a game that began from a set position."))
    tags = {f"Player {seat + 1}": name or "?" for seat, name in enumerate(match.names)}
    tags |= {} if game.cube else {"CubeLimit": "1"}
    tags |= {} if game.gammons else {"Gammons": "Off"}
    lines = [*(f"; {scores.tag(*tag)}" for tag in tags.items()), "", f" {game.match_to} point match"]
    # A colon ends a name on this line, and GNU Backgammon takes what follows a comma for a rating.
    left, right = ((name or "?").replace(":", " ").replace(",", "") for name in match.names)
    for number, each in enumerate(_games(match), start=1):
        players = f" {f'{left} : {each.points[0]}':<30} {right} : {each.points[1]}"
        lines += ["", f" Game {number}", players, *_rows(each)]
    return "\n".join(lines) + "\n"


def _games(match: Match) -> list[_Game]:
    twin = Match(match.rules, match.players, match.options)
    table, games = cast(Backgammon, twin.game), [_Game((0, 0))]
    for step in match.log:
        game = games[-1]
        _note(step, table, game.turns)
        twin.replay(step)
        if step.action == ROLL and not table.opening:
            game.turns.append((table.thrower, f"{max(table.dice)}{min(table.dice)}:"))
        if gain := sum(table.points) - sum(game.points):
            game.win = int(table.points[1] > game.points[1]), _wins(gain)
            games += [] if twin.outcome else [_Game(tuple(table.points))]
        elif step.action in DECLARED_ENDINGS and twin.outcome and twin.outcome.winners:
            wholly = " and the match" if table.match_to else ""
            game.win = twin.outcome.winners[0], _wins(table.cube_value) + wholly
    return games


def _note(step: Step, table: Backgammon, turns: list[tuple[Seat, str]]) -> None:
    """Add a step that is about to be taken, unless it is a throw or an ending."""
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
    rows: list[list[str]] = []
    for seat, turn in game.turns:
        if seat == 0 or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][seat] = turn
    # GNU Backgammon reads past the end of a short line, so the left column is always filled with spaces.
    for number, (left, right) in enumerate(rows, start=1):
        yield f"{number:3}) {left:<{_COLUMN - 1}} {right}"
    if game.win:
        seat, text = game.win
        yield " " * (5 + _COLUMN * seat) + text
