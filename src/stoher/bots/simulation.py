"""Computer players against each other."""

import math
from collections.abc import Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass
from random import Random

from stoher.bots import advise, checked_opponent, opponents
from stoher.bots.advice import thinking_time
from stoher.engine import Dice, Game, Match

RANDOM = "random"
# Random moves would hardly ever solve a puzzle, so after this many the player gives up.
PUZZLE_PATIENCE = 100


@dataclass(frozen=True)
class Results:
    """By seat. A shared win counts for each of the winners."""

    games: int
    wins: list[int]
    without_winner: int
    mean_scores: list[float]


def simulate(
    rules: type[Game], bots: Sequence[str], games: int, seed: int | None, options: Mapping[str, object]
) -> Results:
    for bot in bots:
        checked_opponent(bot, [*opponents(rules), RANDOM])
    context = copy_context()
    if seed is not None:
        context.run(thinking_time.set, math.inf)
    seeds = Random(seed)
    wins, totals, without_winner = [0] * len(bots), [0.0] * len(bots), 0
    for _ in range(games):
        match = Match(rules, len(bots), options, dice=Dice.fair(seeds.getrandbits(64)))
        winners = context.run(_play_out, match, bots, Random(seeds.getrandbits(64)))
        without_winner += not winners
        for seat, score in enumerate(match.game.scores()):
            wins[seat] += seat in winners
            totals[seat] += score
    return Results(games, wins, without_winner, [total / games for total in totals])


def _play_out(match: Match, bots: Sequence[str], random: Random) -> Sequence[int]:
    while match.outcome is None:
        choice = match.open_choice()
        if bots[choice.seat] != RANDOM:
            match.play(advise(match.game, choice, bots[choice.seat], random).action)
        elif match.rules.kind == "matchsticks" and len(match.log) >= PUZZLE_PATIENCE:
            match.resign(choice.seat)
        else:
            match.play(random.choice(choice.actions))
    return match.outcome.winners
