"""Backgammon on the analysis board. Seat 0 is White. A throw is a move of its own, and so is its play."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import ClassVar, cast

from stoher.analysis import (
    BLACK,
    SIDES,
    WHITE,
    Analyst,
    Editor,
    Move,
    Search,
    Setup,
    Thought,
    impossible,
)
from stoher.analysis.editor import WHO_MOVES
from stoher.analysis.tree import move_of
from stoher.engine import CONCEDE, ROLL, Faces, Flag, IllegalAction, Match, Number, OneOf, Seat, Step, Text
from stoher.formats import RECORD
from stoher.games.backgammon import ids
from stoher.games.backgammon.formats import positions
from stoher.games.backgammon.moves import BAR, MEN, OFF, START, Position
from stoher.games.backgammon.rules import BEAVER, DOUBLE, DROP, TAKE, Backgammon

_NOBODY = "nobody"
_SEATS: dict[str, Seat | None] = {WHITE: 0, BLACK: 1, _NOBODY: None}
_SIDES = {seat: name for name, seat in _SEATS.items()}
_BARS = ("white-bar", "black-bar")
_NOT_THROWN = "none"
_THROWS = [f"{high}{low}" for high in range(1, 7) for low in range(1, high + 1)]
_CUBES = [str(2**power) for power in range(8)]
_WORDS = {
    "off": Text("off"),
    ROLL: Text("Throw"),
    DOUBLE: Text("Doubles"),
    TAKE: Text("Takes"),
    DROP: Text("Drops"),
    BEAVER: Text("Beavers"),
    CONCEDE: Text("Gives up"),
}


def _place(seat: Seat, point: int) -> str:
    """The editor numbers all points as White does."""
    return _BARS[seat] if point == BAR else str(BAR - point if seat else point)


class BackgammonEditor(Editor[Backgammon]):
    """The men that are not on the board have been borne off."""

    pieces: ClassVar = {"m": Text("man")}
    places = (*map(str, range(1, BAR)), *_BARS)
    most_on_a_place = MEN

    turn = OneOf(WHO_MOVES, {**SIDES, _NOBODY: Text("decided by a throw")})
    dice = OneOf(
        Text("The throw"),
        {_NOT_THROWN: Text("not thrown"), DOUBLE: Text("a double is offered")}
        | {faces: "–".join(faces) for faces in _THROWS},
    )
    cube_value = OneOf(Text("The cube shows"), {value: value for value in _CUBES})
    cube_owner = OneOf(Text("The cube belongs to"), {_NOBODY: Text("nobody"), **SIDES})
    match_to = Backgammon.match_to
    white_points = Number(0, Text("White’s points"), least=0, most=match_to.most)
    black_points = Number(0, Text("Black’s points"), least=0, most=match_to.most)
    crawford = Flag(False, Text("This is the Crawford game"))
    cube, gammons = Backgammon.cube, Backgammon.gammons

    def read(self, game: Backgammon) -> Setup:
        faces = "".join(map(str, sorted(game.dice, reverse=True))) if game.offered else _NOT_THROWN
        points = [min(each, game.match_to) for each in game.points]
        return Setup(
            pieces={
                _place(seat, point): "Mm"[seat] * men
                for seat in game.seats
                for point, men in enumerate(game.side(seat))
                if men and point != OFF
            },
            fields={
                "turn": _SIDES[None if game.opening else game.mover],
                "dice": DOUBLE if game.doubling else faces,
                "cube_value": str(min(game.cube_value, int(_CUBES[-1]))),
                "cube_owner": _SIDES[game.cube_owner],
                "white_points": points[0],
                "black_points": points[1],
                **{name: getattr(game, name) for name in ("match_to", "crawford", "cube", "gammons")},
            },
        )

    def position(self, setup: Setup) -> str:
        fields, board = setup["fields"], _board(setup)
        mover, owner = _SEATS[fields["turn"]], _SEATS[fields["cube_owner"]]
        if (owner is None) != (fields["cube_value"] == "1"):
            raise impossible(Text("The cube has an owner once it shows more than 1, and not before."))
        if mover is None and (board != START or fields["dice"] != _NOT_THROWN):
            raise impossible(Text("A throw decides who starts only at the start of a game."))
        state = ids.MatchState(
            board.turned() if mover else board,
            mover,
            tuple(map(int, fields["dice"])) if fields["dice"] in _THROWS else (),
            fields["dice"] == DOUBLE,
            int(fields["cube_value"]),
            owner,
            (fields["white_points"], fields["black_points"]),
            fields["match_to"],
            fields["crawford"],
            fields["cube"],
        )
        return ids.xgid(state)

    def options(self, setup: Setup) -> dict[str, object]:
        return {name: setup["fields"][name] for name in ("match_to", "cube", "gammons")}

    def tidied(self, setup: Setup) -> Setup:
        if setup["fields"]["turn"] == _NOBODY and _board(setup) != START:
            return Setup(pieces=setup["pieces"], fields=setup["fields"] | {"turn": WHITE})
        return setup


def _board(setup: Setup) -> Position:
    """From White's side."""
    pieces, sides = setup["pieces"], []
    if "m" in pieces.get(_BARS[0], "") or "M" in pieces.get(_BARS[1], ""):
        raise impossible(Text("A man is on the other side’s bar."))
    for seat, letter in enumerate("Mm"):
        men = [pieces.get(_place(seat, point), "").count(letter) for point in range(1, BAR + 1)]
        if sum(men) > MEN:
            raise impossible(Text("A side has more than fifteen men."))
        sides.append((MEN - sum(men), *men))
    return Position(*sides)


class BackgammonAnalyst(Analyst[Backgammon]):
    editor = BackgammonEditor()

    def white(self, game: Backgammon) -> Seat:
        return 0

    def letters(self, game: Backgammon) -> Mapping[str, Text | str]:
        return _WORDS

    def first_ply(self, game: Backgammon) -> int:
        return 1 - game.mover if game.doubling else game.first or 0

    def position(self, match: Match) -> str:
        return positions.write_xgid(match)

    def formats(self, game: Backgammon) -> list[str]:
        return [RECORD, "mat"]

    def make(self, match: Match, action: str, dice: Faces | None = None) -> Move:
        """The opening throw is one move. Its `dice` are White's and then Black's."""
        game, first = cast(Backgammon, match.game), len(match.log)
        action = match.checked_action(action)
        if not game.opening:
            match.play(action, dice)
        elif dice is None:
            while game.opening:
                match.play(ROLL)
        elif len(dice) == len(set(dice)) == 2:
            for face in dice:
                match.play(ROLL, (face,))
        else:
            raise IllegalAction(Text("The opening throw needs two different dice."))
        return _move(match, [step._replace(typed=False) for step in match.log[first:]])

    def retrace(self, match: Match, log: deque[Step]) -> Move | None:
        game, first = cast(Backgammon, match.game), len(match.log)
        while log:
            match.replay(log.popleft())
            if not (game.opening and len(match.log[-1].dice) == 1):
                return _move(match, match.log[first:])
        return None

    def think(self, match: Match, search: Search) -> Thought:
        from stoher.games.backgammon.player import ranking  # It brings in NumPy.

        return ranking.think(cast(Backgammon, match.game), match.open_choice(), search)


def _move(match: Match, steps: Sequence[Step]) -> Move:
    """For the steps that have just been played."""
    game, last = cast(Backgammon, match.game), steps[-1]
    if not last.dice:
        return move_of(last.action, last.seat, steps)
    move = move_of(f"{max(game.dice)}{min(game.dice)}:", game.thrower, steps)
    if len(last.dice) == 1:
        move["ply"] = game.thrower
        if game.match_to:
            move["game"] = 1 + sum(event.kind == "game-won" for events in match.events for event in events)
    return move


ANALYST = BackgammonAnalyst()
