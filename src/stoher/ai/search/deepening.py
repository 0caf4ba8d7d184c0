"""Searching ever deeper. It is limited by positions, so that a seeded game repeats, and then by time."""

import math
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import accumulate, takewhile
from typing import Generic, NamedTuple

import numpy as np

from stoher.ai.advice import thinking_time
from stoher.ai.search import alpha_beta
from stoher.ai.search.alpha_beta import UNKNOWN, WIN, WON, Position, Rules, key_of
from stoher.ai.search.memory import DEEPEST, MOST_ENTRIES, MOST_MOVES, MOST_SEEN, Memory, new_memory


class Effort(NamedTuple):
    positions: int
    depth: int = 60
    noise: int = 0  # The largest random error in a value, in hundredths of a pawn or a man.


class SearchResult(NamedTuple):
    line: list[int]  # The best play for both sides.
    value: int
    depth: int
    positions: int

    @property
    def moves_to_win(self) -> int:
        """How many of its own moves the side to move needs for a certain win, or 0 if it sees none."""
        return (WIN - self.value + 1) // 2 if self.value > WON else 0

    @property
    def is_lost(self) -> bool:
        return self.value < -WON


class Profit(NamedTuple):
    """Material that a line wins and keeps, and how many of the player's own moves that takes."""

    amount: int = 0
    moves: int = 0


THREAT = Effort(3000, depth=3)
# Until this share of the positions is used, no move is passed over: that finds short wins by zugzwang.
THOROUGH_SHARE = 1 / 60
NARROW_FROM = 5  # At a lesser depth, values swing too much to be guessed.
# However slow the search has seemed, a depth gets this many positions. One pause then cannot end it early.
LEAST_ALLOWANCE = 20_000
# A profit that takes more moves than this is too far off to be given as a reason.
FURTHEST_PROFIT = 4


class Engine(Generic[Position]):
    """One game's search. `seen` has the game's positions, the latest last, and how often each came up."""

    def __init__(
        self, rules: Rules[Position], module: str, lead: Callable[[Position], int], three_to_one: int
    ) -> None:
        """`lead` counts material for the side to move. A value of `three_to_one` scores 75%."""
        self.rules = rules
        self.steepness = math.log(3) / three_to_one
        self.lead = lead
        self._search = alpha_beta.searcher(rules, module)

    def prepare(self, position: Position) -> Iterator[float]:
        move = self.moves(position)[0]
        yield 0.2
        self.rules.evaluate(self.rules.passed(self.rules.after(position, move)))
        self.rules.is_pressed(position)
        yield 0.5
        self.think(position, [], THREAT)

    def moves(self, position: Position) -> list[int]:
        moves = np.empty(MOST_MOVES, np.int64)
        return list(map(int, moves[: self.rules.list_moves(position, moves, False)]))

    def think(
        self,
        position: Position,
        seen: Iterable[Position],
        effort: Effort,
        noise_seed: int = 0,
        *,
        without: Collection[int] = (),
    ) -> SearchResult:
        return list(self.deepening(position, seen, effort, noise_seed, without=without))[-1]

    def deepening(
        self,
        position: Position,
        seen: Iterable[Position],
        effort: Effort,
        noise_seed: int = 0,
        *,
        without: Collection[int] = (),
    ) -> Iterator[SearchResult]:
        """What it thinks before any search, and after each deeper one.

        No line begins with a move in `without`. If that leaves no move, the line is empty.
        """
        choices = [move for move in self.moves(position) if move not in without]
        thought = SearchResult(choices[:1], 0, 0, 0)
        yield thought
        if without and not choices:
            return
        memory = self._memory(position, seen, effort, noise_seed)
        memory.left_out[: len(without)] = list(without)
        for depth in _depths(memory, effort):
            line, value = self._search_near(thought, memory, position, depth)
            # A search that was cut short may have seen only the moves that lose.
            if value > (UNKNOWN if memory.visited <= memory.limit else -WON):
                thought = SearchResult(line, value, depth, 0)
            yield thought._replace(positions=int(memory.visited))
            if WIN - abs(thought.value) <= thought.depth:
                return

    def threat(self, position: Position) -> tuple[SearchResult, Profit]:
        """What the side that has just moved would do, if it could move again."""
        passed = self.rules.passed(position)
        thought = self.think(passed, [], THREAT)
        return thought, self.profit(passed, thought.line)

    def profit(self, position: Position, line: Sequence[int]) -> Profit:
        """The amount is negative if the first exchange loses material, and it is not soon won back."""
        positions = list(accumulate(line, self.rules.after, initial=position))
        leads = [self.lead(later) * (-1) ** ply - self.lead(position) for ply, later in enumerate(positions)]
        after_replies = leads[2::2] + leads[-1:]
        for moves in range(1, min(len(after_replies), FURTHEST_PROFIT) + 1):
            if (kept := min(after_replies[moves - 1 :])) > 0:
                return Profit(kept, moves)
        return Profit(min(0, max(after_replies[:FURTHEST_PROFIT])))

    def chance(self, value: int) -> float:
        return (1 + math.tanh(self.steepness * value / 2)) / 2

    def _search_near(
        self, last: SearchResult, memory: Memory, position: Position, depth: int
    ) -> tuple[list[int], int]:
        """A narrow window round the last value is searched faster. It is widened until it holds the value."""
        step = self.rules.margin // 4 if depth >= NARROW_FROM and abs(last.value) < WON else 2 * WIN
        floor, ceiling = max(last.value - step, -WIN), min(last.value + step, WIN)
        better_move, at_least = last.line[:1], UNKNOWN
        while memory.visited <= memory.limit:
            value, step = self._search(memory, position, depth, 0, floor, ceiling), 2 * step
            line = list(takewhile(bool, memory.lines[0].tolist()))
            if value >= ceiling:
                better_move, at_least, ceiling = line[:1], value, min(value + step, WIN)
            elif value > floor or floor == -WIN:
                return line, value
            else:
                floor = max(value - step, -WIN)
        if better_move == last.line[:1]:
            return [], UNKNOWN
        # The search has found a better move, but has had no time for the play after it.
        reply = self.think(self.rules.after(position, better_move[0]), [], THREAT)
        return better_move + reply.line, at_least

    def _memory(
        self, position: Position, seen: Iterable[Position], effort: Effort, noise_seed: int = 0
    ) -> Memory:
        """A search's own memory, so that tables can think side by side."""
        memory = new_memory(self.rules.notes)
        memory.last_entry = min(2 ** effort.positions.bit_length(), MOST_ENTRIES) - 1
        memory.noise, memory.noise_seed = effort.noise, noise_seed
        earlier = [other for other in list(seen)[-MOST_SEEN:] if other[:-1] != position[:-1]]
        keys = [key_of(known[:-1]) for known in [*earlier, position]]
        memory.keys[MOST_SEEN - len(earlier) : MOST_SEEN + 1] = keys
        # This returns at once. It is here so that compiling is never taken from the time for thinking.
        self._search(memory, position, 0, DEEPEST, -WIN, WIN)
        return memory


def _depths(memory: Memory, effort: Effort) -> Iterator[int]:
    """A kernel cannot read the clock, so each depth gets the positions that there seems to be time for."""
    began, seconds, affordable = time.perf_counter(), thinking_time.get(), 0.0
    for depth in range(1, effort.depth + 1):
        allowed = max(affordable, memory.visited + LEAST_ALLOWANCE) if math.isfinite(seconds) else math.inf
        memory.limit = min(effort.positions, allowed)
        memory.thorough_until = effort.positions * (THOROUGH_SHARE if depth > 2 else 1)
        yield depth
        spent = max(time.perf_counter() - began, 1e-6)  # A browser's clock moves in steps.
        if memory.visited > memory.limit or spent > seconds:
            return
        affordable = memory.visited * seconds / spent
