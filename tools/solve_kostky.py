"""Solve Kostky for two, and write the table that its player reads: `python -m tools.solve_kostky`."""

import numpy as np

from stoher.ai.kernels import packing
from stoher.games.dice_100.player import six_dice

if __name__ == "__main__":
    chances = six_dice.solve(six_dice.USUAL, six_dice.FURTHEST)
    np.save(six_dice.FILE, np.frombuffer(packing.packed(chances.astype(np.float32)), np.uint8))
    print(f"The starter wins {chances[six_dice.STARTER, -1, -1]:.4%} of games to 10,000.")
