"""What `best` loses at Kostky under options that its table is not for: `python benchmarks/kostky.py`.

Each variant is solved, and `best` plays itself. The costs of its choices, by that solution, add up to the
chance of winning that a player gives away in a game.
"""

from random import Random

import numpy as np
from matches import average

from stoher import ai
from stoher.ai.probability.estimates import Values, step
from stoher.engine import Dice, Match
from stoher.games.dice_100.player import six_dice
from stoher.games.dice_100.rules import BANK, TEN_THOUSAND, UNIT, Dice100
from stoher.parts.keeping import KEEP, with_dice

TARGET, GAMES = 3000, 200
VARIANTS = [
    {"straight": 2000, "three_pairs": 1500, "least": 0},
    {"straight": 1000, "three_pairs": 0, "least": 500},
    {"least": 1000},
]


def exact_values(game: Dice100, seat: int, rules: six_dice.Rules, table: Values) -> dict[str, float]:
    own, other = ((TARGET - game.points[each]) // UNIT for each in (seat, 1 - seat))
    distances = own - np.arange(game.in_hand // UNIT + 3 * six_dice.OVERSHOOT)
    at_the_end = step(other - distances) if seat else 1 - six_dice.overtaking(rules, other - 1.0 * distances)
    going_on = 1 - table[1 - seat, max(other, 1) - 1, distances.clip(1) - 1]
    banked = np.where((distances <= 0) | (other <= 0), at_the_end, going_on)
    throwing = rules.throwing(banked, banked[0])
    return {BANK: banked[game.in_hand // UNIT]} | {
        with_dice(KEEP, kept): throwing[(game.at_stake + gain) // UNIT, len(game.thrown) - len(kept) or 6]
        for kept, gain in game.ways.items()
    }


def costs(variant: dict[str, int]) -> list[float]:
    options = {"rules": TEN_THOUSAND, "target": TARGET, "first": 0, **variant}
    sample = Dice100(2, options)
    rules = six_dice.Rules(sample.scoring, sample.least // UNIT)
    table, lost = six_dice.solve(rules, TARGET // UNIT), [0.0] * GAMES
    for seed in range(GAMES):
        match = Match(Dice100, 2, options, dice=Dice.fair(seed))
        assert isinstance(match.game, Dice100)
        while choice := match.choice:
            action = ai.advise(match, "best", Random(0)).action
            if len(choice.actions) > 1:
                values = exact_values(match.game, choice.seat, rules, table)
                lost[seed] += 100 * (max(values[each] for each in choice.actions) - values[action]) / 2
            match.play(action)
    return lost


if __name__ == "__main__":
    print(f"Percentage points given away by one player in a game to {TARGET}, over {GAMES} games.")
    for variant in VARIANTS:
        print(variant, average(costs(variant), 3), flush=True)
