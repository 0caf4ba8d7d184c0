"""How each level of the computer fares against the one below: `python benchmarks/levels.py [GAME ...]`."""

import math
import sys
from collections.abc import Mapping
from itertools import pairwise

import matches

from stoher.ai import LEVELS
from stoher.ai.bots import RANDOM
from stoher.engine import Game
from stoher.registry import all_games, find_game

# By what decides the game, and by the stronger level. Thinking takes longer than throwing.
GAMES = {"luck": [1000] * 4, "both": [200] * 4, "thought": [100, 40, 40, 10]}
# In a game of thought `best` has only this many seconds a move, which saves most of the wait.
LEAST_SHARE_SEARCHED = 0.05
OTHER_RULES: dict[str, list[dict[str, object]]] = {
    "draughts": [
        {"rules": "czech"},
        {"rules": "czech", "huffing": True},
        {"giveaway": True},
        {"rules": "czech", "giveaway": True},
    ]
}


def share_of_points(
    rules: type[Game], options: Mapping[str, object], stronger: str, weaker: str, games: int
) -> str:
    is_hurried = stronger == "best" and rules.decided_by == "thought"
    ours = matches.computer(stronger, LEAST_SHARE_SEARCHED if is_hurried else math.inf)
    ends = matches.play(rules, ours, matches.computer(weaker), range(games), options)
    return f"{matches.share([matches.points(*end) for end in ends])} of {games}"


def main() -> None:
    pairs = list(pairwise([RANDOM, *LEVELS]))
    print("| Game |", " | ".join(f"{stronger} v. {weaker}" for weaker, stronger in pairs), "|")
    print("|---" * (len(pairs) + 1) + "|")
    for rules in map(find_game, sys.argv[1:]) if sys.argv[1:] else all_games():
        if 2 not in rules.player_counts or not rules.has_choices:
            continue
        for options in [{}, *OTHER_RULES.get(rules.id, [])]:
            shares = [
                share_of_points(rules, options, stronger, weaker, games)
                for (weaker, stronger), games in zip(pairs, GAMES[rules.decided_by], strict=True)
            ]
            named = [name if value is True else str(value) for name, value in options.items()]
            print("|", ", ".join([rules.id, *named]), "|", " | ".join(shares), "|", flush=True)


if __name__ == "__main__":
    main()
