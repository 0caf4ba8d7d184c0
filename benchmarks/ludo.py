"""The share of games that ludo's players win: `python benchmarks/ludo.py [--only random|thumb|levels|house]`.

Under the usual rules, the same dice are played from every seat.
The rule of thumb is: capture, else run the leader.
"""

import argparse
from collections.abc import Iterable, Mapping
from itertools import chain, pairwise
from random import Random

from matches import Player, computer, play, points, share

from stoher.ai import LEVELS
from stoher.ai.bots import RANDOM
from stoher.engine import Dice, Match
from stoher.games.ludo.player.net import LEARNT_BOARDS
from stoher.games.ludo.rules import Ludo


def capture_else_run_the_leader(match: Match, random: Random) -> str:
    game = match.game
    assert isinstance(game, Ludo)
    if not game.offered:
        return match.open_choice().actions[0]
    return max(game.offered, key=lambda move: (move.victim is not None, move.origin)).action


PLAYERS: dict[str, Player] = {name: computer(name) for name in (RANDOM, *LEVELS)}
PLAYERS["the rule of thumb"] = capture_else_run_the_leader
# Ours, theirs, the seats and the games.
ROWS = {
    "random": [("best", RANDOM, 4, 2000)],
    "thumb": [("best", "the rule of thumb", 4, 400)],
    "levels": [(stronger, weaker, 2, 600) for weaker, stronger in pairwise([RANDOM, *LEVELS])],
}
# The nets have learnt none of these. Each has its number of players, its games and its options.
CZECH = {"board": "czech", "three_tries": True}
HOUSE_RULES: dict[str, tuple[int, int, dict[str, object]]] = {
    "`board=six`": (2, 300, {**CZECH, "board": "six"}),
    "`board=six`, five players": (5, 100, {**CZECH, "board": "six"}),
    "`teams`, four players": (4, 160, {**CZECH, "teams": True}),
    "`six_adds`, `first_out`, `safe_starts`": (
        2,
        300,
        {**CZECH, "six_adds": True, "first_out": True, "safe_starts": True},
    ),
    "`pieces=3`, `must_enter`, `must_capture`": (
        2,
        300,
        {**CZECH, "pieces": 3, "must_enter": True, "must_capture": True},
    ),
}


def usual_rules(rows: Iterable[tuple[str, str, int, int]]) -> None:
    print("| One player v. the rest | Players | Games |", *(f"`{board}` |" for board in LEARNT_BOARDS))
    print("|---" * (len(LEARNT_BOARDS) + 3) + "|")
    for ours, theirs, players, games in rows:
        cells = []
        for board in LEARNT_BOARDS:
            played = play(
                Ludo, PLAYERS[ours], PLAYERS[theirs], range(games), {"board": board}, players=players
            )
            cells.append(share([points(match, seat) for match, seat in played]))
        print(f"| {ours} v. {theirs} | {players} | {games} |", " | ".join(cells), "|", flush=True)


def house_rules() -> None:
    pairs = [(stronger, weaker) for weaker, stronger in pairwise(LEVELS)] + [("best", "the rule of thumb")]
    print("| Options | Games |", *(f"{ours} v. {theirs} |" for ours, theirs in pairs))
    print("|---" * (len(pairs) + 2) + "|")
    for name, (players, games, options) in HOUSE_RULES.items():
        cells = [
            share(
                [is_won(number, PLAYERS[ours], PLAYERS[theirs], players, options) for number in range(games)]
            )
            for ours, theirs in pairs
        ]
        print(f"| {name} | {games} |", " | ".join(cells), "|", flush=True)


def is_won(number: int, ours: Player, theirs: Player, players: int, options: Mapping[str, object]) -> bool:
    """Unlike `matches.play`, it gives us a whole side: with teams, both partners."""
    match, random = Match(Ludo, players, options, dice=Dice.fair(number)), Random(number)
    sides = match.game.partnerships()
    side = sides[number % len(sides)]
    while match.choice:
        match.play((ours if match.choice.seat in side else theirs)(match, random))
    return match.outcome is not None and side[0] in match.outcome.winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[*ROWS, "house"])
    only = parser.parse_args().only
    if only != "house":
        usual_rules(ROWS[only] if only else chain(*ROWS.values()))
    if only in (None, "house"):
        house_rules()


if __name__ == "__main__":
    main()
