"""Fit our backgammon nets to GNU Backgammon's: `OMP_NUM_THREADS=1 python -m tools.train_backgammon`.

They start from noise. In each round the small net plays itself, `gnubg-nn` gives its odds, without looking
ahead, for a few rival plays at every turn, and both nets are drawn towards those odds.
"""

import argparse
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import gnubg_nn
import numpy as np
from numba import njit

from stoher.games.backgammon.moves import BAR, MEN, OFF, START
from stoher.games.backgammon.player.inputs import INPUTS, Floats, describe
from stoher.games.backgammon.player.own_nets import (
    LARGE,
    OUTPUTS,
    SMALL,
    WEIGHTS,
    Net,
    Workspace,
    evaluate,
    lowest_row,
    nets_from,
    new_workspace,
)
from stoher.games.backgammon.player.plays import ENEMY, WIDTH, Board, board_of, list_plays

ROUNDS, TURNS_A_ROUND, STEPS_A_ROUND, TURNS_A_STEP = 280, 10_000, 100, 512
RIVALS = 4  # The plays that are labelled at each turn.
FIRST_RATE, DECAY = 0.003, 0.01
# An error that rival plays share changes no choice. What they do not share counts extra, up to a limit.
STRESS, MOST_STRESSED = 4, 0.06
POINTS = np.array([2, 1, 1, -1, -1], np.float32)  # What each of the odds is worth.
# One of our cached kernels, being outside the game's folder, would miss a change to the inputs.
kernel: Callable[[Callable[..., Any]], Callable[..., Any]] = njit


@kernel
def opening(start: Board, random: np.random.Generator) -> Board:
    """Now and then a side begins with men on the bar, which leads to backgames."""
    board = start.copy()
    for side in (0, ENEMY):
        for _ in range(random.integers(1, 7) if random.random() < 0.08 else 0):
            point = random.integers(1, BAR)
            while not board[side + point]:
                point = random.integers(1, BAR)
            board[side + point] -= 1
            board[side + BAR] += 1
    return board


@kernel
def pick_rivals(
    net: Net, board: Board, noise: float, rivals: Board, workspace: Workspace, random: np.random.Generator
) -> bool:
    """The plays that look best and one at random, from more throws if need be. False if the game ends."""
    boards, points, picked = workspace.boards, workspace.points, 0
    while picked < RIVALS:
        one, other = int(random.integers(1, 7)), int(random.integers(1, 7))
        start, end = list_plays(board, max(one, other), min(one, other), boards)
        for row in range(start, end):
            if boards[row, ENEMY + OFF] == MEN:
                return False
            points[row] = evaluate(net, boards[row], workspace) + noise * random.random()
        for _ in range(min(end - start, RIVALS - picked)):
            row = lowest_row(points, start, end) if picked < RIVALS - 1 else int(random.integers(start, end))
            for index in range(WIDTH):
                rivals[picked, index] = boards[row, index]
            points[row] = np.inf
            picked += 1
    return True


@kernel
def play(net: Net, start: Board, turns: Board, workspace: Workspace, random: np.random.Generator) -> None:
    """Most games are played with care, and some like a beginner's."""
    board, noise = start, 0.0
    for rivals in turns:
        while not pick_rivals(net, board, noise, rivals, workspace, random):
            board, noise = opening(start, random), 0.02 + random.random() ** 8
        board = rivals[0]


def labels(turns: Board) -> Floats:
    sides = turns.reshape(-1, 2, ENEMY)[:, ::-1, 1:]
    odds = [gnubg_nn.probabilities(board.tolist(), 0) for board in sides]
    return np.array(odds, np.float32).reshape(-1, RIVALS, OUTPUTS)


@kernel
def describe_all(boards: Board, inputs: Floats) -> None:
    for row in range(len(boards)):
        describe(boards[row], inputs[row])


def inputs_of(turns: Board) -> Floats:
    inputs = np.empty((len(turns) * RIVALS, INPUTS), np.float32)
    describe_all(turns.reshape(-1, WIDTH), inputs)
    return inputs


class Soap:
    """Adam along the principal axes of a matrix's gradients (Vyas and others, 2024)."""

    def __init__(self, weights: Floats) -> None:
        self.weights, self.steps = weights, 0
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)
        self.spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self.left, self.right = (np.eye(size, dtype=np.float32) for size in weights.shape)

    def step(self, gradient: Floats, rate: float) -> None:
        if self.steps % 2 == 0:
            for spread, side in zip(self.spreads, (gradient, gradient.T), strict=True):
                spread += 0.02 * (side @ side.T - spread + 1e-12)
        if self.steps % 50 == 0:
            mean = self.left @ self.mean @ self.right.T
            self.left, self.right = (np.linalg.eigh(spread)[1] for spread in self.spreads)
            self.mean = self.left.T @ mean @ self.right
        self.steps += 1
        turned = self.left.T @ gradient @ self.right
        self.mean += 0.05 * (turned - self.mean + 1e-12)
        self.square += 0.01 * (turned * turned - self.square + 1e-12)
        change = self.mean / np.sqrt(self.square / (1 - 0.99**self.steps) + 1e-6)
        warmth = min(1, self.steps / 200)
        self.weights -= rate * warmth * (self.left @ change @ self.right.T + DECAY * self.weights)


def forward(net: Net, inputs: Floats) -> tuple[list[Floats], Floats]:
    """What each layer is given, and the odds."""
    given = [inputs[:, : len(net[0])]]
    for weights in net[:-1]:
        units = given[-1] @ weights
        units[:, 0] = 1
        given.append(np.maximum(units, 0, out=units))
    odds = 1 / (1 + np.exp(-np.clip(given[-1] @ net[-1], -20, 20)))
    return given, odds.reshape(-1, RIVALS, OUTPUTS)


def learn(net: Net, optimisers: list[Soap], inputs: Floats, wanted: Floats, rate: float) -> None:
    """One step down the cross-entropy, and the squared error in the points between rivals."""
    given, odds = forward(net, inputs)
    errors = (odds - wanted) @ POINTS
    unshared = np.clip(errors - errors.mean(1, keepdims=True), -MOST_STRESSED, MOST_STRESSED)
    blame = (odds - wanted + STRESS * unshared[..., None] * POINTS * odds * (1 - odds)).reshape(-1, OUTPUTS)
    for layer in reversed(range(len(net))):
        gradient = given[layer].T @ blame
        if layer:
            blame = blame @ net[layer].T
            blame *= given[layer] > 0
            blame[:, 0] = 0
        optimisers[layer].step(gradient, rate)


def faults(net: Net, turns: Board, wanted: Floats) -> str:
    found, true = forward(net, inputs_of(turns))[1] @ POINTS, wanted @ POINTS
    loss = true[np.arange(len(true)), found.argmin(1)] - true.min(1)
    return f"is out by {np.abs(found - true).mean():.4f} and loses {loss.mean():.5f}"


def train(rounds: int) -> Floats:
    random = np.random.default_rng(1)
    shapes = [*pairwise(LARGE), *pairwise(SMALL)]
    weights = np.concatenate([random.normal(0, rows**-0.5, rows * columns) for rows, columns in shapes])
    large, small = nets = nets_from(single := weights.astype(np.float32))
    optimisers = [list(map(Soap, net)) for net in nets]
    turns = np.empty((rounds * TURNS_A_ROUND, RIVALS, WIDTH), np.int8)
    wanted = np.empty((len(turns), RIVALS, OUTPUTS), np.float32)
    for done in range(rounds):
        new = slice(done * TURNS_A_ROUND, (done + 1) * TURNS_A_ROUND)
        play(small, board_of(START), turns[new], new_workspace(), random)
        wanted[new] = labels(turns[new])
        if done % 10 == 9:
            reports = (faults(net, turns[new], wanted[new]) for net in (large, small))
            print(f"Round {done + 1}: the large net", "; the small ".join(reports), flush=True)
        for _ in range(STEPS_A_ROUND):
            batch = random.integers(new.start // 4, new.stop, TURNS_A_STEP)  # The first games are poor.
            inputs = inputs_of(turns[batch])
            for net, its_optimisers in zip(nets, optimisers, strict=True):
                learn(net, its_optimisers, inputs, wanted[batch], FIRST_RATE * (1 - done / rounds))
    return single


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    np.save(WEIGHTS, train(parser.parse_args().rounds).astype(np.float16))
