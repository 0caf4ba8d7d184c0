"""The compiled search that chess, draughts and morris share.

A position is a named tuple of integers, seen from the side to move, and its last is `quiet_turns`.
A move is a positive integer whose lowest twelve bits tell its two squares. A pawn or a man is worth
about 100, and values are for the side to move.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from stoher.ai.kernels import lean_kernel
from stoher.ai.search.bits import shifted_down, signed, times
from stoher.ai.search.memory import DEEPEST, LANDINGS, MOST_MOVES, MOST_SEEN, Memory
from stoher.ai.search.ordering import MOST_MERIT, TAG, next_move, promise_of, reward

Position = TypeVar("Position", bound=tuple[int, ...])
Moves: TypeAlias = NDArray[np.int64]

WIN = 30_000  # Less one for each turn that it takes.
WON = WIN - 1000
UNKNOWN = -WIN - 1

_AT_LEAST, _AT_MOST, _EXACT = 1, 2, 3
_MIXER = signed(0x9E3779B97F4A7C15)
_FEW_MOVES = 8  # With fewer moves zugzwang is likely, so no null move is tried.
_SHALLOW = 7  # Only with less depth than this left is a position or a move judged by its looks.
_NO_NOTES = np.dtype([("nothing", "i8")])
_LOGARITHM = np.log(np.arange(MOST_MOVES).clip(1))


@lean_kernel
def _never(position: Any) -> bool:
    return False


@lean_kernel
def _never_falls_short(position: Any, move: int, amount: int) -> bool:
    return False


@lean_kernel
def _landing_by_squares(position: Any, move: int) -> int:
    return (move & 4095) % (LANDINGS - 1)


@dataclass(frozen=True)
class Rules(Generic[Position]):
    """A game's kernels."""

    # Fills in the legal moves, or only those that win material, and returns how many there are.
    list_moves: Callable[[Position, Moves, bool], int]
    after: Callable[[Position, int], Position]
    passed: Callable[[Position], Position]
    # Whether any move is likely to be better than none.
    likes_to_move: Callable[[Position], bool]
    # Whether something must be answered, such as a check, before the position can be judged.
    is_pressed: Callable[[Position], bool]
    # Ranks the moves that win material above 0, and those that only seem to below it.
    gain: Callable[[Position, int], int]
    evaluate: Callable[[Position], int]
    quiet_limit: int
    stalemate_draws: bool = False
    # Whether the side that has no move wins.
    stalemate_wins: Callable[[Position], bool] = _never
    # How much a value may plausibly change for each ply of search.
    margin: int = 85
    # By about how many plies a late quiet move is searched deeper than it is at chess.
    caution: float = 0.6
    # Whether the exchange that a move begins wins less than this amount, which may be below 0.
    falls_short: Callable[[Position, int, int], bool] = _never_falls_short
    # Moves with the same landing, a number below LANDINGS, tend to be good at the same times.
    landing: Callable[[Position, int], int] = _landing_by_squares
    # A faster `evaluate`, which keeps notes on earlier positions in a record of the type `notes`.
    evaluate_with_notes: Callable[[Position, Any], int] | None = None
    notes: np.dtype[Any] = _NO_NOTES


def searcher(rules: Rules[Any], module: str) -> Callable[[Memory, Any, int, int, int, int], int]:
    """The search for one game. It is cached as a part of that module."""
    list_moves, after, passed, gain = rules.list_moves, rules.after, rules.passed, rules.gain
    likes_to_move, is_pressed, landing_of = rules.likes_to_move, rules.is_pressed, rules.landing
    quiet_limit, stalemate_draws = rules.quiet_limit, rules.stalemate_draws
    stalemate_wins, margin, falls_short = rules.stalemate_wins, rules.margin, rules.falls_short
    caution = rules.caution
    evaluate = rules.evaluate_with_notes or _ignoring_notes(rules.evaluate, module)

    def value_of(memory: Memory, position: Any, depth: int, ply: int, floor: int, ceiling: int) -> int:
        """Beyond depth 0 only captures are played out. At the limit it returns the best that it has."""
        memory.visited += 1
        memory.lines[ply, 0] = 0
        moves, key, set_aside = memory.moves[ply], key_of(position[:-1]), memory.set_aside[ply]
        if ply > 0 and _is_repetition(memory, key, ply, position.quiet_turns):
            return 0
        if position.quiet_turns >= quiet_limit and list_moves(position, moves, False) > 0:
            return 0
        if ply == DEEPEST or WIN - ply <= floor:
            return floor

        # How it looks as it stands.
        is_main_line, is_selective = ceiling - floor > 1, memory.visited > memory.thorough_until
        pressed, standing = is_pressed(position), UNKNOWN
        may_stand = depth <= 0 and not pressed
        if may_stand or (is_selective and not pressed):
            standing = _with_noise(memory, key, evaluate(position, memory.notes))
        if may_stand and standing >= ceiling:
            return standing
        memory.standing[ply] = standing
        is_rising = ply < 2 or standing > memory.standing[ply - 2]

        # What an earlier visit found.
        entry = memory.table[key & memory.last_entry]
        favourite, known, known_depth, known_bound = 0, 0, 0, 0
        if entry.key == key and not set_aside:
            favourite, known = entry.move, _shifted(entry.value, -ply)
            known_depth, known_bound = entry.depth, entry.bound
        if known_depth >= depth and not is_main_line and _lies_beyond(known, known_bound, ceiling):
            return known
        if is_selective and depth > 3 and ply > 0 and not (favourite or set_aside):
            depth -= 1  # The table has no best move here, so the position is probably unimportant.

        # With a wide lead it needs no search.
        may_prune = is_selective and not (is_main_line or pressed) and abs(ceiling) < WON
        if may_prune and abs(known) < WON and _lies_beyond(known, known_bound, standing):
            standing = known
        may_cut = may_prune and not set_aside and standing >= ceiling
        if may_cut and depth < _SHALLOW and standing - margin * (2 * depth - is_rising) // 2 >= ceiling:
            return (standing + ceiling) // 2

        # A favourite that is far better than all the other moves gets one more ply.
        is_proven = favourite != 0 and known_bound & _AT_LEAST != 0 and known_depth >= depth - 3
        is_far_from_the_end = depth >= 6 and 0 < ply < 3 * depth and abs(known) < WON
        is_singular = False
        if is_selective and is_proven and is_far_from_the_end and not pressed:
            bar, memory.set_aside[ply] = known - depth * margin // 48, favourite
            is_singular = search(memory, position, (depth - 1) // 2, ply, bar - 1, bar) < bar
            memory.set_aside[ply], memory.lines[ply, 0] = 0, 0
            if may_prune and not is_singular and bar >= ceiling:
                return bar

        listed = list_moves(position, moves, may_stand)
        if ply == 0:
            listed = _leave_out(memory, listed)
        if listed == 0 and not may_stand:
            if stalemate_wins(position):
                return WIN - ply
            return 0 if stalemate_draws and not pressed else ply - WIN

        # If passing would be good enough, so is some move.
        if may_cut and depth > 1 and listed >= _FEW_MOVES and likes_to_move(position):
            shallow = depth - 4 - depth // 4 - min((standing - ceiling) // margin, 3)
            memory.played[ply + 2] = 0
            if -search(memory, passed(position), shallow, ply + 1, -ceiling, 1 - ceiling) >= ceiling:
                return ceiling

        # The moves are tried in order of their promise.
        for index in range(listed):
            move = moves[index]
            landing, gained = landing_of(position, move), gain(position, move)
            memory.promise[ply, index] = promise_of(memory, ply, move, landing, gained, favourite)
        best, bound = standing if may_stand else UNKNOWN, _AT_MOST
        floor = max(floor, best)
        enough_moves = (3 + depth * depth * (1 + is_rising) * 2 // 3) * (1 + caution)
        haste = (0.0 if is_main_line else 0.8) + (0.0 if is_rising else 0.6) - caution
        for index in range(listed):
            move, promise = next_move(memory, ply, index, listed)
            memory.landings[ply, index] = -1
            if move & TAG == set_aside:
                continue

            # Near the end of a line, moves that come late, lose material or cannot catch up are skipped.
            is_dull = index > 0 and promise < MOST_MERIT and not pressed
            may_skip = may_prune and best > -WON and depth < _SHALLOW and (is_dull or may_stand)
            if (may_stand and promise < 0) or (may_skip and is_dull and index > enough_moves):
                break
            reduction = _reduction(depth, index, promise, haste) if is_dull else 0
            left = max(depth - reduction, 0)
            least_gain = floor - standing - 2 * margin if may_stand else -25 * left * left
            if may_skip and falls_short(position, move, least_gain):
                continue
            following = after(position, move)
            is_behind = standing + margin * (left + 1 + caution) < floor
            if is_dull and is_pressed(following):
                reduction -= 2
            elif may_skip and is_dull and is_behind and promise > -MOST_MERIT:
                continue

            # Later moves get a null-window search, and dull ones first a shallower one.
            landing = memory.played[ply + 2] = landing_of(position, move)
            deeper = depth if depth > 0 and (pressed or (is_singular and index == 0)) else depth - 1
            value = floor + 1
            if is_selective and reduction > 0 and deeper > 1:
                value = -search(memory, following, max(1, deeper - reduction), ply + 1, -floor - 1, -floor)
            if value > floor and index > 0 and is_main_line:
                value = -search(memory, following, deeper, ply + 1, -floor - 1, -floor)
            if value > floor:
                value = -search(memory, following, deeper, ply + 1, -ceiling, -floor)
            if memory.visited > memory.limit:
                return best
            is_quiet = depth > 0 and gain(position, move) == 0
            best, memory.landings[ply, index] = max(best, value), landing if is_quiet else -1
            if value > floor:
                floor, favourite, bound = value, move & TAG, _EXACT
                _extend_line(memory, ply, move)
            if value >= ceiling:
                bound = _AT_LEAST
                if is_quiet:
                    reward(memory, ply, index, depth)
                break

        # The table keeps what took much longer to find.
        if not set_aside and entry.depth <= (depth + 3 if depth > 0 else 0):
            entry.key, entry.move, entry.value = key, favourite, _shifted(best, ply)
            entry.depth, entry.bound = max(depth, 0), bound
        return best

    value_of.__module__ = module
    search = lean_kernel(value_of)
    return search


def _ignoring_notes(evaluate: Callable[[Any], int], module: str) -> Callable[[Any, Any], int]:
    def evaluate_without_notes(position: Any, notes: Any) -> int:
        return evaluate(position)

    evaluate_without_notes.__module__ = module
    return lean_kernel(evaluate_without_notes)


@lean_kernel
def key_of(parts: tuple[int, ...]) -> int:
    """Each part is mixed by itself, so that the processor can work on several at once."""
    key, salt = 0, _MIXER
    for part in parts:
        mixed = times(part ^ shifted_down(part, 32) ^ salt, _MIXER)
        mixed = times(mixed ^ shifted_down(mixed, 29), _MIXER)
        key, salt = key ^ mixed, times(salt, _MIXER)
    return key ^ shifted_down(key, 32)


@lean_kernel
def _leave_out(memory: Memory, listed: int) -> int:
    """Takes the unwanted first moves off the list, and returns how many are left."""
    moves = memory.moves[0]
    for unwanted in memory.left_out:
        if unwanted == 0:
            break
        for index in range(listed):
            if moves[index] == unwanted:
                listed -= 1
                moves[index] = moves[listed]
                break
    return listed


@lean_kernel
def _is_repetition(memory: Memory, key: int, ply: int, quiet_turns: int) -> bool:
    """The first repetition already counts as a draw, since it could be repeated again."""
    now = MOST_SEEN + ply
    memory.keys[now] = key
    matches = 0
    for earlier in range(max(0, now - quiet_turns), now):
        matches += memory.keys[earlier] == key
    return matches > 0


@lean_kernel
def _shifted(value: int, plies: int) -> int:
    """Converts the distance to a win. The table counts it from here, and the search from the root."""
    return value + plies * (int(value > WON) - int(value < -WON))


@lean_kernel
def _with_noise(memory: Memory, key: int, value: int) -> int:
    """Adds a weaker level's error. It is smaller when far ahead, or won games would never end."""
    noise: int = memory.noise if abs(value) < 500 else memory.noise // 8
    return value + (noise * (times(key ^ memory.noise_seed, _MIXER) >> 48) >> 15)


@lean_kernel
def _lies_beyond(known: int, bound: int, mark: int) -> bool:
    """Whether a value from the table shows on which side of the mark the true one lies."""
    return bound & (_AT_LEAST if known >= mark else _AT_MOST) != 0


@lean_kernel
def _reduction(depth: int, index: int, promise: int, haste: float) -> int:
    """By how many plies a dull move's first search is shortened."""
    lateness = _LOGARITHM[max(depth, 0)] * _LOGARITHM[index] / 2.2
    merit = promise * 6 / MOST_MERIT if promise > -MOST_MERIT else 0.0
    return max(0, int(lateness + haste - merit))


@lean_kernel
def _extend_line(memory: Memory, ply: int, move: int) -> None:
    memory.lines[ply, 0] = move
    for step in range(DEEPEST - ply):
        memory.lines[ply, step + 1] = memory.lines[ply + 1, step]
        if memory.lines[ply + 1, step] == 0:
            break
