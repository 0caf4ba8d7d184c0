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

Position = TypeVar("Position", bound=tuple[int, ...])
Moves: TypeAlias = NDArray[np.int64]
Memory: TypeAlias = Any  # A record of the type MEMORY, which a kernel receives as one pointer.

WIN = 30_000  # Less one for each turn that it takes.
WON = WIN - 1000
UNKNOWN = -WIN - 1
DEEPEST = 96
MOST_MOVES = 512
MOST_SEEN = 128
MOST_ENTRIES = 2**18

_AT_LEAST, _AT_MOST, _EXACT = 1, 2, 3
_ENTRY = np.dtype([("key", "i8"), ("move", "i4"), ("value", "i2"), ("depth", "i1"), ("bound", "i1")])
_TAG = 2**31 - 1  # The bits of a move that fit in an entry of the transposition table.
MEMORY = np.dtype(
    [
        ("table", _ENTRY, MOST_ENTRIES),
        ("last_entry", "i8"),  # A small search uses a small part of the table.
        ("visited", "i8"),
        ("limit", "i8"),
        ("thorough_until", "i8"),  # After this many positions, unlikely moves may be passed over.
        ("noise", "i8"),  # A weaker level adds an error of up to this much to each value,
        ("noise_seed", "i8"),  # and this seeds that error.
        ("left_out", "i8", MOST_MOVES),  # First moves that are not to be tried, ending in 0.
        ("keys", "i8", MOST_SEEN + DEEPEST + 1),  # The game so far, and then the line being searched.
        ("moves", "i8", (DEEPEST + 1, MOST_MOVES)),
        ("promise", "i8", (DEEPEST + 1, MOST_MOVES)),
        ("lines", "i8", (DEEPEST + 1, DEEPEST + 1)),  # The best play from each ply, ending in 0.
        ("standing", "i8", DEEPEST + 1),  # How each position of the line looks without a search.
        ("led_here", "i8", DEEPEST + 1),  # The squares of the move before.
        ("refutation", "i8", DEEPEST + 1),
        ("answer", "i2", (2, 4096)),  # What last refuted each move, by side.
        ("merit", "i8", (2, 4096)),  # How well each quiet move has done, by side.
    ]
)

_MIXER = signed(0x9E3779B97F4A7C15)
_MOST_MERIT = 2**14
_MARGIN = 85  # How much a value may plausibly change for each ply of search.
_FEW_MOVES = 8  # With fewer moves zugzwang is likely, so no null move is tried.
_LOGARITHM = np.log(np.arange(MOST_MOVES).clip(1))


@lean_kernel
def _never(position: Any) -> bool:
    return False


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


def searcher(rules: Rules[Any], module: str) -> Callable[[Memory, Any, int, int, int, int], int]:
    """The search for one game. It is cached as a part of that module."""
    list_moves, after, passed, gain = rules.list_moves, rules.after, rules.passed, rules.gain
    likes_to_move, is_pressed, evaluate = rules.likes_to_move, rules.is_pressed, rules.evaluate
    quiet_limit, stalemate_draws = rules.quiet_limit, rules.stalemate_draws
    stalemate_wins = rules.stalemate_wins

    def value_of(memory: Memory, position: Any, depth: int, ply: int, floor: int, ceiling: int) -> int:
        """Beyond depth 0 only captures are played out. At the limit it returns the best that it has."""
        memory.visited += 1
        memory.lines[ply, 0] = 0
        moves, key = memory.moves[ply], key_of(position[:-1])
        if ply > 0 and _is_repetition(memory, key, ply, position.quiet_turns):
            return 0
        if position.quiet_turns >= quiet_limit and list_moves(position, moves, False) > 0:
            return 0
        if ply == DEEPEST or WIN - ply <= floor:
            return floor

        is_main_line, is_selective = ceiling - floor > 1, memory.visited > memory.thorough_until
        entry = memory.table[key & memory.last_entry]
        if entry.key == key and entry.depth >= depth and not is_main_line:
            known = _shifted(entry.value, -ply)
            if entry.bound & (_AT_LEAST if known >= ceiling else _AT_MOST):
                return known
        favourite = entry.move if entry.key == key else 0
        if is_selective and depth > 3 and ply > 0 and favourite == 0:
            depth -= 1  # The table has no best move here, so the position is probably unimportant.

        pressed = is_pressed(position)
        may_prune = is_selective and not (is_main_line or pressed) and abs(ceiling) < WON
        may_stand = depth <= 0 and not pressed
        standing = _with_noise(memory, key, evaluate(position)) if may_prune or may_stand else UNKNOWN
        memory.standing[ply] = standing
        is_rising = ply < 2 or standing == UNKNOWN or standing > memory.standing[ply - 2]
        if entry.key == key and standing != UNKNOWN and abs(entry.value) < WON and not is_main_line:
            is_closer = entry.bound & (_AT_LEAST if entry.value > standing else _AT_MOST)
            standing = entry.value if is_closer else standing
        if depth < 7 and standing - _MARGIN * max(depth, 0) >= ceiling:
            return standing

        listed = list_moves(position, moves, may_stand)
        if ply == 0:
            listed = _leave_out(memory, listed)
        if listed == 0 and not may_stand:
            if stalemate_wins(position):
                return WIN - ply
            return 0 if stalemate_draws and not pressed else ply - WIN
        if depth > 1 and standing >= ceiling and listed >= _FEW_MOVES and likes_to_move(position):
            shallow, memory.led_here[ply + 1] = depth - 4 - depth // 4, 0
            if -search(memory, passed(position), shallow, ply + 1, -ceiling, 1 - ceiling) >= ceiling:
                return ceiling

        for index in range(listed):
            move = moves[index]
            memory.promise[ply, index] = _promise(memory, ply, move, gain(position, move), favourite)
        best, bound = standing if may_stand else UNKNOWN, _AT_MOST
        floor = max(floor, best)
        deeper = depth if pressed and depth > 0 else depth - 1
        for index in range(listed):
            move, promise = _next_move(memory, ply, index, listed)
            if may_stand and promise < 0:
                break
            following = after(position, move)
            is_dull = index > 0 and promise < _MOST_MERIT and not (pressed or is_pressed(following))
            is_hopeless = _is_hopeless(depth, index, promise, floor - standing, is_rising)
            if is_dull and may_prune and best > -WON and is_hopeless:
                continue
            memory.led_here[ply + 1] = move & 4095
            # Later moves get a null-window search, and quiet ones a shallower one.
            value = floor + 1
            if is_dull and is_selective and depth > 2:
                shallow = max(1, deeper - _reduction(depth, index, promise, is_main_line))
                value = -search(memory, following, shallow, ply + 1, -floor - 1, -floor)
            if value > floor and index > 0 and is_main_line:
                value = -search(memory, following, deeper, ply + 1, -floor - 1, -floor)
            if value > floor:
                value = -search(memory, following, deeper, ply + 1, -ceiling, -floor)
            if memory.visited > memory.limit:
                return best
            best = max(best, value)
            if value > floor:
                floor, favourite, bound = value, move & _TAG, _EXACT
                _extend_line(memory, ply, move)
            if value >= ceiling:
                bound = _AT_LEAST
                if depth > 0 and gain(position, move) == 0:
                    _reward(memory, ply, index, depth)
                break

        if depth > 0 or entry.depth <= 0:
            entry.key, entry.move, entry.value = key, favourite, _shifted(best, ply)
            entry.depth, entry.bound = max(depth, 0), bound
        return best

    value_of.__module__ = module
    search = lean_kernel(value_of)
    return search


@lean_kernel
def key_of(parts: tuple[int, ...]) -> int:
    key = 0
    for part in parts:
        key = times(key ^ part, _MIXER)
        key ^= shifted_down(key, 29)
        key = times(key, _MIXER)
        key ^= shifted_down(key, 32)
    return key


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
def _promise(memory: Memory, ply: int, move: int, gain: int, favourite: int) -> int:
    if move & _TAG == favourite:
        return _TAG
    if gain != 0:
        return gain + (2 if gain > 0 else -2) * _MOST_MERIT
    if move == memory.refutation[ply]:
        return _MOST_MERIT
    is_answer = move & 4095 == memory.answer[ply & 1, memory.led_here[ply]]
    return min(int(memory.merit[ply & 1, move & 4095]) + is_answer * _MOST_MERIT // 2, _MOST_MERIT - 1)


@lean_kernel
def _next_move(memory: Memory, ply: int, index: int, listed: int) -> tuple[int, int]:
    """Brings the most promising of the rest to this index. Most lists are left early, so none is sorted."""
    moves, promise = memory.moves[ply], memory.promise[ply]
    best, most = index, promise[index]
    for other in range(index + 1, listed):
        if promise[other] > most:
            best, most = other, promise[other]
    moves[index], moves[best] = moves[best], moves[index]
    promise[best] = promise[index]
    return moves[index], most


@lean_kernel
def _is_hopeless(depth: int, index: int, promise: int, shortfall: int, is_rising: bool) -> bool:
    is_late = index > 3 + depth * depth * (1 + is_rising)
    loses_material = depth < 3 and promise < -_MOST_MERIT
    return depth < 6 and (is_late or loses_material or shortfall > _MARGIN * (depth + 1))


@lean_kernel
def _reduction(depth: int, index: int, promise: int, is_main_line: bool) -> int:
    lateness = _LOGARITHM[depth] * _LOGARITHM[index] / 2.2 + (0.0 if is_main_line else 0.8)
    return max(0, int(lateness - max(promise, -_MOST_MERIT // 2) * 2 / _MOST_MERIT))


@lean_kernel
def _extend_line(memory: Memory, ply: int, move: int) -> None:
    memory.lines[ply, 0] = move
    for step in range(DEEPEST - ply):
        memory.lines[ply, step + 1] = memory.lines[ply + 1, step]
        if memory.lines[ply + 1, step] == 0:
            break


@lean_kernel
def _reward(memory: Memory, ply: int, index: int, depth: int) -> None:
    """The move at this index caused a cut-off. Try it sooner next time, and those before it later."""
    memory.refutation[ply] = memory.moves[ply, index]
    memory.answer[ply & 1, memory.led_here[ply]] = memory.moves[ply, index] & 4095
    merit, step = memory.merit[ply & 1], min(16 * depth * depth, 1600)
    for tried in range(index + 1):
        squares = memory.moves[ply, tried] & 4095
        merit[squares] += (step if tried == index else -step) - merit[squares] * step // _MOST_MERIT
