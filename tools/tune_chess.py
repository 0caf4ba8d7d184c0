"""Fit the chess weights: `python -m tools.tune_chess GAMES`. It needs Stockfish, and ours took 2,500 games.

Stockfish plays quick games against itself, with random moves mixed in for variety. The weights are then
rewritten so that the value of each quiet position comes close to the one that Stockfish gave it.
"""

import math
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import chess
import numpy as np
from numpy.typing import NDArray

from stoher.bots import stockfish
from stoher.bots.chess import weights
from stoher.bots.chess.engine import ENGINE
from stoher.bots.chess.evaluation import AT, FULL_PHASE, WEIGHTS, phase, tally
from stoher.bots.chess.position import Position, after, compact, gain, is_check, plain_move
from stoher.bots.kernels import lean_kernel

DEPTH = 4
RANDOM_TURNS = 4
WHIM = 0.03  # The share of later moves that are random.
LONGEST_LULL = 16
DECISIVE = 700
# What it costs for a weight to move, and to differ from its neighbours in a table.
INERTIA, SMOOTHNESS = 1e-3, 4e-3
HEADING = '''"""Written by `tools/tune_chess.py`: each term's weights for the middlegame, then the ending.

Kinds run from pawn to king, rows from the player's own side, and columns from the edge to the centre.
"""

from numpy.typing import ArrayLike

TERMS: dict[str, tuple[ArrayLike, ArrayLike]] = '''


def verdict(teacher: subprocess.Popen[str], played: list[str]) -> tuple[str, int]:
    """Stockfish's move and value. Asking through python-chess would take longer than the search."""
    assert teacher.stdin
    print("position startpos moves", *played, f"\ngo depth {DEPTH}", file=teacher.stdin, flush=True)
    value = DECISIVE
    for line in teacher.stdout or ():
        if line.startswith("bestmove"):
            return line.split()[1], value
        if found := re.search(r"score (cp|mate) (\S+)", line):
            value = int(found[2]) if found[1] == "cp" else DECISIVE
    sys.exit("Stockfish has stopped.")


def lessons(teacher: subprocess.Popen[str], random: Random) -> Iterator[tuple[Position, int]]:
    """One game's quiet positions, with their values. Endings without pawns follow rules of their own."""
    position = compact(chess.Board())
    played: list[str] = []
    while (moves := ENGINE.moves(position)) and position.quiet_turns < LONGEST_LULL and position.pawns:
        named = {plain_move(move, bool(position.white)).uci(): move for move in moves}
        best, value = verdict(teacher, played)
        if abs(value) >= DECISIVE:
            return
        have_pawns = position.own & position.pawns and position.enemy & position.pawns
        if have_pawns and played and not (is_check(position) or gain(position, named[best])):
            yield position, value
        is_random = len(played) < RANDOM_TURNS or random.random() < WHIM
        played.append(random.choice(list(named)) if is_random else best)
        position = after(position, named[played[-1]])


@lean_kernel
def count_terms(position: Position, units: NDArray[np.int64], counts: NDArray[np.float32]) -> None:
    """A term's count is the tally when its weight is 1 and all the others are 0."""
    middlegame = phase(position) / FULL_PHASE
    for term in range(len(units)):
        found = tally(position, units[term])
        counts[term], counts[len(units) + term] = found * middlegame, found * (1 - middlegame)


def roughness() -> NDArray[np.float64]:
    """A row for each pair of neighbours in a table, which gives the difference of their weights."""
    units, differences = np.eye(len(WEIGHTS)), []
    for name in ("placing", "freedom"):
        shape, start = np.shape(weights.TERMS[name][0]), getattr(AT, name)
        table = units[start : start + math.prod(shape)].reshape(*shape, -1)
        differences += [np.diff(table, axis=axis).reshape(-1, len(units)) for axis in range(1, len(shape))]
    return np.kron(np.eye(2), np.concatenate(differences)).astype(np.float64)


def fitted(counts: NDArray[np.float32], targets: NDArray[np.float64]) -> NDArray[np.int64]:
    """Logistic regression, by Newton's method."""
    before = np.concatenate([np.ravel(term[half]) for half in (0, 1) for term in weights.TERMS.values()])
    now, rough = before.astype(float), roughness()
    smoothing = SMOOTHNESS * rough.T @ rough
    for _ in range(4):
        chances = 1 / (1 + np.exp(-ENGINE.steepness * (counts @ now.astype(np.float32))))
        print(f"Mean squared error: {np.mean((chances - targets) ** 2):.5f}")
        slope = ENGINE.steepness * (chances - targets).astype(np.float32) @ counts
        scaled = counts * (ENGINE.steepness * np.sqrt(chances * (1 - chances)))[:, None]
        curvature = scaled.T @ scaled + smoothing + INERTIA * np.eye(len(now))
        now -= np.linalg.solve(curvature, slope + smoothing @ now + INERTIA * (now - before))
    return np.array(np.rint(now), np.int64)


def write(values: NDArray[np.int64]) -> None:
    terms = {}
    for name, (old, _) in weights.TERMS.items():
        halves = values.reshape(2, -1)[:, getattr(AT, name) :][:, : np.size(old)]
        terms[name] = tuple(half.reshape(np.shape(old)).tolist() for half in halves)
    Path(weights.__file__).write_text(f"{HEADING}{terms}\n", encoding="utf-8", newline="\n")
    subprocess.run([sys.executable, "-m", "ruff", "format", weights.__file__], check=True)


def main(games: int) -> None:
    program = stockfish.find() or sys.exit("Stockfish is not installed.")
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as teacher:
        examples = [lesson for seed in range(games) for lesson in lessons(teacher, Random(seed))]
    print(f"{len(examples)} positions")
    units = np.eye(len(WEIGHTS), dtype=np.int64)
    counts = np.empty((len(examples), 2 * len(units)), np.float32)
    for (position, _), row in zip(examples, counts, strict=True):
        count_terms(position, units, row)
    values = np.array([value for _, value in examples])
    values -= round(values.mean())  # So short a search flatters the side to move.
    write(fitted(counts, np.array(list(map(ENGINE.chance, values)))))


if __name__ == "__main__":
    main(int(sys.argv[1]))
