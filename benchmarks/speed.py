"""Random games a second through the public interface, beside OpenSpiel: `python benchmarks/speed.py`."""

import importlib
import time
from collections.abc import Callable
from random import Random
from typing import Any

import stoher

SECONDS = 2
ROUNDS = 5

random = Random(1)


def ours(game: str) -> None:
    match = stoher.new(game, seed=random.getrandbits(32))
    while not match.over:
        match.play(random.choice(match.actions()))


def theirs(game: Any) -> None:
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            actions, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choices(actions, chances)[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))


def games_a_second(play: Callable[[Any], None], game: Any) -> float:
    began, games = time.process_time(), 0
    while (elapsed := time.process_time() - began) < SECONDS:
        play(game)
        games += 1
    return games / elapsed


if __name__ == "__main__":
    for name in ("pig", "yacht"):
        peer = importlib.import_module("pyspiel").load_game(name)
        rates = [(games_a_second(ours, name), games_a_second(theirs, peer)) for _ in range(ROUNDS)]
        own, other = (sorted(column)[ROUNDS // 2] for column in zip(*rates, strict=True))
        print(f"{name}: stoher {own:.0f}, OpenSpiel {other:.0f} a second; ratio {own / other:.2f}")
