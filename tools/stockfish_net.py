"""What Stockfish 15.1's net makes of a position. Asking Stockfish itself takes forty times as long.

The program saves its net to a file, and this works through the same layers.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, TypeAlias

import numba
import numpy as np
from chess import KING, PAWN

from stoher.ai.search.bits import count, each, lowest
from stoher.games.chess import stockfish
from stoher.games.chess.player.position import Position, kind_on, passed

Net: TypeAlias = Any  # A record of the type NET.

WIDTH, HALF = 1024, 512
ROWS_FOR_A_KING = 11 * 64  # Both kings share one set of squares.
ROWS = 32 * ROWS_FOR_A_KING
STAGES = 8  # By the number of pieces. Each has its own later layers.
_LAYERS = [
    ("hash", "<u4"),
    *[("first_start", "<i4", 16), ("first", "i1", (16, WIDTH))],
    *[("second_start", "<i4", 32), ("second", "i1", (32, 32))],
    *[("last_start", "<i4"), ("last", "i1", 32)],
]
NET = np.dtype(
    [
        ("start", "<i2", WIDTH),
        ("rows", "<i2", (ROWS, WIDTH)),
        ("material", "<i4", (ROWS, STAGES)),
        ("layers", _LAYERS, STAGES),
    ]
)


def load() -> Net:
    program = stockfish.find() or sys.exit("Stockfish is not installed.")
    with tempfile.TemporaryDirectory() as folder:
        greeting = subprocess.check_output([program, "export_net", "net"], cwd=folder, text=True)
        if not greeting.startswith("Stockfish 15.1 "):
            sys.exit("This needs Stockfish 15.1. The nets of other versions have other layers.")
        content = Path(folder, "net").read_bytes()
    return np.frombuffer(bytearray(content[-NET.itemsize :]), (np.record, NET))[0]


@numba.njit(fastmath=True)  # type: ignore[untyped-decorator]
def _look(net: Net, position: Position, stage: int, seen: Any) -> int:
    """Fills in what the mover's half of the net sees, and returns its count of the material."""
    king = lowest(position.own & position.kings)
    mirror = 7 * (king & 7 < 4)
    first = ROWS_FOR_A_KING * (4 * (7 - (king >> 3)) + 7 - (king & 7 ^ mirror))
    sums, material = np.empty(WIDTH, np.int16), 0
    for lane in range(WIDTH):
        sums[lane] = net.start[lane]
    for square in each(position.own | position.enemy):
        kind = kind_on(position, square)
        piece = 2 * (kind - PAWN) + (position.enemy >> square & 1) * (kind != KING)
        index = first + 64 * piece + (square ^ mirror)
        material += net.material[index, stage]
        row = net.rows[index]
        for lane in range(WIDTH):
            sums[lane] += row[lane]
    for lane in range(HALF):
        seen[lane] = _clipped(sums[lane]) * _clipped(sums[HALF + lane]) >> 7
    return material


@numba.njit  # type: ignore[untyped-decorator]
def _clipped(level: int) -> int:
    return min(max(level, 0), 127)


@numba.njit  # type: ignore[untyped-decorator]
def _weighed(weights: Any, levels: Any) -> int:
    total = np.int32(0)
    for lane in range(len(levels)):
        total = np.int32(total + weights[lane] * levels[lane])
    return int(total)


@numba.njit  # type: ignore[untyped-decorator]
def value(net: Net, position: Position) -> int:
    """For the mover, in Stockfish's inner units."""
    stage = (count(position.own | position.enemy) - 1) // 4
    layers, seen = net.layers[stage], np.empty(WIDTH, np.int16)
    material = _look(net, position, stage, seen[:HALF]) - _look(net, passed(position), stage, seen[HALF:])
    first, second = np.zeros(32, np.int16), np.empty(32, np.int16)
    for unit in range(15):
        total = layers.first_start[unit] + _weighed(layers.first[unit], seen)
        first[unit], first[15 + unit] = _clipped(total * total >> 19), _clipped(total >> 6)
    for unit in range(32):
        second[unit] = _clipped(layers.second_start[unit] + _weighed(layers.second[unit], first) >> 6)
    direct = (layers.first_start[15] + _weighed(layers.first[15], seen)) * 150 // 127
    return int(material // 2 + direct + layers.last_start + _weighed(layers.last, second)) // 16
