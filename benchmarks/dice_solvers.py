"""How long the solvers of dice games take, and what they find: `python benchmarks/dice_solvers.py`.

Times are those of the processor. Tables are solved into an empty cache, so a time includes compiling any
kernel that no earlier row needed.
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from dice import ROWS
from matches import average, computer, play

from stoher import ai
from stoher.ai import cache, preparation
from stoher.ai.players import score_sheet
from stoher.ai.probability.sheet_rules import Position, Variant
from stoher.engine import Dice, Match
from stoher.games.cubilete import player as cubilete
from stoher.games.dice_100.player import five_dice
from stoher.games.dice_100.rules import UNIT, Dice100
from stoher.games.everest import solution as everest_table
from stoher.games.pig import solution as pig_table
from stoher.games.yartee.rules import Yartee
from stoher.registry import find_game

SHEETS = ["yacht", "yartee", "general", "poker-dice", "hooligan"]
SHEETS_PLAYED, GAMES_TIMED = 60, 2


def par(game: str) -> float:
    match = Match(find_game(game), 1, {})
    solver = ai.player_at(match).solo_solver(match.game)
    assert solver
    return solver.par(match.game, 0)


TABLES: list[tuple[str, str, Callable[[], float]]] = [
    *((game, "mean score", partial(par, game)) for game in SHEETS),
    (
        "yartee, with jokers",
        "mean score",
        lambda: score_sheet.sheet(Variant(Yartee, (("joker", True),))).mean(Position()),
    ),
    ("pig", "starter wins", lambda: pig_table.chances(False)[pig_table.STARTER, 100, 100]),
    ("pig, with equal turns", "starter wins", lambda: pig_table.chances(True)[pig_table.STARTER, 100, 100]),
    (
        "dice-100",
        "starter wins",
        lambda: five_dice.chances(Dice100.target.default // UNIT)[1][0, 0],
    ),
    ("cubilete", "starter wins", lambda: cubilete.table()[10, 10]),
    ("everest", "mean turns", lambda: everest_table.turns()[-1, everest_table.MEAN]),
]


def tables() -> None:
    print("| Table | Seconds | With best play |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as empty, patch.object(cache, "folder", lambda: Path(empty)):
        for name, quantity, solve in TABLES:
            began = time.process_time()
            value = solve()
            print(f"| {name} | {time.process_time() - began:.1f} | {quantity} {value:.5f} |", flush=True)


def score_without_luck(game: str, level: str, seed: int) -> float:
    """The mean of best play, less what each decision took from it. On average that is the score."""
    match, random, score = Match(find_game(game), 1, {}, dice=Dice.fair(seed)), Random(seed), par(game)
    solver = ai.player_at(match).solo_solver(match.game)
    while solver and match.choice:
        means, action = solver.forecast(match.game, match.choice), computer(level)(match, random)
        score -= max(means.values()) - means[action]
        match.play(action)
    return score


def scores() -> None:
    print(f"| Mean score alone, {SHEETS_PLAYED} games |", " | ".join(ai.LEVELS), "|")
    print("|---" * (len(ai.LEVELS) + 1) + "|")
    for game in SHEETS:
        cells = [
            average([score_without_luck(game, level, seed) for seed in range(SHEETS_PLAYED)], 1)
            for level in ai.LEVELS
        ]
        print(f"| `{game}` |", " | ".join(cells), "|", flush=True)


def replies() -> None:
    seconds: list[float] = []

    def timed(match: Match, random: Random) -> str:
        began = time.process_time()
        action = computer("best")(match, random)
        if len(match.open_choice().actions) > 1:
            seconds.append(time.process_time() - began)
        return action

    print("| Game | Players | Replies of `best` | Mean, ms | Slowest, ms |\n|---|---|---|---|---|")
    for row in ROWS:
        rules, options = find_game(row.game), dict(row.options)
        preparation.make_ready(rules)
        for players in sorted({2, max(rules.counts_with(options))}):
            seconds.clear()
            list(
                play(rules, timed, timed, range(0, GAMES_TIMED * players, players), options, players=players)
            )
            if seconds:
                mean, slowest = 1000 * sum(seconds) / len(seconds), 1000 * max(seconds)
                print(
                    f"| {row.label} | {players} | {len(seconds)} | {mean:.1f} | {slowest:.0f} |", flush=True
                )


def main() -> None:
    parts = {part.__name__: part for part in (tables, scores, replies)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for part in [parts[only]] if only else parts.values():
        part()
        print()


if __name__ == "__main__":
    main()
