"""How ludo's `best` fares against three others: `python benchmarks/ludo.py [--games N] [--levels]`.

The same dice are played from every seat. Each opponent has its own row, and an equal share is a quarter.
"""

import argparse
from itertools import pairwise
from random import Random

from matches import Player, computer, play, points, share

from stoher.bots import LEVELS
from stoher.bots.simulation import RANDOM
from stoher.engine import Match
from stoher.games.board.ludo import BOARDS, Ludo


def capture_else_run_the_leader(match: Match, random: Random) -> str:
    game = match.game
    assert isinstance(game, Ludo)
    if not game.offered:
        return match.open_choice().actions[0]
    return max(game.offered, key=lambda move: (move.victim is not None, move.origin)).action


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--players", type=int, default=4, choices=Ludo.player_counts)
    parser.add_argument("--levels", action="store_true", help="play each level against the one below")
    asked = parser.parse_args()
    players: dict[str, Player] = {name: computer(name) for name in (RANDOM, *LEVELS)}
    players["capture, else run the leader"] = capture_else_run_the_leader
    pairs = [(RANDOM, "best"), ("capture, else run the leader", "best")]
    print(f"| Of {asked.games} games |", *(f"`{board}` |" for board in BOARDS))
    print("|---" * (len(BOARDS) + 1) + "|")
    for theirs, ours in pairwise([RANDOM, *LEVELS]) if asked.levels else pairs:
        cells = []
        for board in BOARDS:
            games, options = range(asked.games), {"board": board}
            played = play(Ludo, players[ours], players[theirs], games, options, players=asked.players)
            cells.append(share([points(match, seat) for match, seat in played]))
        print(f"| {ours} v. {theirs} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
