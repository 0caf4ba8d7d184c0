"""Learn the chess weights from the engine's games against itself: `python -m tools.tune_chess GAMES`.

One run plays with the present weights, and then rewrites them so that the value of each quiet position
foretells what the search found there and in the turns that followed. Ours began as 1, 3, 3, 5 and 9 pawns,
with every other weight 0, and have learnt from about 6,000 games.
"""

import math
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import chess
import numpy as np
from numpy.typing import NDArray

from stoher.bots.advice import thinking_time
from stoher.bots.chess import weights
from stoher.bots.chess.engine import ENGINE
from stoher.bots.chess.evaluation import AT, FULL_PHASE, WEIGHTS, phase, tally
from stoher.bots.chess.position import Position, after, compact, gain, is_check
from stoher.bots.kernels import lean_kernel
from stoher.bots.search import Effort, Thought

EFFORT = Effort(1500, blur=10)
RANDOM_TURNS = 8
LONGEST_LULL = 40
DECISIVE = 900
HINDSIGHT = 0.9  # How much a turn learns from the next one, rather than from its own search.
# What it costs for a weight to move, and to differ from its neighbours in a table.
INERTIA, SMOOTHNESS = 4e-4, 3e-3
HEADING = '''"""Written by `tools/tune_chess.py`: each term's weights for the middlegame, then the ending.

Kinds run from pawn to king, rows from the player's own side, and columns from the edge to the centre.
"""

from numpy.typing import ArrayLike

TERMS: dict[str, tuple[ArrayLike, ArrayLike]] = '''


def game(random: Random) -> Iterator[tuple[Position, Thought]]:
    position = compact(chess.Board())
    seen: list[Position] = []
    while (moves := ENGINE.moves(position)) and position.quiet_turns < LONGEST_LULL:
        move = random.choice(moves)
        if len(seen) >= RANDOM_TURNS:
            thought = ENGINE.think(position, seen, EFFORT, random.getrandbits(32))
            yield position, thought
            if abs(thought.value) > DECISIVE:
                return
            move = thought.line[0]
        seen.append(position)
        position = after(position, move)


def lessons(random: Random) -> Iterator[tuple[Position, float]]:
    """One game's quiet positions, each with the chance of winning that it should be given."""
    chance = None
    for position, thought in reversed(list(game(random))):
        foreseen = ENGINE.chance(thought.value)
        if chance is None:
            chance = foreseen if abs(thought.value) > DECISIVE else 0.5
        else:
            chance = foreseen + HINDSIGHT * (1 - chance - foreseen)
        have_pawns = position.own & position.pawns and position.enemy & position.pawns
        if have_pawns and not (is_check(position) or gain(position, thought.line[0])):
            yield position, chance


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
    for _ in range(5):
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
    thinking_time.set(math.inf)
    random = Random(games)
    examples = [lesson for _ in range(games) for lesson in lessons(random)]
    print(f"{len(examples)} positions")
    units = np.eye(len(WEIGHTS), dtype=np.int64)
    counts = np.empty((len(examples), 2 * len(units)), np.float32)
    for (position, _), row in zip(examples, counts, strict=True):
        count_terms(position, units, row)
    write(fitted(counts, np.array([target for _, target in examples])))


if __name__ == "__main__":
    main(int(sys.argv[1]))
