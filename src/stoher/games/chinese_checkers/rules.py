"""Chinese checkers.

A hole is (x, y): y is its row, from -8 at seat 0's point to 8, and neighbours in a row differ by 2 in x.
It is named by its row, a to q, and its place in that row from the left.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from stoher.engine import Counted, Event, HeadStart, Outcome, Refusal, Seat, Text, View
from stoher.parts.position_game import PositionGame

Hole: TypeAlias = tuple[int, int]
Position: TypeAlias = Mapping[Hole, Seat]

PIECES = 10
MOVE_LIMIT = 300
PASS = "pass"
CORNERS = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 6: (0, 1, 2, 3, 4, 5)}

ROW_LENGTHS = (1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1)
NAMES: dict[Hole, str] = {
    (2 * place - length + 1, row - 8): f"{'abcdefghijklmnopq'[row]}{place + 1}"
    for row, length in enumerate(ROW_LENGTHS)
    for place in range(length)
}
HOLES = {name: hole for hole, name in NAMES.items()}
WAYS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
NEIGHBOURS = {(x, y): [(x + dx, y + dy) for dx, dy in WAYS if (x + dx, y + dy) in NAMES] for x, y in NAMES}
JUMPS = {
    (x, y): [
        ((x + dx, y + dy), (x + 2 * dx, y + 2 * dy)) for dx, dy in WAYS if (x + 2 * dx, y + 2 * dy) in NAMES
    ]
    for x, y in NAMES
}


def turned(hole: Hole, corner: int) -> Hole:
    """The hole as seen from a corner. Corners count clockwise from seat 0's."""
    x, y = hole
    for _ in range(corner):
        x, y = (x - 3 * y) // 2, (x + y) // 2
    return x, y


def progress(hole: Hole, corner: int) -> int:
    return turned(hole, corner)[1]


# By the corner that a player starts from.
HOMES = [frozenset(hole for hole in NAMES if progress(hole, corner) < -4) for corner in range(6)]
TARGETS = HOMES[3:] + HOMES[:3]
# The marbles that a head start moves, as seen from their own corner. No two corners share any of these holes.
MOVED_UP = (((0, -6), (0, -4)), ((-2, -6), (-2, -4)), ((2, -6), (2, -4)))


def starting_holes(corner: int, steps: int) -> list[Hole]:
    moved = dict(MOVED_UP[:steps])
    return sorted(turned(moved.get(hole, hole), -corner % 6) for hole in HOMES[0])


class Move(NamedTuple):
    """A pass has no path."""

    path: tuple[Hole, ...]
    jumps: int = 0

    @property
    def action(self) -> str:
        return f"{NAMES[self.path[0]]}-{NAMES[self.path[-1]]}" if self.path else PASS


def moves(position: Position, seat: Seat, target: frozenset[Hole]) -> list[Move]:
    found = []
    for hole, owner in position.items():
        if owner == seat:
            reachable = routes(position, hole, target)
            found += [move for move in reachable if hole not in target or move.path[-1] in target]
    return found


def routes(position: Position, origin: Hole, target: frozenset[Hole]) -> list[Move]:
    """The shortest way to each hole that this piece can reach by a step, a swap or jumps."""
    seat = position[origin]
    found = {
        hole: Move((origin, hole))
        for hole in NEIGHBOURS[origin]
        if hole not in position or (hole in target and position[hole] != seat)
    }
    chains = [Move((origin,))]
    for path, jumps in chains:
        for over, landing in JUMPS[path[-1]]:
            if over in position and landing not in position and landing not in found:
                found[landing] = Move((*path, landing), jumps + 1)
                chains.append(found[landing])
    return list(found.values())


def after(position: Position, move: Move) -> Position:
    moved = dict(position)
    if move.path:
        origin, end = move.path[0], move.path[-1]
        moved[end] = moved.pop(origin)
        if end in position:
            moved[origin] = position[end]
    return moved


class ChineseCheckers(PositionGame[Move]):
    number = 7
    id = "chinese-checkers"
    kind = "board"
    name = Text("Chinese checkers")
    aim = Text("Step and hop your ten marbles across the star, into the opposite point.")
    other_names = ("Halma", "Sternhalma", "Chinese chequers")
    player_counts = tuple(CORNERS)
    minutes = 30
    decided_by = "thought"
    standing_label = Text("Rows advanced")

    head_start = HeadStart(Text("For each step, one of your marbles begins out in front."))

    @classmethod
    def checked_players(cls, players: object, options: Mapping[str, object]) -> int:
        if players == 5:
            raise Refusal(
                Text("Five is unfair: only one would head for an empty point. Play with 2, 3, 4 or 6.")
            )
        return super().checked_players(players, options)

    def set_up(self) -> None:
        self.corners = CORNERS[self.players]
        self.position: Position = {
            hole: seat
            for seat in self.seats
            for hole in starting_holes(self.corners[seat], self.steps_ahead(seat))
        }
        self.turns = 0

    def head_start_in_words(self, seat: Seat) -> Text:
        return Counted("{n} marble out in front", "{n} marbles out in front", self.steps_ahead(seat))

    @property
    def mover(self) -> Seat:
        return ((self.first or 0) + self.turns) % self.players

    def target(self, seat: Seat) -> frozenset[Hole]:
        return TARGETS[self.corners[seat]]

    def legal_moves(self) -> dict[str, Move]:
        return {
            move.action: move
            for move in moves(self.position, self.mover, self.target(self.mover)) or [Move(())]
        }

    def make(self, move: Move) -> Iterator[Event]:
        told = {"player": self.mover, "path": [NAMES[hole] for hole in move.path], "taken": []}
        if not move.path:
            yield Event(PASS, "{player} has no move, and passes.", **told)
        elif move.path[-1] in self.position:
            companion = [NAMES[hole] for hole in reversed(move.path)]
            yield Event(
                "move",
                "{player} and {other} swap marbles.",
                other=self.position[move.path[-1]],
                companion=companion,
                **told,
            )
        elif move.jumps:
            jumps = Counted("{n} jump", "{n} jumps", move.jumps)
            yield Event("move", "{player} makes {jumps}.", jumps=jumps, jumped=True, **told)
        else:
            yield Event("move", "{player} takes one step.", **told)
        self.position = after(self.position, move)
        self.turns += 1

    def outcome(self) -> Outcome | None:
        scores = self.scores()
        best = [seat for seat in self.seats if scores[seat] == max(scores)]
        if max(scores) == PIECES:
            return Outcome(best, Text("All ten marbles are in the opposite point."))
        if self.turns >= MOVE_LIMIT * self.players:
            return Outcome(best, Text("After 300 moves each, the most marbles in the opposite point win."))
        return None

    def prompt(self) -> Text:
        if PASS in self.offered:
            return Text("None of your marbles can move, so you must pass.")
        return Text("Choose a marble, and then where it goes.")

    def scores(self) -> list[int]:
        return [sum(self.position.get(hole) == seat for hole in self.target(seat)) for seat in self.seats]

    def standing(self) -> list[int]:
        rows = [-sum(progress(hole, 0) for hole in HOMES[0])] * self.players
        for hole, seat in self.position.items():
            rows[seat] += progress(hole, self.corners[seat])
        return rows

    def view(self, seat: Seat | None) -> View:
        return {
            "holes": HOLES,
            "corners": self.corners,
            "targets": [sorted(NAMES[hole] for hole in self.target(each)) for each in self.seats],
            "pieces": {
                NAMES[hole]: {"seat": owner, "kind": "marble", "name": Text("marble")}
                for hole, owner in sorted(self.position.items())
            },
            "moves": [],
            "last_move": [NAMES[hole] for hole in self.last_move.path] if self.last_move else [],
        }

    def view_for_the_mover(self) -> View:
        return {
            "moves": [
                {"action": action, "path": [NAMES[hole] for hole in move.path], "taken": []}
                for action, move in self.offered.items()
                if move.path
            ]
        }

    def describe(self, action: str) -> Text:
        """The page's holes bear no names, so a move is told by what it does."""
        path, jumps = self.offered[action]
        if not path:
            return Text("Pass the turn")
        corner = self.corners[self.mover]
        rows = progress(path[-1], corner) - progress(path[0], corner)
        if rows > 0:
            way: Text = Counted("{n} row forward", "{n} rows forward", rows)
        else:
            way = Counted("{n} row back", "{n} rows back", -rows) if rows else Text("sideways")
        if jumps:
            return Text("Jump {way}", way=way)
        return (
            Text("Swap marbles, {way}", way=way) if path[-1] in self.position else Text("Step {way}", way=way)
        )

    def spell(self, typed: str) -> str:
        return "-".join(re.split(r"[-\s]+", typed.strip().lower()))

    def objection(self, action: str) -> Text | None:
        origin, _, end = (HOLES.get(name) for name in action.partition("-"))
        if origin is None or end is None:
            return None
        if self.position.get(origin) != self.mover:
            return Text("Choose one of your own pieces to move.")
        if any(move.path[-1] == end for move in routes(self.position, origin, self.target(self.mover))):
            return Text("A marble that has reached the opposite point must stay in it.")
        if end in self.position:
            return Text("That hole is taken.")
        return Text("No step and no chain of jumps leads there.")
