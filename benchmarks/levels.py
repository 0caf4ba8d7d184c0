"""How each level of the computer fares against the one below: `python benchmarks/levels.py [GAME ...]`."""

import math
import sys
from itertools import pairwise

from stoher.bots import LEVELS
from stoher.bots.simulation import RANDOM, simulate
from stoher.engine import Game
from stoher.games import all_games, find_game

# Games from each seat. Thinking takes longer than throwing.
GAMES = {"luck": 500, "both": 100, "thought": 10}


def share_of_points(game: type[Game], stronger: str, weaker: str) -> str:
    """A draw or a shared win is half a point. The margin is that of a 95% Wilson interval."""
    games = GAMES[game.decided_by]
    first = simulate(game, [stronger, weaker], games, 1, {}).wins
    second = simulate(game, [weaker, stronger], games, 2, {}).wins
    played = 2 * games
    share = 0.5 + (first[0] - first[1] + second[1] - second[0]) / (2 * played)
    margin = 1.96 * math.sqrt(share * (1 - share) / played + 0.96 / played**2) / (1 + 3.84 / played)
    return f"{share:.0%} ± {100 * margin:.0f}"


def main() -> None:
    pairs = list(pairwise([RANDOM, *LEVELS]))
    print("| Game | Games |", " | ".join(f"{stronger} v. {weaker}" for weaker, stronger in pairs), "|")
    print("|---" * (len(pairs) + 2) + "|")
    for game in map(find_game, sys.argv[1:]) if sys.argv[1:] else all_games():
        if 2 in game.player_counts and game.has_choices:
            shares = [share_of_points(game, stronger, weaker) for weaker, stronger in pairs]
            print(f"| `{game.id}` | {2 * GAMES[game.decided_by]} |", " | ".join(shares), "|", flush=True)


if __name__ == "__main__":
    main()
