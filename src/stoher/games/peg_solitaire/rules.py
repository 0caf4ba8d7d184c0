"""Peg solitaire on the 33-hole cross. A set of holes is an integer: bit 8 × row + column, counted from a1."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stoher.engine import Counted, Event, HeadStart, OneOf, Outcome, Seat, Text, View
from stoher.parts.position_game import PositionGame

NAMES = {
    1 << 8 * row + column: f"{'abcdefg'[column]}{row + 1}"
    for column in range(7)
    for row in range(7)
    if 2 <= row <= 4 or 2 <= column <= 4
}
HOLES = {name: hole for hole, name in NAMES.items()}
EVERY_HOLE = sum(NAMES)
PEGS = len(NAMES) - 1


class Jump(NamedTuple):
    origin: int
    over: int
    target: int

    @property
    def action(self) -> str:
        return f"{NAMES[self.origin]}-{NAMES[self.target]}"


_LINES = [(hole, hole << step, hole << 2 * step) for hole in NAMES for step in (1, 8)]
JUMPS = [Jump(*way) for line in _LINES if set(line) <= NAMES.keys() for way in (line, line[::-1])]


def moves(pegs: int) -> list[Jump]:
    return [jump for jump in JUMPS if pegs & jump.origin and pegs & jump.over and not pegs & jump.target]


def after(pegs: int, jump: Jump) -> int:
    return pegs ^ sum(jump)


class PegSolitaire(PositionGame[Jump]):
    number = 10
    id = "peg-solitaire"
    kind = "board"
    name = Text("Peg solitaire")
    aim = Text("Jump pegs over each other until only one is left, in the hole that began empty.")
    other_names = ("samotář", "solitér", "Hi-Q", "Brainvita")
    player_counts = (1, 2)
    minutes = 10
    decided_by = "thought"
    standing_label = Text("Pegs taken")
    score_label = Text("Pegs left")

    hole = OneOf(
        Text("The empty hole"),
        {"d4": Text("d4, the centre")} | {name: name for name in HOLES if name != "d4"},
    )
    head_start = HeadStart(Text("For each step, one of the pegs that you leave is not counted."))

    @classmethod
    def usual_players(cls) -> int:
        return 1

    def set_up(self) -> None:
        self.boards = [EVERY_HOLE ^ HOLES[self.hole]] * self.players
        self.solver: Seat = self.first or 0

    @property
    def mover(self) -> Seat:
        return self.solver

    @property
    def pegs(self) -> int:
        return self.boards[self.solver]

    def legal_moves(self) -> dict[str, Jump]:
        return {jump.action: jump for jump in moves(self.pegs)}

    def make(self, move: Jump) -> Iterator[Event]:
        seat = self.solver
        self.boards[seat] = after(self.pegs, move)
        origin, over, target = (NAMES[hole] for hole in move)
        told = {"player": seat, "origin": origin, "target": target, "path": [origin, target], "taken": [over]}
        yield Event("move", "{player} jumps from {origin} to {target}.", **told)
        waiting = [other for other in self.seats if moves(self.boards[other])]
        if waiting and seat not in waiting:
            yield Event(
                "next-board",
                "{player} ends with {pegs}. Now {other} has a board.",
                player=seat,
                other=waiting[0],
                pegs=self.pegs_left(seat),
            )
            self.solver, self.last_move = waiting[0], None

    def pegs_left(self, seat: Seat) -> Text:
        return Counted("{n} peg", "{n} pegs", self.boards[seat].bit_count())

    def rank(self, seat: Seat, pegs: int) -> tuple[int, bool]:
        """The pegs that count, and whether the perfect finish is missed. The lower is the better."""
        return max(0, pegs.bit_count() - self.steps_ahead(seat)), pegs != HOLES[self.hole]

    def head_start_in_words(self, seat: Seat) -> Text:
        return Counted("{n} peg not counted", "{n} pegs not counted", self.steps_ahead(seat))

    def outcome(self) -> Outcome | None:
        if self.offered:
            return None
        ranks = [self.rank(seat, pegs) for seat, pegs in enumerate(self.boards)]
        best = [seat for seat in self.seats if ranks[seat] == min(ranks)]
        left, missed = min(ranks)
        if not missed:
            return Outcome(best, Text("Perfect: one peg, in the very hole that began empty."))
        if self.head_start:
            pegs = Counted("{n} peg", "{n} pegs", left)
            return Outcome(best, Text("The fewest left, with the head start: {pegs}.", pegs=pegs))
        if self.players > 1:
            return Outcome(best, Text("The fewest left: {pegs}.", pegs=self.pegs_left(best[0])))
        if left == 1:
            return Outcome([], Text("Only one peg! For a perfect game, it must end in the marked hole."))
        praise = (
            Text("That is very close.") if left <= 3 else Text("Try to leave no peg stranded at the edge.")
        )
        return Outcome([], Text("Left on the board: {pegs}. {praise}", pegs=self.pegs_left(0), praise=praise))

    def prompt(self) -> Text:
        return Text("Jump a peg over its neighbour, into an empty hole.")

    def scores(self) -> list[int]:
        return [self.rank(seat, pegs)[0] for seat, pegs in enumerate(self.boards)]

    def standing(self) -> list[int]:
        return [PEGS - left for left in self.scores()]

    def view(self, seat: Seat | None) -> View:
        peg = {"seat": self.solver, "kind": "peg", "name": Text("peg")}
        return {
            "holes": list(HOLES),
            "goal": self.hole,
            "stars": None
            if self.offered
            else max(0, 5 - self.pegs.bit_count()) + (self.pegs == HOLES[self.hole]),
            "solver": self.solver,
            "pieces": {name: peg for hole, name in NAMES.items() if self.pegs & hole},
            "moves": [],
            "last_move": self.last_move.action.split("-") if self.last_move else [],
        }

    def view_for_the_mover(self) -> View:
        return {
            "moves": [
                {"action": action, "path": action.split("-"), "taken": [NAMES[jump.over]]}
                for action, jump in self.offered.items()
            ]
        }

    def describe(self, action: str) -> Text:
        origin, target = action.split("-")
        return Text("Jump from {origin} to {target}", origin=origin, target=target)

    def spell(self, typed: str) -> str:
        found = re.fullmatch(r"([a-g][1-7])[-x]?([a-g][1-7])", "".join(typed.lower().split()))
        return f"{found[1]}-{found[2]}" if found else super().spell(typed)

    def objection(self, action: str) -> Text | None:
        origin, _, target = (HOLES.get(name) for name in action.partition("-"))
        if origin is None or target is None:
            return None
        if not self.pegs & origin:
            return Text("There is no peg there to move.")
        if self.pegs & target:
            return Text("That hole is taken.")
        return Text("A peg must jump over one other peg, along a row or a column.")
