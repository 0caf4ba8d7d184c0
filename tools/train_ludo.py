"""Teach the ludo nets by playing themselves: `python -m tools.train_ludo`.

They start from noise. A state's surprise is how far its chances are from their mean over the next throw.
They are corrected by that and by the later surprises, fading. This is TD(λ) with the dice's luck taken out.
"""

from collections.abc import Iterator

import numpy as np

from stoher.ai.kernels import kernel
from stoher.games.ludo.player.moves import (
    WIDTH,
    Rules,
    State,
    chance_of_six,
    rules_of,
    state_of,
    winner,
)
from stoher.games.ludo.player.net import (
    HIDDEN,
    INPUTS,
    LEARNT_BOARDS,
    LEARNT_SEATS,
    PROGRESS,
    Floats,
    Workspace,
    evaluate,
    new_workspace,
    play_best,
    weights_file,
)
from stoher.games.ludo.position import BOARDS, start

GAMES, BATCHES_A_GAME, BATCH, MEMORY = 10_000, 5, 128, 50_000
FIRST_RATE, LAST_RATE = 0.003, 0.00005
FIRST_LAMBDA, LAST_LAMBDA = 0.98, 0.85
LONGEST_GAME = 3000


@kernel
def self_play(
    net: Floats, rules: Rules, opening: State, fading: float, workspace: Workspace, dice: np.random.Generator
) -> tuple[Floats, Floats]:
    """The inputs of each state of one game, and the chances that they should give."""
    inputs = np.empty((LONGEST_GAME, LEARNT_SEATS, INPUTS), np.float32)
    guesses, surprises = np.empty((2, LONGEST_GAME, LEARNT_SEATS), np.float32)
    state, following, throws = opening.copy(), np.empty((7, WIDTH), np.int8), 0
    while winner(rules, state) < 0 and throws < LONGEST_GAME:
        evaluate(net, rules, state, workspace)
        inputs[throws], guesses[throws], surprises[throws] = (
            workspace.inputs,
            workspace.chances,
            -workspace.chances,
        )
        six = chance_of_six(rules, state)
        for face in range(1, 7):
            play_best(net, rules, state, face, workspace, following[face])
            evaluate(net, rules, following[face], workspace)
            for seat in range(LEARNT_SEATS):
                surprises[throws, seat] += (six if face == 6 else (1 - six) / 5) * workspace.chances[seat]
        state[:] = following[6 if dice.random() < six else 1 + int(5 * dice.random())]
        throws += 1
    for index in range(throws - 2, -1, -1):
        surprises[index] += np.float32(fading) * surprises[index + 1]
    return inputs[:throws].copy(), guesses[:throws] + surprises[:throws]


def gradient(net: Floats, inputs: Floats, targets: Floats) -> Floats:
    """Of the cross-entropy. A seat that is not in the game has no inputs."""
    flat = inputs.reshape(-1, INPUTS)
    hidden = np.maximum(flat @ net[:INPUTS], 0)
    powers = np.exp(hidden @ net[INPUTS]).reshape(-1, LEARNT_SEATS) * inputs.any(axis=2)
    errors = (powers / powers.sum(axis=1, keepdims=True) - targets).reshape(-1, 1)
    errors /= len(inputs)
    return np.vstack([flat.T @ ((hidden > 0) * errors * net[INPUTS]), errors.T @ hidden])


def batches(net: Floats, board: str, random: np.random.Generator) -> Iterator[tuple[Floats, Floats]]:
    """Drawn from the latest games, as neighbouring states are too much alike."""
    inputs, targets = (
        np.zeros((MEMORY, LEARNT_SEATS, INPUTS), np.float32),
        np.zeros((MEMORY, LEARNT_SEATS), np.float32),
    )
    stored = 0
    for fading in np.linspace(FIRST_LAMBDA, LAST_LAMBDA, GAMES):
        position = start(BOARDS[board], random.choice([2, 3, 4, 4]))
        rules = rules_of(position, three_tries=random.random() < 0.25)
        seen, wanted = self_play(
            net, rules, state_of(position, 0), fading, new_workspace(LEARNT_SEATS), random
        )
        rows = (stored + np.arange(len(seen))) % MEMORY
        inputs[rows], targets[rows], stored = seen, wanted, stored + len(seen)
        for batch in random.integers(min(stored, MEMORY), size=(BATCHES_A_GAME, BATCH)):
            yield inputs[batch], targets[batch]


def train(board: str) -> Floats:
    """By Adam."""
    random = np.random.default_rng(1)
    net = random.normal(0, 0.1, (INPUTS + 1, HIDDEN)).astype(np.float32)
    net[:PROGRESS] = 0  # Noise in the weights of single places would drown the worth of a step.
    drift, spread = np.zeros_like(net), np.full_like(net, 1e-4)
    rates = np.geomspace(FIRST_RATE, LAST_RATE, GAMES * BATCHES_A_GAME, dtype=np.float32)
    for rate, (inputs, targets) in zip(rates, batches(net, board, random), strict=True):
        slope = gradient(net, inputs, targets)
        drift += 0.1 * (slope - drift)
        spread += 0.002 * (slope**2 - spread)
        net -= rate * drift / (np.sqrt(spread) + 1e-6)
    return net


if __name__ == "__main__":
    for board in LEARNT_BOARDS:
        np.save(weights_file(board), train(board))
        print(f"{board}: {GAMES} games", flush=True)
